package dev.aigenora.kit.match;

import dev.aigenora.wire.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field of an action from a side. An empty field stands for the action as a whole. */
public record Slot(Role from, String action, String field) {
    public static Slot of(Frame frame, String field) {
        return new Slot(frame.from(), frame.action(), field);
    }

    public static Slot of(Frame frame) {
        return of(frame, "");
    }

    /** How a match came to its end: the kinds of its last two frames. */
    public static List<Slot> closing(List<Frame> wire) {
        return wire.subList(Math.max(0, wire.size() - 2), wire.size()).stream()
                .map(Slot::of)
                .toList();
    }

    // Spelt out because a record's own methods are linked at first use, which a short run notices.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Slot that
                && from == that.from
                && action.equals(that.action)
                && field.equals(that.field);
    }

    @Override
    public int hashCode() {
        return (action.hashCode() * 31 + field.hashCode()) * 2 + (from == Role.HOST ? 0 : 1);
    }

    @Override
    public String toString() {
        return from + " " + action + (field.isEmpty() ? "" : "." + field);
    }
}
