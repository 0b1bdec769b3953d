package dev.aigenora.kit.worker;

import dev.aigenora.kit.job.HangWatchdog;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.job.Request;
import dev.aigenora.kit.job.Subject;
import dev.aigenora.kit.job.Tables;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.report.Console;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.result.Answers;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Question;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.suite.Examples;
import dev.aigenora.kit.suite.Narrator;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.StudiedTarget;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.suite.Tally;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Role;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plays one saved transcript again. */
final class Replaying {

    private Replaying() {}

    static Summary run(Job job, Request.Replay request, PrintStream console) {
        Recording recording = Recording.read(request.transcript());
        Subject subject = job.subject();
        Spec spec = subject.readSpec().requireSound();
        if (!recording.protocolId().isEmpty() && !recording.protocolId().equals(spec.id())) {
            console.println("The transcript was saved under another protocol id, so the contract has changed since.");
        }
        try (Target target = job.open(subject, spec)) {
            Table table = Tables.set(job, request.grading(), target);
            return HangWatchdog.guard(
                    job,
                    table,
                    () -> recording
                            .failure()
                            .map(failure -> failure(
                                    failure,
                                    table,
                                    request.grading().settings(spec.name()).answers()))
                            .orElseGet(() -> recorded(recording, table)));
        }
    }

    private static Summary failure(Recording.Failure failure, Table table, Answers answers) {
        Settings settings = Settings.of(failure.seed()).withAnswers(answers).withRules(List.of(failure.rule()));
        if (Examples.needsAWholeRun(failure)) {
            // No match may come before it, or state that leaks would already differ from a new instance's.
            Worker.mute();
            return Suite.run(table, settings).findings().stream()
                    .findFirst()
                    .map(finding -> Summary.of(false, Console.finding(finding, true)))
                    .orElse(Summary.of(true, List.of(failure.rule() + " now holds.")));
        }
        // The saved match goes first, so that it is the one which breakpoints stop in and whose prints are seen.
        Transcript match = table.play(failure.scenario());
        Worker.mute();
        Optional<Examples.Recurrence> again =
                Examples.recur(StudiedTarget.of(table, new Tally(settings), settings), failure, match);
        if (again.isPresent()) {
            Finding finding = again.get().finding();
            return Summary.of(
                    false,
                    again.get()
                            .cause()
                            .map(cause -> Console.question(new Question(cause.id(), finding), true))
                            .orElseGet(() -> Console.finding(finding, true)));
        }
        List<String> lines = new ArrayList<>(Console.rows(Narrator.rows(match, match.end(), ""), 40));
        boolean applied = failure.scenario().faults().stream()
                        .allMatch(fault -> fault.edit().op() == Edit.Op.LIE)
                || !match.isHonest();
        lines.add(
                applied
                        ? failure.rule() + " now holds for this transcript."
                        : failure.rule()
                                + " was not tested: the frame that the transcript alters never came. Run verify again.");
        return Summary.of(applied, lines);
    }

    private static Summary recorded(Recording recording, Table table) {
        List<String> lines = new ArrayList<>(Console.rows(recording.wire(), 40));
        List<Role> unsteered = new ArrayList<>();
        Optional<Finding> finding = Examples.retrace(table, recording, unsteered::add);
        unsteered.forEach(role -> lines.add("The " + role
                + " made other moves, which the kit cannot pick for it, so its part was not replayed in full."));
        lines.add(unsteered.isEmpty() ? "The transcript plays as recorded." : "Nothing contradicts the transcript.");
        return finding.map(found -> Summary.of(false, Console.finding(found, true)))
                .orElse(Summary.of(true, lines));
    }
}
