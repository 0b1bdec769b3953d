package dev.aigenora.kit.goal;

import dev.aigenora.kit.fuzz.Corpus;
import dev.aigenora.kit.fuzz.FuzzLane;
import dev.aigenora.kit.fuzz.FuzzTarget;
import dev.aigenora.kit.job.Culprit;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.job.Request;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.ProcessTree;
import dev.aigenora.kit.os.Tail;
import dev.aigenora.wire.BadInput;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A fuzzing run: lanes over one corpus, each started again if it dies. Closing it deletes what they left behind. */
final class Campaign implements AutoCloseable {
    private static final String NOT_THE_USERS =
            "dev.aigenora.kit.**:dev.aigenora.wire.**:dev.aigenora.spec.**:dev.aigenora.hooks.**:dev.aigenora.engine.**:dev.aigenora.shaded.**:com.fasterxml.jackson.core.**";
    private static final long TICK_MILLIS = 100;
    private static final int TICKS_A_REPORT = 50;

    private record Running(Job job, ProcessTree family, Tail output) {}

    private final Job whole;
    private final Request.Search request;
    private final BuildTool tool;
    private final List<Path> jazzer;
    private final List<Path> folders = new ArrayList<>();
    private final List<Culprit> culprits = new ArrayList<>();
    private final List<Running> running = new ArrayList<>();
    private String lastOutput = "";

    /** Each lane gets a copy of the job and its request, with a number and a folder of its own. */
    Campaign(Job whole, Request.Search request, Workers workers) {
        this.whole = whole;
        this.request = request;
        this.tool = workers.tool();
        this.jazzer = whole.conditions().loads(whole.subject()) ? tool.jazzerClassPath() : List.of();
    }

    /** Runs lanes until the time is up, or it is told that they have done enough. */
    void search(int lanes, Duration time, BooleanSupplier enough) {
        long start = System.nanoTime();
        try {
            for (int i = 0; i < lanes; i++) {
                running.add(start());
            }
            // A run too short for the lanes to come up would pass without a match, so it waits for the first.
            for (int tick = 1;
                    !running.isEmpty()
                            && !enough.getAsBoolean()
                            && System.nanoTime() - start
                                    < time.plusSeconds(matches() > 0 || !culprits.isEmpty() ? 0 : 60)
                                            .toNanos();
                    tick++) {
                Thread.sleep(TICK_MILLIS);
                List.copyOf(running).stream()
                        .filter(lane -> !lane.family().process().isAlive())
                        .forEach(this::replace);
                if (tick % TICKS_A_REPORT == 0) {
                    tool.info((System.nanoTime() - start) / 1_000_000_000 + " s: " + progress());
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            running.forEach(lane -> lane.family().close());
        }
    }

    private String progress() {
        return matches() == 0
                ? "still learning the game"
                : matches() + " matches, " + Disk.entries(request.inputs()).size() + " inputs, " + found()
                        + " findings";
    }

    /** A lane that died before its first input, and not of the hooks, would only die again. */
    private void replace(Running lane) {
        running.remove(lane);
        lane.family().close();
        lastOutput = lane.job()
                .result()
                .map(result -> "\n" + String.join("\n", result.lines()))
                .orElseGet(lane.output()::paragraph);
        Optional<Culprit> culprit = Culprit.in(lane.job().work());
        culprit.filter(any -> culprits.size() < 3).ifPresent(culprits::add);
        if (request.first().isEmpty()
                && (culprit.isPresent() || FuzzLane.status(lane.job().work()).isPresent())) {
            running.add(start());
        }
    }

    private Running start() {
        int number = folders.size();
        Job job = whole.with(
                new Request.Search(request.grading(), request.inputs(), number, request.first()),
                culprits.isEmpty() ? whole.conditions() : whole.conditions().withHangLimit(Duration.ofSeconds(1)),
                whole.work().resolve("lane-" + number));
        folders.add(job.work());
        Path file = job.save();
        ProcessBuilder command = WorkerProcess.command(
                job,
                job.work(),
                Stream.concat(tool.kitClassPath().stream(), jazzer.stream()).toList(),
                List.of("-D" + FuzzTarget.JOB + "=" + file, "-Djdk.attach.allowAttachSelf=true"),
                jazzer.isEmpty() ? List.of(WorkerProcess.MAIN, file.toString()) : jazzerArguments(job, number));
        try {
            ProcessTree family = ProcessTree.start(command.redirectErrorStream(true));
            return new Running(job, family, new Tail(family.process().getInputStream()));
        } catch (IOException e) {
            throw new BadInput("Cannot start a fuzzing JVM (" + e.getMessage() + ")", e);
        }
    }

    private List<String> jazzerArguments(Job job, int lane) {
        String excluded = NOT_THE_USERS.replace(":", File.pathSeparator);
        return List.of(
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + FuzzTarget.class.getName(),
                "--instrumentation_excludes=" + excluded,
                "--custom_hook_excludes=" + excluded,
                // It guides by the regular expressions that run, and most of those are the kit's own.
                "--disabled_hooks=com.code_intelligence.jazzer.sanitizers.RegexRoadblocks",
                "--reproducer_path=" + job.work(),
                "-artifact_prefix=" + job.work() + File.separator,
                "-max_len=" + Corpus.INPUT_BYTES,
                "-len_control=0",
                "-use_value_profile=1",
                "-timeout=86400",
                "-runs=" + (request.first().isPresent() ? 1 : -1),
                "-seed=" + (1 + Math.floorMod(request.grading().seed() * 1000 + lane, Integer.MAX_VALUE)),
                request.inputs().toString());
    }

    long matches() {
        return folders.stream()
                .flatMap(folder -> FuzzLane.status(folder).stream())
                .mapToLong(FuzzLane.Status::matches)
                .sum();
    }

    private long found() {
        return folders.stream()
                .flatMap(folder ->
                        Stream.concat(FuzzLane.findings(folder).stream(), FuzzLane.doubts(folder).values().stream()))
                .map(finding -> finding.rule() + finding.key())
                .distinct()
                .count();
    }

    boolean hasFound() {
        return found() > 0 || !culprits.isEmpty();
    }

    /** The folder of every lane that was started. */
    List<Path> folders() {
        return folders;
    }

    List<Culprit> culprits() {
        return culprits;
    }

    /** What the last lane that died had to say. */
    String lastOutput() {
        return lastOutput;
    }

    @Override
    public void close() {
        Disk.delete(whole.work());
    }
}
