package dev.aigenora.kit.evidence;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The fields that, in all honest play, repeat an earlier field or count on from it. A steady strategy does that too,
 * so this shapes attacks and files findings, and proves nothing.
 */
public final class Echoes {
    private static final int MOST_SIGHTINGS = 600;

    /** The latest value of a field from one side, or from either if there is none. */
    private record Source(@Nullable Role from, String field) {}

    /** How a field has followed from one source so far. */
    private static final class Link {
        final long step;
        int times;
        boolean broken;

        Link(long step) {
            this.step = step;
        }
    }

    private record Echo(Source source, long step) {}

    private final Map<Slot, Echo> found = new LinkedHashMap<>();
    private final Map<Slot, Long> strides = new HashMap<>();
    private final Map<Slot, Object> firsts = new HashMap<>();
    private final Set<String> counters = new HashSet<>();

    Echoes(List<List<Frame>> wires) {
        Map<Slot, Map<Source, Link>> links = new LinkedHashMap<>();
        Map<Slot, Integer> seen = new HashMap<>();
        for (List<Frame> wire : wires) {
            Map<Source, Object> latest = new LinkedHashMap<>();
            for (Frame frame : wire) {
                for (String name : frame.isHandshake()
                        ? List.<String>of()
                        : frame.message().body().names()) {
                    Slot slot = Slot.of(frame, name);
                    if (seen.merge(slot, 1, Integer::sum) < MOST_SIGHTINGS) {
                        observe(slot, frame.message().get(name), latest, links);
                    }
                }
                note(frame, latest);
            }
        }
        links.forEach(this::conclude);
    }

    private void observe(Slot slot, Object value, Map<Source, Object> latest, Map<Slot, Map<Source, Link>> links) {
        if (!latest.containsKey(new Source(null, slot.field()))) {
            firsts.putIfAbsent(slot, value);
        }
        Map<Source, Link> own = links.computeIfAbsent(slot, key -> new LinkedHashMap<>());
        latest.forEach((source, earlier) -> {
            long step = value instanceof Long now && earlier instanceof Long then ? now - then : 0;
            Link link = own.computeIfAbsent(source, key -> new Link(step));
            link.times++;
            link.broken |= link.step != step || (step == 0 && !value.equals(earlier));
        });
    }

    private void conclude(Slot slot, Map<Source, Link> links) {
        links.values().removeIf(link -> link.broken || link.times < 2);
        Link own = links.get(new Source(slot.from(), slot.field()));
        if (own != null) {
            strides.put(slot, own.step);
        }
        links.entrySet().stream()
                .max(Comparator.comparing((Map.Entry<Source, Link> link) ->
                                link.getKey().field().equals(slot.field()))
                        .thenComparingInt(link -> link.getValue().times)
                        .thenComparingLong(link -> -Math.abs(link.getValue().step)))
                .ifPresent(best -> found.put(slot, new Echo(best.getKey(), best.getValue().step)));
        if (links.entrySet().stream()
                .anyMatch(link -> link.getKey().field().equals(slot.field()) && link.getValue().step > 0)) {
            counters.add(slot.field());
        }
    }

    private static void note(Frame frame, Map<Source, Object> latest) {
        Message message = frame.message();
        for (int i = 0; i < message.size(); i++) {
            if (!message.nameAt(i).equals("action")) {
                latest.put(new Source(null, message.nameAt(i)), message.valueAt(i));
                latest.put(new Source(frame.from(), message.nameAt(i)), message.valueAt(i));
            }
        }
    }

    /** Whether a field says nothing that earlier frames have not. */
    public boolean follows(Slot slot) {
        return found.containsKey(slot);
    }

    /** Whether a field goes up in even steps. */
    public boolean counts(Slot slot) {
        return counters.contains(slot.field()) && follows(slot);
    }

    /** The message with each such field as an honest side would set it after these frames. */
    public Message fit(Role from, Message message, List<Frame> before) {
        Map<Source, Object> latest = new HashMap<>();
        before.forEach(frame -> note(frame, latest));
        Message fitted = message;
        for (String name : message.names()) {
            Slot slot = alike(new Slot(from, message.action(), name));
            Echo echo = found.get(slot);
            Object source = echo == null ? null : latest.get(echo.source());
            if (echo != null && source != null) {
                fitted = fitted.with(name, source instanceof Long number ? (Object) (number + echo.step()) : source);
            } else if (echo != null) {
                fitted = fitted.with(name, firsts.getOrDefault(slot, message.get(name)));
            }
        }
        return fitted;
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

    /** By how much each counter of a message goes up from one of its sender's frames to the next. */
    public Fields steps(Role from, Message message) {
        Fields steps = Fields.EMPTY;
        for (String name : message.names()) {
            long stride = strides.getOrDefault(alike(new Slot(from, message.action(), name)), 0L);
            steps = stride > 0 && message.get(name) instanceof Long ? steps.with(name, stride) : steps;
        }
        return steps;
    }

    /** A message that honest play never sends counts like the side's other messages with that field. */
    private Slot alike(Slot slot) {
        return follows(slot) || !counters.contains(slot.field())
                ? slot
                : found.keySet().stream()
                        .filter(other ->
                                other.from() == slot.from() && other.field().equals(slot.field()))
                        .findFirst()
                        .orElse(slot);
    }
}
