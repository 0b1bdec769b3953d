package dev.aigenora.kit.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.kit.fuzz.WireFuzzer;
import dev.aigenora.kit.job.Handover;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.job.Request;
import dev.aigenora.kit.os.ProcessTree;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.stored.Records;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.LineReader;
import dev.aigenora.wire.Text;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Runs jobs, one after another. */
public final class Worker {
    private Worker() {}

    /** Takes a job's file, or else reads lines of JSON that each name one as {@code job}. */
    public static void main(String[] args) {
        int status = 1;
        PrintStream console = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
        PrintStream errors = System.err;
        try {
            ProcessTree.dieWithParent();
            if (args.length > 0) {
                run(Path.of(args[0]), console);
            } else {
                serve(console);
            }
            status = 0;
        } catch (BadInput e) {
            errors.println(e.getMessage());
            status = Job.CANNOT_WRITE;
        } catch (IOException | RuntimeException | Error e) {
            e.printStackTrace(errors);
        } finally {
            // Halting also ends any thread that hooks have left running.
            ProcessTree.endAll();
            Runtime.getRuntime().halt(status);
        }
    }

    private static void serve(PrintStream console) throws IOException {
        LineReader files = new LineReader(System.in, Line.MAX_BYTES);
        System.setIn(InputStream.nullInputStream());
        Records.prepare(Job.class);
        for (Line line = files.next(); line != null; line = files.next()) {
            run(Path.of(line.object().text("job")), console);
        }
    }

    private static void run(Path file, PrintStream console) {
        Job job = Records.read(file, Job.class);
        Summary summary = job.request() instanceof Request.Play || job.request() instanceof Request.Replay
                ? aloud(job, console)
                : silently(job, console);
        ProcessTree.endAll();
        Handover.leave(job.resultFile(), summary);
    }

    private static Summary aloud(Job job, PrintStream console) {
        return explained(() -> job.request() instanceof Request.Play play
                ? Playing.run(job, play, console)
                : Replaying.run(job, (Request.Replay) job.request(), console));
    }

    private static Summary silently(Job job, PrintStream console) {
        mute();
        Consumer<String> progress = line -> console.println(Text.printable(line));
        Request request = job.request();
        if (request instanceof Request.Verify verify) {
            return Checking.verify(job, verify, progress);
        } else if (request instanceof Request.Certify certify) {
            return Checking.certify(job, certify, progress);
        } else if (request instanceof Request.Merge merge) {
            return Checking.merge(job, merge);
        } else if (request instanceof Request.Search search) {
            return explained(() -> WireFuzzer.run(job, search));
        } else if (request instanceof Request.Crossplay crossplay) {
            return explained(() -> Crossing.run(job, crossplay));
        }
        return explained(() -> Exporting.run(job));
    }

    /** A request without a report has nowhere else to say what was wrong with its input. */
    private static Summary explained(Supplier<Summary> task) {
        try {
            return task.get();
        } catch (BadInput e) {
            return Summary.of(false, e.getMessage().lines().toList());
        }
    }

    /** What hooks print in tens of thousands of matches helps nobody. */
    static void mute() {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
        System.setOut(nowhere);
        System.setErr(nowhere);
    }
}
