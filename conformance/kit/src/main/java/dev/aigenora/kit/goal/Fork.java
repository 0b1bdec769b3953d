package dev.aigenora.kit.goal;

import dev.aigenora.kit.job.HangWatchdog;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.os.Daemon;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.ProcessTree;
import dev.aigenora.kit.os.Tail;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.worker.Checking;
import dev.aigenora.kit.worker.Worker;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.LineReader;
import dev.aigenora.wire.Text;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;

/** Runs a job in a worker JVM. If hooks take that down, it runs the job again with them in processes of their own. */
final class Fork {
    private static final int DEBUG_PORT = 5005;

    private final BuildTool host;

    Fork(BuildTool host) {
        this.host = host;
    }

    /** Runs a task with a scratch folder inside the output folder. */
    static <T> T inScratch(Job job, Function<Job, T> task) {
        Path work = job.output().resolve(".work-" + UUID.randomUUID());
        try {
            return task.apply(job.with("work", work));
        } finally {
            Disk.delete(work);
        }
    }

    Summary run(Job job) {
        return inScratch(job, scratch -> {
            Attempt first = attempt(scratch);
            Path culprit = scratch.work().resolve(HangWatchdog.CULPRIT);
            Attempt last = first;
            if (first.summary().isEmpty()
                    && !job.is("play")
                    && !job.flag("apart")
                    && !first.ownFault()
                    && job.loads(job.subject())) {
                host.info(
                        "The hooks hung, exited or ran out of memory. Going on with each side in a process of its own.");
                last = attempt(scratch.with("apart", true)
                        .with(
                                "culprits",
                                Files.exists(culprit)
                                        ? List.of(Document.read(culprit, 64).root())
                                        : List.of()));
            }
            String error = last.trouble();
            return last.summary()
                    .orElseGet(() -> job.isAboutOne() || first.ownFault()
                            ? Summary.of(false, error.lines().toList())
                            : Checking.failed(job, error));
        });
    }

    private record Attempt(Optional<Summary> summary, String trouble, boolean ownFault) {}

    private Attempt attempt(Job job) {
        List<String> options = new ArrayList<>(job.jvmOptions());
        if (job.json().has("debug")) {
            long port = job.flag("debug") ? DEBUG_PORT : job.number("debug", 1, DEBUG_PORT);
            options.add("-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=127.0.0.1:" + port);
        }
        ProcessBuilder builder = command(
                job,
                host.kitClassPath(),
                options,
                List.of(Worker.class.getName(), file(job).toString()));
        try (ProcessTree worker = ProcessTree.start(job.is("play") ? builder.inheritIO() : builder)) {
            Process process = worker.process();
            Tail errors = new Tail(process.getErrorStream());
            process.getOutputStream().close();
            Thread relay = Daemon.start("relay", () -> relay(process.getInputStream()));
            int status = process.waitFor();
            relay.join(1000);
            Path result = job.work().resolve(Worker.RESULT);
            return Files.exists(result)
                    ? new Attempt(Optional.of(Document.read(result, 64).as(Summary::from)), "", false)
                    : new Attempt(
                            Optional.empty(),
                            (status == Worker.CANNOT_WRITE
                                            ? "The results could not be saved."
                                            : "The worker JVM ended with status " + status + " before it had a result.")
                                    + errors.paragraph(),
                            status == Worker.CANNOT_WRITE);
        } catch (IOException e) {
            throw new BadInput("Cannot start a worker JVM (" + e.getMessage() + ")", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BadInput("Interrupted", e);
        }
    }

    /** The job goes in a file, so that no class path is too long for a command line. */
    static Path file(Job job) {
        Path file = job.work().resolve("job.json");
        Disk.write(file, Json.bytes(job.json()));
        return file;
    }

    static ProcessBuilder command(Job job, List<Path> classPath, List<String> options, List<String> main) {
        List<String> words = new ArrayList<>(job.surroundings().java(classPath, options));
        words.addAll(main);
        return job.surroundings().command(words).directory(job.base().toFile());
    }

    private void relay(InputStream output) {
        LineReader lines = new LineReader(output, 2000);
        try {
            int left = 2000;
            for (Line line = lines.next(); line != null; line = lines.next()) {
                if (left > 0) {
                    left--;
                    host.info(Text.printable(line.toString()));
                }
            }
        } catch (IOException gone) {
            // The worker has ended, and its result is in a file.
        }
    }
}
