package dev.aigenora.kit.learn;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Schema;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The integer fields that count: those whose value follows from the frame's position in every honest match. A steady
 * strategy can look like that too, so the field must also be named or declared like a counter.
 */
public final class Counters {
    private static final Pattern NAMED = Pattern.compile(
            "(?i)(.*_)?(round|turn|attempt|seq|sequence|step|ply|tick|move_?(no|num|number|count))s?(_(no|num|number|index|id|used|played|count))?");

    private static final Pattern AMOUNT = Pattern.compile("(.*_)?(amount|price|bid|offer|stake)");

    /** The ways of counting a position: frames of this kind, frames from this side, and frames with this field. */
    private enum Basis {
        SAME_ACTION,
        SAME_SENDER,
        SAME_FIELD;

        String key(Role from, String action, String field) {
            return this == SAME_ACTION ? from + " " + action : this == SAME_SENDER ? from.toString() : "." + field;
        }
    }

    private record Progression(Basis basis, long start, long step) {}

    private final Map<Slot, Progression> found = new HashMap<>();
    private final Set<Slot> turns;

    Counters(Spec spec, List<List<Frame>> wires) {
        Map<String, Boolean> named = new HashMap<>();
        turns = Turns.find(wires, field -> named.computeIfAbsent(field, NAMED.asMatchPredicate()::test));
        for (Basis basis : Basis.values()) {
            Map<Slot, NavigableMap<Long, Long>> seen = new HashMap<>();
            Set<Slot> irregular = new HashSet<>();
            wires.forEach(wire -> observe(wire, basis, seen, irregular));
            seen.forEach((slot, byPosition) -> {
                Progression progression = irregular.contains(slot) ? null : fit(basis, byPosition);
                if (progression != null && looksLikeOne(spec, slot, progression, seen.keySet())) {
                    found.putIfAbsent(slot, progression);
                }
            });
        }
        if (spec.mode() == Mode.SIMULTANEOUS_ROUND) {
            for (Role role : Role.values()) {
                for (String action : List.of("commit", "reveal", "round_result")) {
                    if (spec.field(role, action, "round") != null) {
                        found.putIfAbsent(new Slot(role, action, "round"), new Progression(Basis.SAME_ACTION, 0, 1));
                    }
                }
            }
        }
    }

    private static void observe(
            List<Frame> wire, Basis basis, Map<Slot, NavigableMap<Long, Long>> seen, Set<Slot> irregular) {
        Map<String, Long> counts = new HashMap<>();
        for (Frame frame : wire) {
            Message message = frame.message();
            for (int i = 0; !frame.isHandshake() && i < message.size(); i++) {
                if (message.valueAt(i) instanceof Long value) {
                    Slot slot = Slot.of(frame, message.nameAt(i));
                    long position = counts.getOrDefault(basis.key(frame.from(), frame.action(), slot.field()), 0L);
                    Long earlier =
                            seen.computeIfAbsent(slot, key -> new TreeMap<>()).put(position, value);
                    if (earlier != null && !earlier.equals(value)) {
                        irregular.add(slot);
                    }
                }
            }
            count(counts, basis, frame);
        }
    }

    private static void count(Map<String, Long> counts, Basis basis, Frame frame) {
        for (String field : basis == Basis.SAME_FIELD ? frame.message().names() : List.of("")) {
            counts.merge(basis.key(frame.from(), frame.action(), field), 1L, Long::sum);
        }
    }

    private static @Nullable Progression fit(Basis basis, NavigableMap<Long, Long> byPosition) {
        if (byPosition.size() < 2) {
            return null;
        }
        Map.Entry<Long, Long> first = byPosition.firstEntry();
        long step = (byPosition.lastEntry().getValue() - first.getValue()) / (byPosition.lastKey() - first.getKey());
        long start = first.getValue() - step * first.getKey();
        boolean straight = byPosition.entrySet().stream().allMatch(at -> at.getValue() == start + step * at.getKey());
        return straight && step > 0 ? new Progression(basis, start, step) : null;
    }

    private static boolean looksLikeOne(Spec spec, Slot slot, Progression progression, Set<Slot> integers) {
        if (NAMED.matcher(slot.field()).matches()) {
            return true;
        }
        Schema schema = Objects.requireNonNull(spec.schema(slot.from(), slot.action()));
        boolean bothSendIt = integers.stream()
                .anyMatch(other -> other.from() != slot.from() && other.field().equals(slot.field()));
        boolean besideACounter = schema.fields().stream()
                .anyMatch(field -> NAMED.matcher(field.name()).matches());
        return bothSendIt
                && !besideACounter
                && !AMOUNT.matcher(slot.field()).matches()
                && schema.fields().size() > 2
                && Objects.requireNonNull(schema.field(slot.field())).max() == null
                && progression.step() <= 2
                && Math.abs(progression.start()) <= 2;
    }

    public boolean isEmpty() {
        return found.isEmpty() && turns.isEmpty();
    }

    public boolean counts(Slot slot) {
        return found.containsKey(slot) || turns.contains(slot);
    }

    /** Whether no two frames of this kind have the same count. */
    public boolean countsEachFrame(Slot slot) {
        return found.containsKey(slot);
    }

    /** The message with the counts of the frame that it is to replace. */
    public Message countedAs(Frame replaced, Message message) {
        Message result = message;
        for (String name : message.names()) {
            if (replaced.message().has(name) && counts(Slot.of(replaced, name))) {
                result = result.with(name, replaced.message().get(name));
            }
        }
        return result;
    }

    /** The message with each counter as an honest side would set it after these frames. */
    public Message advance(Role from, Message message, List<Frame> before) {
        Message result = message;
        for (String field : message.names()) {
            Progression progression = progression(from, message.action(), field);
            if (progression != null) {
                long position = before.stream()
                        .filter(frame -> adds(frame, progression.basis(), from, message.action(), field))
                        .count();
                result = result.with(field, progression.start() + progression.step() * position);
            }
        }
        return result;
    }

    private static boolean adds(Frame frame, Basis basis, Role from, String action, String field) {
        return basis == Basis.SAME_FIELD
                ? frame.message().has(field)
                : frame.from() == from
                        && (basis == Basis.SAME_SENDER || frame.action().equals(action));
    }

    /** By how much each counter of a message goes up from one exchange to the next. */
    public Fields steps(Role from, Message message) {
        Fields steps = Fields.EMPTY;
        for (String field : message.names()) {
            Progression progression = progression(from, message.action(), field);
            if (progression != null) {
                steps = steps.with(field, progression.step() * (progression.basis() == Basis.SAME_FIELD ? 2 : 1));
            }
        }
        return steps;
    }

    /** A message never seen in honest play counts like the side's other messages with that field. */
    private @Nullable Progression progression(Role from, String action, String field) {
        Progression own = found.get(new Slot(from, action, field));
        if (own != null) {
            return own;
        }
        for (Map.Entry<Slot, Progression> entry : found.entrySet()) {
            if (entry.getKey().from() == from
                    && entry.getKey().field().equals(field)
                    && entry.getValue().basis() == Basis.SAME_ACTION) {
                Progression like = entry.getValue();
                return new Progression(Basis.SAME_SENDER, like.start() - like.step(), like.step());
            }
        }
        return null;
    }
}
