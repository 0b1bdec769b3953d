package dev.aigenora.kit.learn;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The fields in which both players of a game make the same sort of move: the same names and types, and much the same
 * values. What one side refuses there, the other should too.
 */
public final class SharedMoves {
    private static final int ENOUGH_MOVES = 40;

    private final List<String> fields = new ArrayList<>();
    private final Map<Role, String> actions = new EnumMap<>(Role.class);
    private boolean repeatsPeer;
    private boolean repeatsOwn;

    SharedMoves(Spec spec, List<List<Frame>> wires, Counters counters, Results results, boolean game) {
        if (!game || (spec.mode() != Mode.SESSION_LOOP && spec.mode() != Mode.SIMULTANEOUS_ROUND)) {
            return;
        }
        Map<Slot, List<Message>> sent = new HashMap<>();
        wires.forEach(wire -> wire.forEach(frame ->
                sent.computeIfAbsent(Slot.of(frame), slot -> new ArrayList<>()).add(frame.message())));
        for (Role role : Role.values()) {
            sent.entrySet().stream()
                    .filter(entry ->
                            entry.getKey().from() == role && entry.getValue().size() >= ENOUGH_MOVES)
                    .filter(entry -> spec.mode() == Mode.SESSION_LOOP
                            ? !List.of("join", "ready").contains(entry.getKey().action())
                            : entry.getKey().action().equals("reveal"))
                    .max(Comparator.comparing((Map.Entry<Slot, List<Message>> entry) ->
                                    entry.getValue().size())
                            .thenComparing(entry -> entry.getKey().action()))
                    .ifPresent(entry -> actions.put(role, entry.getKey().action()));
        }
        String hostAction = actions.get(Role.HOST);
        String guestAction = actions.get(Role.GUEST);
        if (hostAction == null || guestAction == null) {
            return;
        }
        for (Field field :
                Objects.requireNonNull(spec.schema(Role.GUEST, guestAction)).fields()) {
            Slot host = new Slot(Role.HOST, hostAction, field.name());
            Slot guest = new Slot(Role.GUEST, guestAction, field.name());
            Field twin = spec.field(Role.HOST, hostAction, field.name());
            boolean sameType = twin != null
                    && twin.allowed().equals(field.allowed())
                    && (field.kind() == Kind.INTEGER || field.kind() == Kind.ENUM);
            if (sameType
                    && !field.name().equals("action")
                    && !counters.counts(guest)
                    && !results.reports(host)
                    && !results.reports(guest)
                    && overlap(values(sent, host), values(sent, guest))) {
                fields.add(field.name());
            }
        }
        wires.forEach(this::noteRepeats);
    }

    private static Set<Object> values(Map<Slot, List<Message>> sent, Slot slot) {
        return sent.getOrDefault(new Slot(slot.from(), slot.action(), ""), List.of()).stream()
                .map(message -> message.find(slot.field()))
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }

    private static boolean overlap(Set<Object> a, Set<Object> b) {
        long common = a.stream().filter(b::contains).count();
        return common > 1 && common * 3 >= Math.max(a.size(), b.size()) * 2L;
    }

    private void noteRepeats(List<Frame> wire) {
        Map<Role, List<?>> latest = new EnumMap<>(Role.class);
        for (Frame frame : wire) {
            if (isMove(frame) && !frame.announcesResult()) {
                List<?> move = fields.stream()
                        .map(name -> Optional.ofNullable(frame.message().find(name)))
                        .toList();
                repeatsPeer |= move.equals(latest.get(frame.from().peer()));
                repeatsOwn |= move.equals(latest.put(frame.from(), move));
            }
        }
    }

    /** The names of the fields; empty if the sides share no move. */
    public List<String> fields() {
        return fields;
    }

    /** The action in which a side moves. */
    public String action(Role role) {
        return actions.getOrDefault(role, "");
    }

    public boolean isMove(Frame frame) {
        return !fields.isEmpty() && frame.action().equals(actions.get(frame.from()));
    }

    /** Whether honest players never make the move that the peer has just made, or else that they made last. */
    public boolean neverRepeats(boolean ofPeer) {
        return !(ofPeer ? repeatsPeer : repeatsOwn);
    }
}
