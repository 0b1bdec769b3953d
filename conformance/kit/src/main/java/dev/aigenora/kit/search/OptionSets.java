package dev.aigenora.kit.search;

import dev.aigenora.kit.evidence.Waits;
import dev.aigenora.kit.scenario.Values;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Parameters;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The options worth trying, from the plainest to the rarest. */
public final class OptionSets {
    private static final int MOST_PAIRS = 300;

    private final Parameters parameters;
    private final List<Field> plain;
    private final List<Field> waiting;

    /** The set names the options that ask for a wait. */
    public OptionSets(Spec spec, Set<String> waits) {
        parameters = spec.parameters();
        plain = parameters.fields().values().stream()
                .filter(field -> !waits.contains(field.name()))
                .toList();
        waiting = parameters.fields().values().stream()
                .filter(field -> waits.contains(field.name()))
                .toList();
    }

    /** The parameters that shape the game, as opposed to its pace. */
    public List<Field> shaping() {
        return plain;
    }

    /** The defaults and the profiles, less their waits. */
    private List<Fields> promised() {
        return Stream.concat(Stream.of(Fields.EMPTY), parameters.profiles().values().stream())
                .map(profile -> waiting.stream().map(Field::name).reduce(profile, Fields::without, (a, b) -> b))
                .distinct()
                .toList();
    }

    /** The options, with each wait that they leave to its default at its shortest. */
    Fields withoutWaiting(Fields options) {
        Fields all = options;
        for (Field wait : waiting) {
            boolean waits = !all.has(wait.name())
                    && !Objects.equals(parameters.defaults().find(wait.name()), Waits.least(wait));
            all = waits ? all.with(wait.name(), Waits.least(wait)) : all;
        }
        return all;
    }

    /** The promised options, and those with one small value or one other choice: short games of every sort. */
    public List<Fields> small() {
        Set<Fields> sets = new LinkedHashSet<>(promised());
        for (int rank : new int[] {1, 0, 2}) {
            for (Field field : plain) {
                List<Object> values = smallValues(field);
                if (rank < values.size()) {
                    sets.add(Fields.EMPTY.with(field.name(), values.get(rank)));
                }
            }
        }
        return List.copyOf(sets);
    }

    /** The first few values of a parameter, in order. */
    public static List<Object> smallValues(Field field) {
        if (field.kind() != Kind.INTEGER) {
            return field.kind() == Kind.ENUM || field.kind() == Kind.BOOLEAN
                    ? Values.valid(field, List.of())
                    : List.of();
        }
        BigInteger least = field.min() == null ? BigInteger.ONE : field.min();
        return IntStream.range(0, 3)
                .mapToObj(i -> Json.value(least.add(BigInteger.valueOf(i))))
                .filter(field::accepts)
                .toList();
    }

    /** Each parameter at its edges and at the others' limits, then pairs of edges. */
    public List<Fields> boundaries() {
        Set<Fields> sets = new LinkedHashSet<>(small());
        Set<Long> constants = new TreeSet<>();
        for (Field field : plain.subList(0, Math.min(plain.size(), 8))) {
            Stream.of(field.min(), field.max(), parameters.defaults().find(field.name()))
                    .forEach(value -> constants.add(value instanceof Number number ? number.longValue() : 0L));
        }
        for (Field field : plain) {
            Values.valid(field, constants).forEach(value -> sets.add(Fields.EMPTY.with(field.name(), value)));
        }
        for (boolean least : new boolean[] {true, false}) {
            sets.add(Fields.from(plain.stream()
                    .collect(
                            LinkedHashMap::new,
                            (map, field) -> map.put(
                                    field.name(),
                                    edges(field).get(least ? 0 : edges(field).size() - 1)),
                            Map::putAll)));
        }
        sets.addAll(equalSizes());
        int most = sets.size() + MOST_PAIRS;
        for (int i = 0; i < plain.size(); i++) {
            for (int j = i + 1; j < plain.size() && sets.size() < most; j++) {
                for (Object first : edges(plain.get(i))) {
                    for (Object second : edges(plain.get(j))) {
                        sets.add(Fields.EMPTY
                                .with(plain.get(i).name(), first)
                                .with(plain.get(j).name(), second));
                    }
                }
            }
        }
        sets.add(Fields.EMPTY.with("undeclared_note", "display data"));
        return List.copyOf(sets);
    }

    /** Every integer that can at one small value, so that limits which are usually apart are met in the same step. */
    List<Fields> equalSizes() {
        List<Fields> sets = new ArrayList<>();
        for (long size : new long[] {1, 2, 3, 12}) {
            Fields set = Fields.EMPTY;
            for (Field field : plain) {
                set = field.accepts(size) ? set.with(field.name(), size) : set;
            }
            if (set.size() > 1) {
                sets.add(set);
            }
        }
        return sets;
    }

    /** Every parameter that has a maximum at it. */
    Fields largest() {
        Map<String, Object> options = new LinkedHashMap<>();
        plain.stream().filter(field -> field.max() != null).forEach(field -> options.put(field.name(), field.max()));
        return Fields.from(options);
    }

    private static List<Object> edges(Field field) {
        List<Object> values = new ArrayList<>(smallValues(field));
        if (field.max() != null) {
            values.add(Json.value(field.max()));
        }
        return values.isEmpty() ? List.of(Values.sample(field)) : values;
    }

    /** Each wait once, at the shortest that is a wait. */
    public List<Fields> paced() {
        return waiting.stream()
                .filter(wait -> wait.accepts(Waits.least(wait) + 1))
                .map(wait -> Fields.EMPTY.with(wait.name(), Waits.least(wait) + 1))
                .toList();
    }
}
