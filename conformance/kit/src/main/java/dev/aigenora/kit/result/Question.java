package dev.aigenora.kit.result;

import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.kit.stored.Records;
import dev.aigenora.wire.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Something that a side did, and that only its author can call right or wrong.
 *
 * @param id the same from run to run
 * @param finding what was seen, with the shortest match that shows it
 */
public record Question(String id, Finding finding) {
    /** One question for each cause among matches that no answer covers. Ways that leave out no more than the right value become one. */
    public static List<Question> of(Map<Cause, Finding> open) {
        Map<String, List<Cause>> byBase = new LinkedHashMap<>();
        open.keySet()
                .forEach(cause -> byBase.computeIfAbsent(cause.base(), base -> new ArrayList<>())
                        .add(cause));
        List<Question> questions = new ArrayList<>();
        byBase.forEach((base, causes) -> {
            Map<String, List<Cause>> byWay = new LinkedHashMap<>();
            causes.forEach(cause ->
                    byWay.computeIfAbsent(cause.way(), way -> new ArrayList<>()).add(cause));
            boolean whole = byWay.containsKey("")
                    || causes.stream()
                            .anyMatch(cause -> !cause.ways().isEmpty()
                                    && cause.ways().stream()
                                                    .filter(byWay::containsKey)
                                                    .count()
                                            >= Math.max(2, cause.ways().size() - 1));
            if (whole) {
                String ways = byWay.size() < 2 ? "" : " It takes other values too, so an answer covers any.";
                questions.add(ask(base, causes, open, ways));
            } else {
                byWay.forEach((way, some) -> questions.add(ask(base + way, some, open, "")));
            }
        });
        return questions;
    }

    /** A side that says no in the protocol's own words has not agreed, and an answer should not let it. */
    private static Question ask(String id, List<Cause> causes, Map<Cause, Finding> open, String remark) {
        Optional<String> never = causes.stream()
                .flatMap(cause -> cause.usual().stream())
                .filter(word ->
                        causes.stream().noneMatch(cause -> cause.answer().contains(word)))
                .min(Comparator.comparing((String word) -> word.contains("=")).thenComparing(word -> word));
        Finding first = Objects.requireNonNull(open.get(causes.get(0)));
        String summary = first.summary()
                + remark
                + never.map(word -> " Its answer is then never " + word + ".").orElse("");
        return new Question(
                id + never.map(word -> Cause.NOT + word).orElse(""),
                new Finding(first.rule(), first.role(), first.kind(), summary, first.fix(), first.recording()));
    }

    /** The entry of {@code answers.json} that allows it, once it has a reason. */
    public String answerLine() {
        return Json.write(Records.write(new Answers.Answer(id, Answers.Ruling.LEGAL, "")));
    }
}
