package dev.aigenora.kit.goal;

import dev.aigenora.kit.fuzz.Corpus;
import dev.aigenora.kit.fuzz.FuzzLane;
import dev.aigenora.kit.job.Conditions;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.job.Request;
import dev.aigenora.kit.job.Subject;
import dev.aigenora.kit.report.Console;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.wire.BadInput;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The goal {@code replay}. */
final class ReplayGoal implements Goal {

    private static final long DEBUG_PORT = 5005;
    private static final Duration FOR_JAZZER = Duration.ofSeconds(60);

    @Override
    public Summary run(Call call, Workers workers) {
        Path file =
                call.path("replay").orElseThrow(() -> new BadInput("Name the transcript with -Daigenora.replay=FILE."));
        Recording recording = Recording.read(file);
        Setup setup = new Setup(call);
        Subject subject =
                Subjects.one(call.with("name", call.text("name").orElse(recording.protocol())), Subjects.Use.RUN);
        Conditions conditions = setup.conditions().ungraded();
        Optional<Recording.Failure> injection =
                recording.failure().filter(failure -> failure.rule().equals(Catalogue.NO_INJECTION.id()));
        if (injection.isPresent()) {
            return underJazzer(
                    new Setup(call.with("rules", injection.get().rule())),
                    subject,
                    conditions,
                    injection.get(),
                    workers);
        }
        Request replay = new Request.Replay(setup.grading(Grade.HARDENED, setup.ownExamples(), Subjects.Use.RUN), file);
        if (call.text("debug").isEmpty()) {
            return workers.run(setup.job(subject, conditions, setup.output(), replay));
        }
        long port = call.flag("debug")
                ? DEBUG_PORT
                : call.number("debug", 1, 65_535).orElseThrow();
        // A debugger may stop a step for as long as it likes.
        return workers.runDebugged(
                setup.job(subject, conditions.withHangLimit(Duration.ofDays(1)), setup.output(), replay), port);
    }

    /** Only Jazzer's sanitizers can see an injection. */
    private static Summary underJazzer(
            Setup setup, Subject subject, Conditions conditions, Recording.Failure failure, Workers workers) {
        if (!conditions.loads(subject)) {
            throw new BadInput(
                    "Only Jazzer can see an injection, and it runs in the hooks' own process. If you trust them, add -Daigenora.sandbox=none.");
        }
        Path scratch = Job.scratchIn(setup.output());
        Corpus corpus = Corpus.in(scratch);
        Request.Search search = new Request.Search(
                setup.grading(Grade.HARDENED, setup.ownExamples(), Subjects.Use.RUN),
                corpus.folder(),
                0,
                Optional.of(failure.scenario()));
        try (Campaign campaign = new Campaign(
                setup.job(subject, conditions, setup.output(), search).with(search, conditions, scratch),
                search,
                workers)) {
            corpus.prime();
            campaign.search(1, FOR_JAZZER, () -> campaign.matches() > 0);
            List<Finding> findings = FuzzLane.findings(campaign.folders().get(0));
            if (!findings.isEmpty()) {
                return Summary.of(false, Console.finding(findings.get(0), true));
            }
            return campaign.matches() > 0
                    ? Summary.of(true, List.of(failure.rule() + " now holds for this transcript."))
                    : Summary.of(
                            false,
                            ("The fuzzer did not start." + campaign.lastOutput())
                                    .lines()
                                    .toList());
        }
    }
}
