package dev.aigenora.kit.suite;

import dev.aigenora.kit.evidence.ChoiceSearch;
import dev.aigenora.kit.evidence.Retrace;
import dev.aigenora.kit.match.Fingerprint;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.result.Row;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.kit.rules.ExampleRule;
import dev.aigenora.kit.rules.Rule;
import dev.aigenora.kit.rules.Verdict;
import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.kit.target.Choice;
import dev.aigenora.wire.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Plays saved transcripts again: a finding by its scenario, and any other frame by frame in both roles. */
public final class Examples {
    private static final String RULE = ExampleRule.RULE.id();
    private static final int ATTEMPTS = 3000;
    private static final int TRIES_OF_A_RANDOM_TARGET = 60;

    private Examples() {}

    static void run(StudiedTarget study, Tally tally, List<Path> files) {
        for (Path file : files) {
            Recording recording = Recording.read(file);
            if (recording.failure().filter(Examples::needsAWholeRun).isPresent()) {
                continue;
            }
            Optional<Finding> finding = recording.failure().isPresent()
                    ? recur(
                                    study,
                                    recording.failure().get(),
                                    study.inquiry()
                                            .table()
                                            .play(recording.failure().get().scenario()))
                            .map(Recurrence::finding)
                    : retrace(
                            study.inquiry().table(),
                            recording,
                            role -> tally.gaps.add(Disk.name(file) + " was not replayed in full as " + role
                                    + ", since the kit cannot pick this target's moves."));
            finding.ifPresentOrElse(
                    found -> tally.add(new Finding(
                            RULE,
                            found.role(),
                            file.toString(),
                            Disk.name(file) + ": " + found.summary(),
                            found.rule().equals(RULE) ? found.fix() : "see " + found.rule() + ": " + found.fix(),
                            found.recording())),
                    () -> tally.held(RULE, 1));
        }
    }

    /** Whether no single match shows a finding, so that only its own rule can, in a run of the suite. */
    public static boolean needsAWholeRun(Recording.Failure failure) {
        return Catalogue.rule(failure.rule()).byMatch().isEmpty();
    }

    /** A saved finding that has come about again; with a cause, as a question. */
    public record Recurrence(Finding finding, Optional<Cause> cause) {}

    /** Whether a finding's scenario shows it again. A target that ignores its seed gets several tries. */
    public static Optional<Recurrence> recur(StudiedTarget study, Recording.Failure failure, Transcript first) {
        Rule<Rule.Check> named = Catalogue.rule(failure.rule()).byMatch().orElseThrow();
        // Which of these rules a frame is filed under depends on what else the target does.
        List<Rule<Rule.Check>> rules = Stream.concat(
                        Stream.of(named),
                        Catalogue.ON_EVIDENCE.contains(named) ? Catalogue.ON_EVIDENCE.stream() : Stream.empty())
                .distinct()
                .toList();
        Table table = study.inquiry().table();
        List<Object> previous = List.of();
        for (int i = 0; i < TRIES_OF_A_RANDOM_TARGET && (i == 0 || !table.isLate()); i++) {
            Transcript match = i == 0 ? first : table.play(failure.scenario());
            for (Rule<Rule.Check> rule : rules) {
                Verdict verdict =
                        study.inquiry().afresh(true, () -> study.judge().verdict(rule, match));
                if (!(verdict instanceof Verdict.Held)) {
                    return Optional.of(new Recurrence(
                            study.judge().finding(rule, match, verdict),
                            verdict instanceof Verdict.Undecided open ? Optional.of(open.cause()) : Optional.empty()));
                }
            }
            List<Object> play = Fingerprint.of(table.spec(), match);
            if (play.equals(previous) && (study.inquiry().isSteerable() || i > 10)) {
                break;
            }
            previous = i == 0 ? play : previous.equals(play) ? previous : List.of();
        }
        return Optional.empty();
    }

    /** The first place where a side departs from a recording. The listener hears of a side that could not be steered. */
    public static Optional<Finding> retrace(Table table, Recording recording, Consumer<Role> unsteered) {
        List<Frame> wire = recording.frames(table.spec());
        for (Role role : recording.refusedBy().map(List::of).orElse(List.of(Role.HOST, Role.GUEST))) {
            Retrace.Run result = ChoiceSearch.follow(
                    Retrace.of(table, table.target(), role, wire),
                    Retrace.Attempt.under(recording.options()),
                    ATTEMPTS,
                    wire.size());
            Frame wanted = result.at() < wire.size() ? wire.get(result.at()) : null;
            Frame instead = result.instead();
            if (wanted != null
                    && instead != null
                    && (result.choices().isEmpty() || result.choices().stream().allMatch(Choice::chance))
                    && !wanted.message().is("round_result")) {
                unsteered.accept(role);
                continue;
            }
            ExampleRule.Part part =
                    new ExampleRule.Part(role, wire, recording.refusedBy().isPresent(), recording.outcome());
            Optional<String> what = ExampleRule.RULE.check().judge(part, result);
            if (what.isPresent()) {
                List<Row> rows = new ArrayList<>(wire.subList(0, Math.min(wire.size(), result.at() + 1)).stream()
                        .map(frame -> Row.of(frame.from(), frame.line()))
                        .toList());
                rows.set(rows.size() - 1, rows.get(rows.size() - 1).noted(true, "differs here"));
                rows.addAll(wire.subList(rows.size(), wire.size()).stream()
                        .map(frame -> Row.of(frame.from(), frame.line()))
                        .toList());
                Recording marked = new Recording(
                        table.spec().name(),
                        table.spec().id(),
                        recording.options(),
                        rows,
                        recording.outcome(),
                        recording.refusedBy(),
                        Optional.empty());
                return Optional.of(new Finding(
                        RULE,
                        Optional.of(role),
                        "",
                        "The " + role + " " + what.get(),
                        ExampleRule.RULE.fix(),
                        Optional.of(marked)));
            }
        }
        return Optional.empty();
    }
}
