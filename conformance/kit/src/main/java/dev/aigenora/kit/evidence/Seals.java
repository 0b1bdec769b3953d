package dev.aigenora.kit.evidence;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.scenario.SealForm;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commitments of each side: given by {@code simultaneous_round}, or any hash that a later frame opens. */
public final class Seals {
    private static final int MOST_FRAMES = 2000;

    private static final List<SealForm> OF_AN_ARRAY =
            List.copyOf(EnumSet.complementOf(EnumSet.of(SealForm.NONCE_ALONE)));

    private record Opening(Slot nonce, String valueField, SealForm form) {}

    private final Spec spec;
    private final List<Seal> seals = new ArrayList<>();
    private final List<Slot> hashSlots;
    private final Set<Role> waiting = EnumSet.noneOf(Role.class);

    Seals(Spec spec, List<List<Frame>> wires) {
        this.spec = spec;
        if (spec.mode() == Mode.SIMULTANEOUS_ROUND) {
            for (Role role : Role.values()) {
                Set<Slot> hash = Set.of(new Slot(role, "commit", "hash"));
                seals.add(new Seal(role, "reveal", spec.valueField(), "nonce", SealForm.PLAIN, hash));
            }
        } else if (spec.mode() != Mode.MENTAL_POKER) {
            find(wires);
        }
        hashSlots = seals.stream()
                .flatMap(seal -> seal.hashes().stream())
                .distinct()
                .toList();
        for (Role role : Role.values()) {
            if (!of(role).isEmpty()
                    && !of(role.peer()).isEmpty()
                    && (spec.mode() == Mode.SIMULTANEOUS_ROUND || wires.stream().allMatch(wire -> waits(role, wire)))) {
                waiting.add(role);
            }
        }
    }

    private void find(List<List<Frame>> wires) {
        Map<Opening, List<Slot>> opened = new LinkedHashMap<>();
        Map<Slot, Set<Slot>> afterHashes = new LinkedHashMap<>();
        Map<Slot, Integer> tried = new HashMap<>();
        for (List<Frame> wire : wires) {
            Map<Object, Slot> hashes = new LinkedHashMap<>();
            for (Frame frame : wire) {
                for (String nonce : named(frame, Kind.NONCE)) {
                    Slot slot = Slot.of(frame, nonce);
                    hashes.values().stream()
                            .filter(hash -> hash.from() == frame.from())
                            .forEach(hash -> afterHashes
                                    .computeIfAbsent(slot, key -> new LinkedHashSet<>())
                                    .add(hash));
                    if (afterHashes.containsKey(slot) && tried.merge(slot, 1, Integer::sum) < MOST_FRAMES) {
                        tryForms(frame, slot, hashes, opened);
                    }
                }
                named(frame, Kind.HASH)
                        .forEach(field -> hashes.putIfAbsent(frame.message().get(field), Slot.of(frame, field)));
            }
        }
        Set<Slot> explained = opened.values().stream().flatMap(List::stream).collect(Collectors.toSet());
        afterHashes.forEach((nonce, earlier) -> {
            // A value can equal another field by chance, such as the round, so the one that opens most often wins.
            Optional<Map.Entry<Opening, List<Slot>>> best = opened.entrySet().stream()
                    .filter(entry -> entry.getKey().nonce().equals(nonce))
                    .max(Comparator.comparingInt(entry -> entry.getValue().size()));
            earlier.removeAll(explained);
            if (best.isPresent() || !earlier.isEmpty()) {
                seals.add(new Seal(
                        nonce.from(),
                        nonce.action(),
                        best.map(entry -> entry.getKey().valueField()).orElse(""),
                        nonce.field(),
                        best.map(entry -> entry.getKey().form()).orElse(SealForm.PLAIN),
                        best.<Set<Slot>>map(entry -> new LinkedHashSet<>(entry.getValue()))
                                .orElse(earlier)));
            }
        });
    }

    private static void tryForms(Frame frame, Slot nonce, Map<Object, Slot> hashes, Map<Opening, List<Slot>> opened) {
        Message message = frame.message();
        for (String name : message.names()) {
            List<SealForm> forms = name.equals(nonce.field())
                    ? List.of(SealForm.NONCE_ALONE)
                    : message.get(name) instanceof List ? OF_AN_ARRAY : List.of(SealForm.PLAIN);
            for (SealForm form : forms) {
                Slot sealed = hashes.get(form.hash(message.get(name), message.text(nonce.field())));
                if (sealed != null && sealed.from() == frame.from()) {
                    opened.computeIfAbsent(new Opening(nonce, name, form), key -> new ArrayList<>())
                            .add(sealed);
                }
            }
        }
    }

    private List<String> named(Frame frame, Kind kind) {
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
        int held = 0;
        for (Frame frame : wire) {
            held += frame.from() == role
                    ? -openedBy(frame).size()
                    : hashesIn(frame).size();
            if (held < 0) {
                return false;
            }
        }
        return true;
    }

    public List<Seal> of(Role role) {
        return seals.stream().filter(seal -> seal.from() == role).toList();
    }

    public boolean isEmpty() {
        return seals.isEmpty();
    }

    /** The commitments that a frame makes. */
    public List<String> hashesIn(Frame frame) {
        List<String> hashes = List.of();
        for (int i = 0; i < hashSlots.size(); i++) {
            Slot slot = hashSlots.get(i);
            if (slot.from() == frame.from()
                    && frame.isValid()
                    && frame.message().is(slot.action())
                    && frame.message().find(slot.field()) instanceof String hash) {
                hashes = hashes.isEmpty()
                        ? List.of(hash)
                        : Stream.concat(hashes.stream(), Stream.of(hash)).toList();
            }
        }
        return hashes;
    }

    /** The ways in which a frame opens commitments. */
    public List<Seal> openedBy(Frame frame) {
        List<Seal> opened = List.of();
        for (int i = 0; i < seals.size(); i++) {
            Seal seal = seals.get(i);
            if (seal.opens(frame)) {
                opened = opened.isEmpty()
                        ? List.of(seal)
                        : Stream.concat(opened.stream(), Stream.of(seal)).toList();
            }
        }
        return opened;
    }

    /** Whether a side has made more commitments among these frames than it has opened. */
    public boolean keepsASecret(Role role, List<Frame> wire) {
        int sealed = 0;
        for (Frame frame : wire) {
            sealed += frame.from() == role
                    ? hashesIn(frame).size() - openedBy(frame).size()
                    : 0;
        }
        return sealed > 0;
    }

    /** Whether in honest play the side holds a commitment of its peer for each one that it opens. */
    public boolean waitsForPeer(Role role) {
        return waiting.contains(role);
    }

    /** The seal whose hash, value or nonce a field is, or null. */
    public @Nullable Seal covering(Slot slot) {
        for (Seal seal : seals) {
            if (seal.hashes().contains(slot)
                    || (slot.from() == seal.from()
                            && slot.action().equals(seal.openAction())
                            && (slot.field().equals(seal.valueField())
                                    || slot.field().equals(seal.nonceField())))) {
                return seal;
            }
        }
        return null;
    }
}
