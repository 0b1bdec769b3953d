package dev.aigenora.kit.fuzz;

import dev.aigenora.kit.job.HangWatchdog;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.kit.scenario.ScenarioJson;
import dev.aigenora.kit.search.ScenarioDecoder;
import dev.aigenora.kit.suite.LongMatches;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.Study;
import dev.aigenora.kit.suite.Tally;
import dev.aigenora.kit.target.Target;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Role;
import java.nio.file.Files;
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

    private final Job job;
    private final Tally tally;
    private final Study study;
    private final LongMatches longMatches;
    private final boolean sanitized;
    private int doubts;
    private long nextStatus = System.nanoTime();

    FuzzLane(Job job, Target target, boolean sanitized) {
        this.job = job;
        this.sanitized = sanitized;
        Settings settings = job.settings(target.spec().name());
        tally = new Tally(settings);
        Table table = HangWatchdog.table(job, target);
        // A search has a set time and gives no grade, so a slow target's lessons may be cut.
        table.stopAfter(LESSON_TIME);
        study = Study.of(table, tally, settings);
        table.stopAfter(Duration.ofDays(365));
        longMatches = new LongMatches(study);
        study.judge().onFinding(this::save);
        study.judgeLessons();
        if (sanitized) {
            Tripwires.lay(study);
        }
        if (job.json().has("scenario")) {
            study.judge().play(ScenarioJson.read(job.json().object("scenario")));
        }
    }

    /** Plays and judges what an input stands for, and shows each match to a watcher. */
    void run(byte[] input, Consumer<Transcript> watcher) {
        try {
            study.decoder().run(ScenarioDecoder.genes(input), scenario -> {
                Transcript match = study.judge().play(scenario);
                longMatches.note(match);
                watcher.accept(match);
                return match;
            });
            longMatches.settle();
        } catch (OutOfMemoryError e) {
            HangWatchdog.giveUp(job, study.inquiry().table(), "ran out of memory");
        }
        if (System.nanoTime() - nextStatus > 0) {
            nextStatus = System.nanoTime() + STATUS_NANOS;
            Report report = study.report(tally, List.of());
            Map<String, Long> cases = new TreeMap<>();
            report.rules().forEach(result -> cases.put(result.rule().id(), result.cases()));
            cases.put("input.no-injection", sanitized ? report.matches() : 0);
            publish(STATUS, Fields.EMPTY.with("matches", report.matches()).with("cases", cases));
        }
    }

    private void save(Finding finding, Optional<Cause> cause) {
        Fields json = Fields.EMPTY
                .with("role", finding.role().orElseThrow())
                .with("kind", finding.kind())
                .with("fix", finding.fix())
                .with("recording", finding.recording().orElseThrow().toText());
        if (cause.isPresent()) {
            publish(
                    String.format(Locale.ROOT, "doubt-%06d.json", doubts++),
                    json.with("cause", cause.get().toJson()));
        } else {
            publish("finding-" + Commitment.sha256(finding.rule() + finding.key()) + ".json", json);
        }
    }

    private void publish(String name, Fields json) {
        Disk.replace(job.work().resolve(name), Json.bytes(json));
    }

    /** The failures that a lane has left in its folder. */
    public static List<Finding> findings(Path folder) {
        return saved(folder, "finding-").map(FuzzLane::finding).toList();
    }

    /** The matches that have left a question open, by their causes. */
    public static Map<Cause, Finding> doubts(Path folder) {
        Map<Cause, Finding> doubts = new LinkedHashMap<>();
        saved(folder, "doubt-").forEach(json -> doubts.put(Cause.from(json.object("cause")), finding(json)));
        return doubts;
    }

    private static Stream<Fields> saved(Path folder, String prefix) {
        return Disk.entries(folder).stream()
                .filter(file ->
                        Disk.name(file).startsWith(prefix) && Disk.name(file).endsWith(".json"))
                .map(file -> Document.read(file, 64).root());
    }

    private static Finding finding(Fields json) {
        Recording recording = Recording.from(Line.of(json.text("recording")).object());
        Recording.Failure failure = recording.failure().orElseThrow();
        return new Finding(
                failure.rule(),
                Optional.of(json.constant("role", Role.class)),
                json.text("kind"),
                failure.summary(),
                json.text("fix"),
                Optional.of(recording));
    }

    /** The latest counts that a lane has left in its folder: {@code matches}, and {@code cases} by rule. */
    public static Optional<Fields> status(Path folder) {
        Path file = folder.resolve(STATUS);
        return Files.exists(file) ? Optional.of(Document.read(file, 1).root()) : Optional.empty();
    }
}
