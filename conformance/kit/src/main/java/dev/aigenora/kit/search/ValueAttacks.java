package dev.aigenora.kit.search;

import dev.aigenora.kit.evidence.Habits;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Values;
import dev.aigenora.kit.target.Choice;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The attacks on a frame that start from the match's own values, and so get past the checks that stop a made-up one. */
final class ValueAttacks {
    private static final int MOST_EARLIER = 3;
    private static final int MOST_INSIDE = 24;

    private ValueAttacks() {}

    static List<Attack> on(Spec spec, Habits habits, Transcript base, List<Frame> wire, int step) {
        Frame frame = wire.get(step);
        List<Attack> attacks = new ArrayList<>();
        List<String> free = new ArrayList<>();
        boolean turns = spec.mode() == Mode.SESSION_LOOP || spec.mode() == Mode.REQUEST_RESPONSE;
        for (Field field : Objects.requireNonNull(spec.schema(frame.from(), frame.action()))
                .fields()) {
            Object value = frame.message().find(field.name());
            Set<Object> others = new LinkedHashSet<>();
            if (value instanceof List<?> elements && field.kind() == Kind.ARRAY) {
                others.addAll(arrays(field, elements, List.of()));
            } else if (field.kind() == Kind.JSON && value != null) {
                others.addAll(inside(value).limit(MOST_INSIDE).toList());
            } else if (value instanceof Long && turns) {
                others.addAll(pastTheList(base.choiceOf(frame, field.name())));
            }
            if (value instanceof String text
                    && !text.isEmpty()
                    && turns
                    && (field.kind() == Kind.ID || field.kind() == Kind.TICKET || field.kind() == Kind.TEXT)) {
                others.addAll(nearMisses(text));
            }
            boolean follows = habits.echoes().follows(Slot.of(frame, field.name()));
            if (value != null && !field.name().equals("action") && (field.kind() == Kind.ID || (turns && !follows))) {
                others.addAll(earlier(wire.subList(0, step), field, value));
                frame.message()
                        .body()
                        .names()
                        .forEach(other -> others.add(frame.message().get(other)));
                habits.samples(frame.from(), frame.action()).stream()
                        .map(sample -> sample.find(field.name()))
                        .filter(other -> other != null && !(other instanceof Long))
                        .limit(2)
                        .forEach(others::add);
                others.remove(value);
                free.add(field.name());
            }
            others.stream()
                    .filter(field::accepts)
                    .forEach(other -> attacks.add(
                            Attack.of(Attack.Aim.ALTERED, frame, Edit.of(Edit.Op.SET, field.name(), other))));
        }
        // A move of several fields is only the same move with all of them.
        for (int back = 1; back <= 2 && step > back; back++) {
            List<String> shared =
                    free.stream().filter(wire.get(step - back).message()::has).toList();
            Edit.Op op = wire.get(step - back).from() == frame.from() ? Edit.Op.COPY_OWN : Edit.Op.COPY_PEER;
            if (shared.size() > 1) {
                attacks.add(Attack.of(Attack.Aim.REPEATED_MOVE, frame, Edit.of(op, shared)));
            }
        }
        return attacks;
    }

    /** The integers just outside the range from which the sender picked a value. */
    private static List<Long> pastTheList(@Nullable Choice choice) {
        return choice == null || choice.legal().rangeStart().isEmpty()
                ? List.of()
                : List.of(choice.first() - 1, choice.first() + choice.size());
    }

    /** With the first element twice, without the last, backwards, and with another value at either end. */
    static List<Object> arrays(Field field, List<?> elements, List<Long> constants) {
        if (elements.isEmpty()) {
            return List.of();
        }
        Object last = elements.get(elements.size() - 1);
        List<?> shorter = elements.subList(0, elements.size() - 1);
        List<Object> backwards = new ArrayList<>(elements);
        Collections.reverse(backwards);
        Set<Object> arrays = new LinkedHashSet<>(List.of(
                plus(elements, elements.get(0)), plus(shorter, elements.get(0)), List.copyOf(shorter), backwards));
        List<Long> near = Stream.concat(
                        last instanceof Long number ? Stream.of(number) : Stream.of(), constants.stream())
                .toList();
        List<Object> values = Values.valid(field.parts().get(0), near);
        for (Object value : values.subList(0, Math.min(values.size(), 10))) {
            arrays.add(plus(shorter, value));
        }
        values.stream().filter(value -> !elements.contains(value)).limit(2).forEach(value -> {
            arrays.add(plus(elements, value));
            arrays.add(
                    Stream.concat(Stream.of(value), elements.stream().skip(1)).toList());
        });
        arrays.remove(elements);
        return List.copyOf(arrays);
    }

    /** The value with one part of it changed. */
    private static Stream<Object> inside(Object value) {
        if (value instanceof Fields fields) {
            return fields.names().stream()
                    .flatMap(name -> inside(fields.get(name)).map(part -> fields.with(name, part)));
        } else if (value instanceof List<?> elements && !elements.isEmpty()) {
            List<?> shorter = List.copyOf(elements.subList(0, elements.size() - 1));
            return Stream.concat(
                    Stream.of(shorter, plus(elements, elements.get(0))),
                    inside(elements.get(shorter.size())).map(last -> plus(shorter, last)));
        } else if (value instanceof Long number) {
            return Stream.of(number + 1, number - 1);
        }
        return Stream.of(value instanceof Boolean flag ? (Object) !flag : "a");
    }

    /** What a comparison by prefix, by suffix or without regard to case would take for the same text. */
    private static List<String> nearMisses(String text) {
        return Stream.of(
                        text + "0",
                        "0" + text,
                        text.substring(0, text.offsetByCodePoints(text.length(), -1)),
                        text.toUpperCase(Locale.ROOT),
                        text.toLowerCase(Locale.ROOT))
                .filter(other -> !other.equals(text))
                .toList();
    }

    private static List<Object> plus(List<?> elements, Object last) {
        return Stream.<Object>concat(elements.stream(), Stream.of(last)).toList();
    }

    /** The first other value that the match has had in a field of this name, and the latest ones. */
    private static List<Object> earlier(List<Frame> before, Field field, Object value) {
        List<Object> values = new ArrayList<>(before.stream()
                .map(frame -> frame.message().find(field.name()))
                .filter(other -> other != null && !other.equals(value))
                .distinct()
                .toList());
        if (values.size() > MOST_EARLIER) {
            values.subList(1, values.size() - MOST_EARLIER + 1).clear();
        }
        return values;
    }
}
