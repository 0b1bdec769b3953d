package dev.aigenora.kit.learn;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The commit-reveal of each side: given by {@code simultaneous_round}, or else proved by a hash that is opened. */
public final class Seals {
    private static final int ENOUGH_MATCHES = 60;

    private final Map<Role, Seal> byRole = new EnumMap<>(Role.class);
    private final Set<Role> waiting = EnumSet.noneOf(Role.class);

    Seals(Spec spec, List<List<Frame>> wires) {
        for (Role role : Role.values()) {
            if (spec.mode() == Mode.SIMULTANEOUS_ROUND) {
                byRole.put(role, new Seal(role, "commit", "hash", "reveal", spec.valueField(), "nonce"));
            } else if (spec.mode() != Mode.MENTAL_POKER) {
                // A value can equal another field by chance, such as the round, so the field that opens most often
                // wins.
                Map<Seal, Integer> opened = new LinkedHashMap<>();
                wires.stream().limit(ENOUGH_MATCHES).forEach(wire -> find(spec, role, wire, opened));
                opened.entrySet().stream()
                        .max(Map.Entry.comparingByValue())
                        .ifPresent(best -> byRole.put(role, best.getKey()));
            }
        }
        for (Role role : Role.values()) {
            if (byRole.size() == 2
                    && (spec.mode() == Mode.SIMULTANEOUS_ROUND || wires.stream().allMatch(wire -> waits(role, wire)))) {
                waiting.add(role);
            }
        }
    }

    private static void find(Spec spec, Role role, List<Frame> wire, Map<Seal, Integer> opened) {
        Map<Object, Slot> hashes = new HashMap<>();
        for (Frame frame : wire) {
            if (frame.from() != role) {
                continue;
            }
            Message message = frame.message();
            for (String nonce : named(spec, frame, Kind.NONCE)) {
                for (String value : message.names()) {
                    Slot sealed = hashes.get(Commitment.of(message.get(value), message.text(nonce))
                            .hash());
                    if (sealed != null) {
                        opened.merge(
                                new Seal(role, sealed.action(), sealed.field(), frame.action(), value, nonce),
                                1,
                                Integer::sum);
                    }
                }
            }
            named(spec, frame, Kind.HASH).forEach(field -> hashes.put(message.get(field), Slot.of(frame, field)));
        }
    }

    private static List<String> named(Spec spec, Frame frame, Kind kind) {
        List<String> names = new ArrayList<>(0);
        for (Field field : Objects.requireNonNull(spec.schema(frame.from(), frame.action()))
                .fields()) {
            if (field.kind() == kind && frame.message().has(field.name())) {
                names.add(field.name());
            }
        }
        return names;
    }

    private boolean waits(Role role, List<Frame> wire) {
        Seal own = Objects.requireNonNull(of(role));
        Seal peer = Objects.requireNonNull(of(role.peer()));
        int held = 0;
        for (Frame frame : wire) {
            held += peer.commits(frame) ? 1 : 0;
            if (own.opens(frame) && --held < 0) {
                return false;
            }
        }
        return true;
    }

    /** The side's commit-reveal, or null if it has none. */
    public @Nullable Seal of(Role role) {
        return byRole.get(role);
    }

    public boolean isEmpty() {
        return byRole.isEmpty();
    }

    /** Whether the game has the side hold a commitment of its peer for each of its own reveals. */
    public boolean waitsForPeer(Role role) {
        return waiting.contains(role);
    }

    /** Whether the frame is a commitment or an opening. */
    public boolean involves(Frame frame) {
        Seal seal = of(frame.from());
        return seal != null && (seal.commits(frame) || seal.opens(frame));
    }

    /** Whether a field is part of a commitment or an opening. */
    public boolean covers(Slot slot) {
        Seal seal = of(slot.from());
        return seal != null
                && ((slot.action().equals(seal.commitAction()) && slot.field().equals(seal.hashField()))
                        || (slot.action().equals(seal.openAction())
                                && (slot.field().equals(seal.valueField())
                                        || slot.field().equals(seal.nonceField()))));
    }
}
