package dev.aigenora.kit.fuzz;

import dev.aigenora.kit.job.Handover;
import dev.aigenora.kit.job.HangWatchdog;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.job.Request;
import dev.aigenora.kit.job.Tables;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.kit.search.ScenarioDecoder;
import dev.aigenora.kit.stored.Records;
import dev.aigenora.kit.suite.LongMatches;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.StudiedTarget;
import dev.aigenora.kit.suite.Tally;
import dev.aigenora.kit.target.Target;
import dev.aigenora.wire.Commitment;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One fuzzing process's share of the work. It leaves its findings and its counts in files, since it may die any time. */
public final class FuzzLane {
    private static final String STATUS = "status.json";
    private static final long STATUS_NANOS = 500_000_000;

    private static final Duration LESSON_TIME = Duration.ofSeconds(20);

    /**
     * A lane's counts so far.
     *
     * @param cases by rule
     */
    public record Status(long matches, Map<String, Long> cases) {}

    /** A finding, with a cause if it is a question. */
    record Saved(Finding finding, Optional<Cause> cause) {}

    private final Job job;
    private final Tally tally;
    private final StudiedTarget study;
    private final LongMatches longMatches;
    private final boolean sanitized;
    private int doubts;
    private long nextStatus = System.nanoTime();

    FuzzLane(Job job, Request.Search request, Target target, boolean sanitized) {
        this.job = job;
        this.sanitized = sanitized;
        Settings settings = request.grading().settings(target.spec().name());
        tally = new Tally(settings);
        Table table = Tables.set(job, request.grading(), target);
        // A search has a set time and gives no grade, so a slow target's lessons may be cut.
        table.stopAfter(LESSON_TIME);
        study = StudiedTarget.of(table, tally, settings);
        table.stopAfter(Duration.ofDays(365));
        longMatches = new LongMatches(study);
        study.judge().onFinding(this::save);
        study.judgeLessons();
        if (sanitized) {
            Tripwires.lay(study);
        }
        request.first().ifPresent(study.judge()::play);
    }

    /** Plays and judges what an input stands for, and shows each match to a watcher. */
    void run(byte[] input, Consumer<Transcript> watcher) {
        HangWatchdog.guard(job, study.inquiry().table(), () -> {
            study.decoder().run(ScenarioDecoder.genes(input), scenario -> {
                Transcript match = study.judge().play(scenario);
                longMatches.note(match);
                watcher.accept(match);
                return match;
            });
            longMatches.settle();
            return input;
        });
        if (System.nanoTime() - nextStatus > 0) {
            nextStatus = System.nanoTime() + STATUS_NANOS;
            Report report = study.report(tally, List.of());
            Map<String, Long> cases = new TreeMap<>();
            report.rules().forEach(result -> cases.put(result.rule().id(), result.cases()));
            cases.put(Catalogue.NO_INJECTION.id(), sanitized ? report.matches() : 0);
            publish(STATUS, new Status(report.matches(), cases));
        }
    }

    private void save(Finding finding, Optional<Cause> cause) {
        String name = cause.isPresent()
                ? String.format(Locale.ROOT, "doubt-%06d", doubts++)
                : "finding-" + Commitment.sha256(finding.rule() + finding.key());
        publish(name + ".json", new Saved(finding, cause));
    }

    private void publish(String name, Record content) {
        Handover.leave(job.work().resolve(name), content);
    }

    /** The failures that a lane has left in its folder. */
    public static List<Finding> findings(Path folder) {
        return saved(folder, "finding-").map(Saved::finding).toList();
    }

    /** The matches that have left a question open, by their causes. */
    public static Map<Cause, Finding> doubts(Path folder) {
        Map<Cause, Finding> doubts = new LinkedHashMap<>();
        saved(folder, "doubt-").forEach(saved -> doubts.put(saved.cause().orElseThrow(), saved.finding()));
        return doubts;
    }

    private static Stream<Saved> saved(Path folder, String prefix) {
        return Disk.entries(folder).stream()
                .filter(file ->
                        Disk.name(file).startsWith(prefix) && Disk.name(file).endsWith(".json"))
                .map(file -> Records.read(file, Saved.class));
    }

    /** The latest counts that a lane has left in its folder. */
    public static Optional<Status> status(Path folder) {
        return Handover.find(folder.resolve(STATUS), Status.class);
    }
}
