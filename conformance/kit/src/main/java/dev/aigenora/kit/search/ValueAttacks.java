package dev.aigenora.kit.search;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.target.Steering;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The attacks on a frame that start from its own values, and so get past the checks that stop a made-up one. */
final class ValueAttacks {
    private ValueAttacks() {}

    static List<Attack> on(Spec spec, Transcript base, List<Frame> wire, int step) {
        Frame frame = wire.get(step);
        List<Attack> attacks = new ArrayList<>();
        for (Field field : Objects.requireNonNull(spec.schema(frame.from(), frame.action()))
                .fields()) {
            Object value = frame.message().find(field.name());
            List<?> others = List.of();
            if (value instanceof Long && spec.mode() == Mode.SESSION_LOOP) {
                others = unlisted(base, step, field);
            } else if (value instanceof List<?> elements && !elements.isEmpty()) {
                others = rearranged(elements).stream().filter(field::accepts).toList();
            } else if (value != null && field.kind() == Kind.ID) {
                others = earlier(wire.subList(0, step), field, value);
            }
            others.forEach(other ->
                    attacks.add(Attack.of(Attack.Aim.ALTERED, frame, Edit.of(Edit.Op.SET, field.name(), other))));
        }
        return attacks;
    }

    /** The integers just outside the range from which the sender picked a move. */
    private static List<Long> unlisted(Transcript base, int step, Field field) {
        Steering.Listing listing = base.choices().isEmpty() ? null : base.listing(base.eventOf(step), field.name());
        return listing == null
                ? List.of()
                : Stream.of(listing.past(-1), listing.past(1))
                        .flatMap(Optional::stream)
                        .toList();
    }

    /** With the first element twice, without the last, and backwards. */
    private static List<List<?>> rearranged(List<?> elements) {
        List<?> shorter = elements.subList(0, elements.size() - 1);
        List<Object> backwards = new ArrayList<>(elements);
        Collections.reverse(backwards);
        return Stream.<List<?>>of(plus(elements, elements.get(0)), plus(shorter, elements.get(0)), shorter, backwards)
                .filter(other -> !other.equals(elements))
                .distinct()
                .toList();
    }

    private static List<Object> plus(List<?> elements, Object last) {
        return Stream.<Object>concat(elements.stream(), Stream.of(last)).toList();
    }

    /** The first two other ids that the match has had in this field. */
    private static List<Object> earlier(List<Frame> before, Field field, Object id) {
        return before.stream()
                .map(frame -> frame.message().find(field.name()))
                .filter(other -> other != null && !other.equals(id) && field.accepts(other))
                .distinct()
                .limit(2)
                .toList();
    }
}
