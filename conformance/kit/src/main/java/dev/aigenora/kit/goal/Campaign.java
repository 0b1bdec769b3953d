package dev.aigenora.kit.goal;

import dev.aigenora.kit.fuzz.Corpus;
import dev.aigenora.kit.fuzz.FuzzLane;
import dev.aigenora.kit.fuzz.FuzzTarget;
import dev.aigenora.kit.job.HangWatchdog;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.ProcessTree;
import dev.aigenora.kit.os.Tail;
import dev.aigenora.kit.report.Console;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.scenario.ScenarioJson;
import dev.aigenora.kit.worker.Checking;
import dev.aigenora.kit.worker.Worker;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** A fuzzing run: a lane for each core over one corpus, each started again if it dies, until the time is up. */
final class Campaign {
    private static final Duration USUAL_TIME = Duration.ofSeconds(60);
    private static final String NOT_THE_USERS =
            "dev.aigenora.kit.**:dev.aigenora.wire.**:dev.aigenora.spec.**:dev.aigenora.hooks.**:dev.aigenora.engine.**:com.fasterxml.jackson.core.**";
    private static final long TICK_MILLIS = 100;
    private static final int TICKS_A_REPORT = 50;

    private record Running(Job job, ProcessTree family, Tail output) {}

    private final BuildTool host;
    private final List<Path> folders = new ArrayList<>();
    private final List<Fields> culprits = new ArrayList<>();
    private final List<Running> running = new ArrayList<>();
    private String lastOutput = "";

    Campaign(BuildTool host) {
        this.host = host;
    }

    Summary run(Job job) {
        try {
            Spec spec = job.subject().readSpec();
            job.settings(spec.name());
            if (!spec.isSound() || !spec.mode().isTwoParty()) {
                return Checking.run(job, host::info);
            }
        } catch (BadInput reported) {
            return Checking.run(job, host::info);
        }
        Path root = job.path("corpus")
                .map(path -> job.json().has("batch") ? path.resolve(Disk.name(job.output())) : path)
                .orElse(job.output().resolve("corpus"));
        Corpus corpus = Corpus.in(root);
        corpus.prime();
        return Fork.inScratch(job.with("inputs", corpus.folder()), scratch -> {
            long start = System.nanoTime();
            search(
                    scratch,
                    (int) job.number("jobs", 1, Runtime.getRuntime().availableProcessors()),
                    job.seconds("seconds", USUAL_TIME),
                    () -> job.flag("failFast") && (found() > 0 || !culprits.isEmpty()));
            return new Fork(host)
                    .run(job.with("lanes", folders.stream().map(Path::toString).toList())
                            .with("culprits", culprits)
                            .with("apart", !culprits.isEmpty())
                            .with("last_output", lastOutput)
                            .with("elapsed_ms", (System.nanoTime() - start) / 1_000_000));
        });
    }

    /** Only Jazzer's sanitizers can see an injection, so such a finding is replayed under them. */
    Summary replay(Job job, Recording.Failure failure) {
        if (!job.loads(job.subject())) {
            throw new BadInput(
                    "Only Jazzer can see an injection, and it runs in the hooks' own process. If you trust them, add -Daigenora.sandbox=none.");
        }
        return Fork.inScratch(
                job.with("scenario", ScenarioJson.write(failure.scenario())).with("rules", failure.rule()), scratch -> {
                    Corpus corpus = Corpus.in(scratch.work());
                    corpus.prime();
                    search(
                            scratch.with("inputs", corpus.folder()).with("runs", 1),
                            1,
                            USUAL_TIME,
                            () -> FuzzLane.status(folders.get(0)).isPresent());
                    List<Finding> findings = FuzzLane.findings(folders.get(0));
                    if (!findings.isEmpty()) {
                        return Summary.of(false, Console.finding(findings.get(0), true));
                    }
                    return FuzzLane.status(folders.get(0)).isPresent()
                            ? Summary.of(true, List.of(failure.rule() + " now holds for this transcript."))
                            : Summary.of(
                                    false,
                                    ("The fuzzer did not start." + lastOutput)
                                            .lines()
                                            .toList());
                });
    }

    private void search(Job job, int lanes, Duration time, BooleanSupplier enough) {
        List<Path> jazzer = !job.loads(job.subject()) ? List.of() : host.jazzerClassPath();
        long start = System.nanoTime();
        try {
            for (int i = 0; i < lanes; i++) {
                running.add(start(job, jazzer));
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
                for (Running lane : List.copyOf(running)) {
                    if (!lane.family().process().isAlive()) {
                        replace(lane, job, jazzer);
                    }
                }
                if (tick % TICKS_A_REPORT == 0) {
                    host.info((System.nanoTime() - start) / 1_000_000_000 + " s: " + matches() + " matches, "
                            + Disk.entries(job.path("inputs").orElseThrow()).size() + " inputs, " + found()
                            + " findings");
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            running.forEach(lane -> lane.family().close());
        }
    }

    /** A lane that died before its first input, and not of the hooks, would only die again. */
    private void replace(Running lane, Job job, List<Path> jazzer) {
        running.remove(lane);
        lane.family().close();
        Path result = lane.job().work().resolve(Worker.RESULT);
        lastOutput = Files.exists(result)
                ? "\n"
                        + String.join(
                                "\n",
                                Document.read(result, 64).as(Summary::from).lines())
                : lane.output().paragraph();
        Path culprit = lane.job().work().resolve(HangWatchdog.CULPRIT);
        if (Files.exists(culprit) && culprits.size() < 3) {
            culprits.add(Document.read(culprit, 64).root());
        }
        if (!job.json().has("runs")
                && (Files.exists(culprit) || FuzzLane.status(lane.job().work()).isPresent())) {
            running.add(start(culprits.isEmpty() ? job : job.with("hangSeconds", 1), jazzer));
        }
    }

    private Running start(Job campaign, List<Path> jazzer) {
        int number = folders.size();
        Path folder = campaign.work().resolve("lane-" + number);
        Job job = campaign.with("lane", number)
                .with("work", folder)
                .with("output", folder.resolve("out"))
                .with("batch", campaign.output());
        folders.add(folder);
        Path file = Fork.file(job);
        List<Path> classPath = new ArrayList<>(host.kitClassPath());
        classPath.addAll(jazzer);
        List<String> options =
                new ArrayList<>(List.of("-D" + FuzzTarget.JOB + "=" + file, "-Djdk.attach.allowAttachSelf=true"));
        options.addAll(job.jvmOptions());
        List<String> main =
                jazzer.isEmpty() ? List.of(Worker.class.getName(), file.toString()) : jazzerArguments(job, number);
        try {
            ProcessTree family = ProcessTree.start(
                    Fork.command(job, classPath, options, main).redirectErrorStream(true));
            return new Running(job, family, new Tail(family.process().getInputStream()));
        } catch (IOException e) {
            throw new BadInput("Cannot start a fuzzing JVM (" + e.getMessage() + ")", e);
        }
    }

    private static List<String> jazzerArguments(Job job, int lane) {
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
                "-runs=" + job.number("runs", -1, -1),
                "-seed=" + (1 + Math.floorMod(job.seed() * 1000 + lane, Integer.MAX_VALUE)),
                job.path("inputs").orElseThrow().toString());
    }

    private long matches() {
        return folders.stream()
                .map(FuzzLane::status)
                .flatMap(Optional::stream)
                .mapToLong(status -> status.longInteger("matches"))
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
}
