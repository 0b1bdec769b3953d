package dev.aigenora.kit.learn;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Hints about a hidden number: an enum in the host's answers that says how the guest's number compares with one that
 * the last frame discloses.
 */
public final class Clues {
    private static final int ENOUGH = 30;

    private record Link(Slot asked, Slot hint, Slot disclosed) {}

    /** For each link and hint value, how often the disclosed number was below, equal to and above the asked one. */
    private final Map<Link, Map<Object, int[]>> links = new HashMap<>();

    private final Spec spec;
    private final Counters counters;

    private interface Visitor {
        void visit(Link link, Object hint, int side);
    }

    Clues(Spec spec, List<List<Frame>> wires, Counters counters) {
        this.spec = spec;
        this.counters = counters;
        if (spec.mode() == Mode.SESSION_LOOP) {
            for (List<Frame> wire : wires.subList(0, Math.min(wires.size(), 150))) {
                walk(
                        wire,
                        (link, hint, side) -> links.computeIfAbsent(link, key -> new HashMap<>())
                                .computeIfAbsent(hint, key -> new int[3])[side]++);
            }
        }
        // One hint must always mean below and another always above; anything less could be chance.
        links.values()
                .removeIf(hints -> hints.values().stream()
                                .map(Clues::meaning)
                                .filter(side -> side == 0 || side == 2)
                                .distinct()
                                .count()
                        < 2);
    }

    private static int meaning(int[] sides) {
        for (int side = 0; side < 3; side++) {
            if (sides[side] >= ENOUGH && sides[side] == sides[0] + sides[1] + sides[2]) {
                return side;
            }
        }
        return -1;
    }

    private void walk(List<Frame> wire, Visitor visitor) {
        Frame last = wire.get(wire.size() - 1);
        for (int i = 3; i < Math.min(wire.size() - 1, 40); i++) {
            Frame question = wire.get(i - 1);
            Frame answer = wire.get(i);
            if (answer.from() != last.from()
                    || question.from() == last.from()
                    || answer.action().equals(last.action())) {
                continue;
            }
            for (Slot hint : slots(answer, Kind.ENUM)) {
                for (Slot asked : slots(question, Kind.INTEGER)) {
                    for (Slot disclosed : slots(last, Kind.INTEGER)) {
                        int side = last.message()
                                .bigInteger(disclosed.field())
                                .compareTo(question.message().bigInteger(asked.field()));
                        visitor.visit(
                                new Link(asked, hint, disclosed),
                                answer.message().get(hint.field()),
                                side + 1);
                    }
                }
            }
        }
    }

    private List<Slot> slots(Frame frame, Kind kind) {
        List<Slot> slots = new ArrayList<>();
        for (String name : frame.message().body().names()) {
            Field field = spec.field(frame.from(), frame.action(), name);
            if (field != null && field.kind() == kind && !counters.counts(Slot.of(frame, name))) {
                slots.add(Slot.of(frame, name));
            }
        }
        return slots;
    }

    /** Whether the field is a hint or a disclosed number. */
    public boolean involves(Slot slot) {
        return !links.isEmpty()
                && links.keySet().stream()
                        .anyMatch(link ->
                                link.hint().equals(slot) || link.disclosed().equals(slot));
    }

    /** Whether the last of these valid frames discloses a number that an earlier hint rules out. */
    public boolean isContradictory(List<Frame> wire) {
        boolean[] found = {false};
        walk(wire, (link, hint, side) -> {
            int[] sides = links.getOrDefault(link, Map.of()).get(hint);
            found[0] |= sides != null && meaning(sides) >= 0 && meaning(sides) != side;
        });
        return found[0];
    }
}
