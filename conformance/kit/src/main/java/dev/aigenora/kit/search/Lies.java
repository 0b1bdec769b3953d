package dev.aigenora.kit.search;

import dev.aigenora.kit.evidence.Inquiry;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.target.Choice;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * Cases in which one choice of a sender comes out off its list. The sender's own code then keeps totals, checksums and
 * commitments consistent with the lie, which altering a finished frame never does.
 */
final class Lies {
    private static final int FROM_NEARBY_LISTS = 3;
    private static final int FROM_ANY_LIST = 2;

    private Lies() {}

    /** At most so many, from all matches in turn, and of each sort of choice the first before the second. */
    static List<Scenario> of(Inquiry inquiry, List<Transcript> matches, int most) {
        Map<List<Object>, List<Scenario>> bySort = new LinkedHashMap<>();
        Set<List<Object>> seen = new HashSet<>();
        SplittableRandom random = new SplittableRandom(1);
        for (Transcript match : matches.stream().filter(Transcript::agreed).toList()) {
            for (Role role : Role.values()) {
                List<Choice> choices = match.choices(role);
                for (int nth = 0; nth < choices.size(); nth++) {
                    Choice choice = choices.get(nth);
                    // Two matches that differ only later put the same question here.
                    List<Object> before = match.choices().stream()
                            .takeWhile(other -> !other.equals(choice))
                            .map(Choice::made)
                            .toList();
                    List<Scenario> sort =
                            bySort.computeIfAbsent(List.of(role, choice.name()), key -> new ArrayList<>());
                    if (sort.size() < 8 * most
                            && seen.add(List.of(match.scenario().options(), before))) {
                        for (Object value : offTheList(inquiry, match, choice, random)) {
                            sort.add(told(match.scenario(), choice, nth, value));
                        }
                    }
                }
            }
        }
        List<Scenario> lies = new ArrayList<>();
        bySort.values().forEach(sort -> Collections.shuffle(sort, new Random(1)));
        for (int i = 0; lies.size() < most && i < most; i++) {
            for (List<Scenario> sort : bySort.values()) {
                lies.addAll(sort.subList(Math.min(i, sort.size()), Math.min(i + 1, sort.size())));
            }
        }
        return lies;
    }

    static Scenario told(Scenario base, Choice choice, int nth, Object value) {
        return base.withFaults(List.of(new Fault(choice.by(), "", nth, Edit.of(Edit.Op.LIE, choice.name(), value))));
    }

    /** Values just past a range, and values that other lists of that name have, the nearest in the match first. */
    static List<Object> offTheList(Inquiry inquiry, Transcript match, Choice choice, RandomGenerator random) {
        Set<Object> values = new LinkedHashSet<>();
        if (choice.made() instanceof Long) {
            LongSummaryStatistics range = LongStream.range(
                            0, choice.legal().rangeStart().isPresent() ? 1 : choice.size())
                    .flatMap(i -> LongStream.of(i, choice.size() - 1))
                    .mapToObj(choice::value)
                    .filter(Long.class::isInstance)
                    .mapToLong(Long.class::cast)
                    .summaryStatistics();
            values.addAll(List.of(range.getMax() + 1, range.getMin() - 1));
        }
        if (choice.legal().rangeStart().isEmpty()) {
            List<Object> nearby = match.choices().stream()
                    .filter(other -> other.name().equals(choice.name()) && Math.abs(other.at() - choice.at()) <= 2)
                    .flatMap(other ->
                            LongStream.range(0, Math.min(other.size(), 500)).mapToObj(other::value))
                    .toList();
            values.addAll(some(nearby, choice, FROM_NEARBY_LISTS, random));
            values.addAll(some(inquiry.habits().decisions().everListed(choice.name()), choice, FROM_ANY_LIST, random));
            values.addAll(some(declared(inquiry.spec(), choice), choice, FROM_ANY_LIST, random));
        }
        return List.copyOf(values);
    }

    /** The values of any enum in the spec that has this one. */
    private static List<Object> declared(Spec spec, Choice choice) {
        return choice.made() instanceof Boolean flag
                ? List.of(!flag)
                : spec.schemas().stream()
                        .flatMap(schema -> schema.fields().stream())
                        .map(field -> field.kind() == Kind.ARRAY ? field.parts().get(0) : field)
                        .filter(field -> field.values().contains(choice.made()))
                        .<Object>flatMap(field -> field.values().stream())
                        .toList();
    }

    private static List<Object> some(Collection<Object> values, Choice choice, int count, RandomGenerator random) {
        Set<Object> listed =
                LongStream.range(0, choice.size()).mapToObj(choice::value).collect(Collectors.toSet());
        List<Object> unlisted = new ArrayList<>(values.stream()
                .distinct()
                .filter(value -> !listed.contains(value))
                .toList());
        List<Object> some = new ArrayList<>();
        while (some.size() < count && !unlisted.isEmpty()) {
            some.add(unlisted.remove(random.nextInt(unlisted.size())));
        }
        return some;
    }
}
