package dev.aigenora.kit.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.ProcessTree;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Text;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;

/** Runs one job on one protocol. The result goes to a file, so nothing that hooks print can disturb it. */
public final class Worker {
    /** The file in the job's scratch folder that holds its {@link Summary}. */
    public static final String RESULT = "result.json";

    /** The exit status of a worker that could not write its files, which is no fault of the hooks. */
    public static final int CANNOT_WRITE = 74;

    private Worker() {}

    /** Takes the job's file. */
    public static void main(String[] args) {
        int status = 1;
        PrintStream console = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
        PrintStream errors = System.err;
        try {
            ProcessTree.dieWithParent();
            System.setProperty(Settings.OWN_JVM, "true");
            Job job = Job.read(Path.of(args[0]));
            System.setProperty(
                    Settings.ALONE, Boolean.toString(job.text("batch").isEmpty()));
            Disk.replace(
                    job.work().resolve(RESULT), Json.bytes(run(job, console).toJson()));
            status = 0;
        } catch (BadInput e) {
            errors.println(e.getMessage());
            status = CANNOT_WRITE;
        } catch (RuntimeException | Error e) {
            e.printStackTrace(errors);
        } finally {
            // Halting also ends any thread that hooks have left running.
            ProcessTree.endAll();
            Runtime.getRuntime().halt(status);
        }
    }

    private static Summary run(Job job, PrintStream console) {
        if (job.isAboutOne()) {
            try {
                if (job.is("play") || job.is("replay")) {
                    return job.is("play") ? Playing.run(job, console) : Replaying.run(job, console);
                }
                mute();
                return job.is("bundle") ? Exporting.run(job) : Crossing.run(job);
            } catch (BadInput e) {
                return Summary.of(false, e.getMessage().lines().toList());
            }
        }
        mute();
        return Checking.run(job, line -> console.println(Text.printable(line)));
    }

    /** What hooks print in tens of thousands of matches helps nobody. */
    static void mute() {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        System.setOut(nowhere);
        System.setErr(nowhere);
    }
}
