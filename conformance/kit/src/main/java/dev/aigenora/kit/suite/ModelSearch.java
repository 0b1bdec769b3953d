package dev.aigenora.kit.suite;

import dev.aigenora.hooks.Model;
import dev.aigenora.kit.evidence.StateSearch;
import dev.aigenora.kit.match.Fingerprint;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.result.Row;
import dev.aigenora.kit.rules.ModelRules;
import dev.aigenora.kit.rules.Rule;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Searches a model under its default terms and under small ones, and counts what it finds. */
final class ModelSearch {
    private static final int MOST_TERMS = 8;

    private ModelSearch() {}

    /** Says for each search how far it got. */
    static List<String> run(Model<?> model, StudiedTarget study, Tally tally, Settings settings) {
        Table table = study.inquiry().table();
        Spec spec = table.spec();
        Map<Message, Transcript> byTerms = new LinkedHashMap<>();
        study.lessons().stream()
                .filter(lesson -> !lesson.refusedAtOnce() && lesson.wire().size() > 1)
                .forEach(lesson -> byTerms.putIfAbsent(Fingerprint.terms(spec, lesson), lesson));
        List<String> bounds = new ArrayList<>();
        long others = 0;
        for (Transcript lesson : byTerms.values().stream().limit(MOST_TERMS).toList()) {
            List<Frame> handshake = lesson.wire().subList(0, 2);
            long states = bounds.isEmpty() ? settings.states() : settings.states() / MOST_TERMS;
            StateSearch.Result result = table.watched(pulse ->
                    StateSearch.run(model, spec, handshake.get(1).message(), states, Integer.MAX_VALUE, pulse));
            String terms = lesson.terms().size() == 0
                    ? ""
                    : ", " + Text.pairs(Fingerprint.terms(spec, lesson).body());
            if (bounds.isEmpty()) {
                bounds.add(describe(result) + terms);
                unreached(spec, result)
                        .filter(outcome -> result.bound().isEmpty())
                        .forEach(outcome -> tally.advice.add("No play under the default terms ends with the winner "
                                + outcome + ", which the spec declares."));
            } else {
                others += result.total();
            }
            for (Rule<ModelRules.Check> rule : ModelRules.RULES) {
                rule.check().judge(model, result).ifPresent(faults -> {
                    tally.held(rule.id(), result.total());
                    faults.forEach(fault -> tally.add(finding(rule, fault, lesson, spec, settings)));
                });
            }
        }
        if (others > 0) {
            bounds.add(others + " states under other terms");
        }
        return bounds;
    }

    private static String describe(StateSearch.Result result) {
        return result.bound().isEmpty()
                ? "all " + result.total() + " states"
                        + (result.plays().isEmpty() || result.games() < 0 ? "" : " and " + result.games() + " games")
                : result.total() + " states to ply " + (result.states().size() - 1) + " (" + result.bound() + ")";
    }

    private static Stream<Outcome> unreached(Spec spec, StateSearch.Result result) {
        return spec.schemas().stream()
                .flatMap(schema -> Stream.of(schema.field("winner"), schema.field("game_winner")))
                .filter(Objects::nonNull)
                .flatMap(field -> field.values().stream())
                .map(Outcome::of)
                .filter(outcome -> outcome != Outcome.NONE && !result.endings().contains(outcome));
    }

    private static Finding finding(
            Rule<?> rule, StateSearch.Fault fault, Transcript lesson, Spec spec, Settings settings) {

        List<Row> rows = Stream.concat(lesson.wire().stream().limit(2), fault.trace().stream())
                .map(frame -> Row.of(frame.from(), frame.line()))
                .toList();
        Recording recording = new Recording(
                spec.name(),
                spec.id(),
                lesson.scenario().options(),
                rows,
                Optional.empty(),
                Optional.empty(),
                Optional.of(new Recording.Failure(rule.id(), fault.what(), settings.seed(), lesson.scenario())));
        return new Finding(
                rule.id(),
                Optional.empty(),
                fault.what().replaceFirst("( in | from |\\(|Two moves).*", ""),
                fault.what(),
                rule.fix(),
                Optional.of(recording));
    }
}
