package dev.aigenora.kit.goal;

import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.os.Daemon;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.ProcessTree;
import dev.aigenora.kit.os.Surroundings;
import dev.aigenora.kit.os.Tail;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.stored.Records;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.LineReader;
import dev.aigenora.wire.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** One running worker JVM, with a scratch folder of its own as its home. */
final class WorkerProcess implements AutoCloseable {
    /** The class is named, and not imported, since none of it may run in the build's JVM. */
    static final String MAIN = "dev.aigenora.kit.worker.Worker";

    private static final int MOST_RELAYED = 2000;

    private final Path scratch;
    private final ProcessTree tree;
    private final Tail errors;
    private final Thread relay;
    private final AtomicInteger linesLeft = new AtomicInteger(MOST_RELAYED);

    /** Starts one for jobs like this. On the terminal it is given that job at once, since the input is the user's. */
    WorkerProcess(Job job, BuildTool tool, List<String> options, boolean onTerminal) {
        scratch = Job.scratchIn(job.conditions().output());
        ProcessBuilder builder = command(
                job,
                scratch,
                tool.kitClassPath(),
                options,
                onTerminal ? List.of(MAIN, job.save().toString()) : List.of(MAIN));
        try {
            tree = ProcessTree.start(onTerminal ? builder.inheritIO() : builder);
        } catch (IOException e) {
            Disk.delete(scratch);
            throw new BadInput("Cannot start a worker JVM (" + e.getMessage() + ")", e);
        }
        errors = new Tail(tree.process().getErrorStream());
        relay = Daemon.start("relay", () -> relay(tool));
    }

    /** The command for any JVM that runs a job. */
    static ProcessBuilder command(
            Job job, Path scratch, List<Path> classPath, List<String> options, List<String> main) {
        Surroundings surroundings = job.conditions().surroundings(scratch);
        List<String> words = new ArrayList<>(surroundings.java(
                classPath,
                Stream.concat(options.stream(), job.conditions().jvmOptions().stream())
                        .toList()));
        words.addAll(main);
        return surroundings.command(words).directory(job.layout().base().toFile());
    }

    /** Hands over a job; the last one also ends the worker. */
    void give(Job job, boolean last) {
        linesLeft.set(MOST_RELAYED);
        try {
            Line.of(Json.bytes(Fields.EMPTY.with("job", job.save().toString())))
                    .writeTo(tree.process().getOutputStream());
            if (last) {
                tree.process().getOutputStream().close();
            }
        } catch (IOException gone) {
            // The missing result shows this.
        }
    }

    /** Waits for a job's result, or for the worker's end. After the last job, all that it has printed is shown first. */
    Optional<Summary> await(Job job, boolean last) {
        try {
            Records.prepare(Summary.class);
            while (!tree.process().waitFor(last ? 1000 : 5, TimeUnit.MILLISECONDS)) {
                if (!last && Files.exists(job.resultFile())) {
                    return job.result();
                }
            }
            relay.join(1000);
            return job.result();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BadInput("Interrupted", e);
        }
    }

    /** Whether a worker that has ended without a result could not write its files. */
    boolean couldNotWrite() {
        return tree.process().exitValue() == Job.CANNOT_WRITE;
    }

    /** Why it has no result. */
    String trouble() {
        return (couldNotWrite()
                        ? "The results could not be saved."
                        : "The worker JVM ended with status " + tree.process().exitValue() + " before it had a result.")
                + errors.paragraph();
    }

    private void relay(BuildTool tool) {
        LineReader lines = new LineReader(tree.process().getInputStream(), 2000);
        try {
            for (Line line = lines.next(); line != null; line = lines.next()) {
                if (linesLeft.getAndUpdate(left -> Math.max(0, left - 1)) > 0) {
                    tool.info(Text.printable(line.toString()));
                }
            }
        } catch (IOException gone) {
            // The worker has ended, and its result is in a file.
        }
    }

    @Override
    public void close() {
        tree.close();
        tree.process().onExit().join();
        Disk.delete(scratch);
    }
}
