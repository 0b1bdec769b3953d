package dev.aigenora.kit.learn;

import dev.aigenora.kit.match.Frame;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Finds counters of turns that take any number of frames, and so do not follow from a frame's position. */
final class Turns {
    private static final int ENOUGH_STEPS = 20;

    private record Seen(Slot slot, long value) {}

    private Turns() {}

    /** The fields with such a name that stay or go up by one, as the kinds of their frame and the one before decide. */
    static Set<Slot> find(List<List<Frame>> wires, Predicate<String> named) {
        Map<List<Slot>, Long> steps = new HashMap<>();
        Map<String, Integer> rises = new HashMap<>();
        Set<String> irregular = new HashSet<>();
        Set<Slot> slots = new HashSet<>();
        for (List<Frame> wire : wires) {
            Map<String, Seen> latest = new HashMap<>();
            for (Frame frame : wire) {
                for (String name : frame.isHandshake()
                        ? List.<String>of()
                        : frame.message().names()) {
                    if (frame.message().get(name) instanceof Long value && named.test(name)) {
                        Slot slot = Slot.of(frame, name);
                        Seen before = latest.put(name, new Seen(slot, value));
                        long step = before == null ? value : value - before.value();
                        Long usual =
                                steps.putIfAbsent(before == null ? List.of(slot) : List.of(before.slot(), slot), step);
                        if (step < 0 || step > 1 || (usual != null && usual != step)) {
                            irregular.add(name);
                        }
                        rises.merge(name, before == null ? 0 : (int) step, Integer::sum);
                        slots.add(slot);
                    }
                }
            }
        }
        slots.removeIf(slot -> irregular.contains(slot.field()) || rises.getOrDefault(slot.field(), 0) < ENOUGH_STEPS);
        return slots;
    }
}
