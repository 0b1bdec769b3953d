package dev.aigenora.kit.evidence;

import dev.aigenora.kit.match.Fingerprint;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Schema;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** What a sample of honest matches shows. */
public final class Habits {
    private static final int MOST_SAMPLES = 4;

    private final Spec spec;
    private final Map<Slot, Map<Object, Message>> samples = new HashMap<>();
    private final Map<Slot, Set<String>> followers = new HashMap<>();
    private final Map<Role, Set<String>> lastWords = new EnumMap<>(Role.class);
    private final Set<Slot> sometimesAbsent = new HashSet<>();
    private final Map<Slot, Boolean> onlyInHandshake = new HashMap<>();
    private final Set<Slot> overruled = new HashSet<>();
    private final Map<Slot, Boolean> beforeFormalities = new HashMap<>();
    private final Set<Role> showing = EnumSet.noneOf(Role.class);
    private final Echoes echoes;
    private final Seals seals;
    private final Nonces nonces;
    private final Flags flags;
    private final Decisions decisions;
    private boolean namesWinners;

    /** Learns from matches that nobody interfered with. Those that went wrong still show what they got to. */
    public Habits(Spec spec, List<Transcript> honest) {
        this.spec = spec;
        List<List<Frame>> wires = new ArrayList<>();
        List<Frame> plain = new ArrayList<>();
        List<Frame> optioned = new ArrayList<>();
        for (Transcript match : honest) {
            List<Frame> wire = match.wire();
            if (wire.stream().allMatch(Frame::isValid)) {
                wires.add(wire);
                (match.scenario().options().equals(honest.get(0).scenario().options()) ? plain : optioned).addAll(wire);
                noteOrder(match.agreed() ? wire : List.of());
            }
            match.events().stream()
                    .filter(event -> !event.reply().shown().isEmpty())
                    .forEach(event -> showing.add(event.to()));
        }
        // The first frames of a kind become its samples, and those from under the defaults fit most other matches.
        plain.forEach(this::note);
        optioned.forEach(this::note);
        echoes = new Echoes(wires);
        honest.stream().filter(Transcript::agreed).map(Transcript::wire).forEach(this::noteRemainders);
        seals = new Seals(spec, wires);
        nonces = new Nonces(honest, seals);
        flags = new Flags(honest, sometimesAbsent);
        decisions = new Decisions(honest);
    }

    private void note(Frame frame) {
        Message message = frame.message();
        onlyInHandshake.merge(Slot.of(frame), frame.isHandshake(), Boolean::logicalAnd);
        namesWinners |= message.outcome().isPresent();
        Map<Object, Message> known = samples.computeIfAbsent(Slot.of(frame), slot -> new LinkedHashMap<>());
        if (known.putIfAbsent(message.outcome(), message) != null && known.size() < MOST_SAMPLES) {
            Message essence = Fingerprint.of(spec, frame, true);
            known.putIfAbsent(essence, message);
        }
        Schema schema = Objects.requireNonNull(spec.schema(frame.from(), frame.action()));
        for (Field field : schema.fields()) {
            if (!message.has(field.name())) {
                sometimesAbsent.add(Slot.of(frame, field.name()));
            }
        }
    }

    private void noteOrder(List<Frame> wire) {
        Map<Role, String> last = new EnumMap<>(Role.class);
        Frame verdict = null;
        for (int i = 0; i < wire.size(); i++) {
            Frame frame = wire.get(i);
            followers
                    .computeIfAbsent(Slot.of(frame), slot -> new HashSet<>())
                    .add(i + 1 < wire.size() ? wire.get(i + 1).action() : "");
            last.put(frame.from(), frame.action());
            if (frame.message().outcome().isPresent()) {
                if (verdict != null
                        && !verdict.message().outcome().equals(frame.message().outcome())) {
                    overruled.add(Slot.of(verdict));
                }
                verdict = frame.namesOutcome() ? frame : null;
            }
        }
        last.forEach((role, action) ->
                lastWords.computeIfAbsent(role, key -> new TreeSet<>()).add(action));
    }

    private void noteRemainders(List<Frame> wire) {
        boolean formal = true;
        for (int i = wire.size() - 1; i >= 0; i--) {
            Frame frame = wire.get(i);
            formal &= followers(frame).size() == 1 && !frame.isHandshake();
            beforeFormalities.merge(Slot.of(frame), formal, Boolean::logicalAnd);
            formal &= frame.message().outcome().isEmpty()
                    && frame.message().body().names().stream().allMatch(name -> echoes.follows(Slot.of(frame, name)));
        }
    }

    /** Whether a frame of this kind is always followed by the same frames, which tell nothing new. */
    public boolean leavesOnlyFormalities(Frame frame) {
        return beforeFormalities.getOrDefault(Slot.of(frame), false);
    }

    /** Whether a field belongs to a message that opens a match, and is never a move. */
    boolean isOnlyInHandshake(Slot field) {
        return onlyInHandshake.getOrDefault(new Slot(field.from(), field.action(), ""), false);
    }

    /** A few real frames of a kind, among them one for each winner that they named. */
    public List<Message> samples(Role from, String action) {
        return samples.getOrDefault(new Slot(from, action, ""), Map.of()).values().stream()
                .distinct()
                .toList();
    }

    /** The actions that come after a frame of this kind; the empty string stands for the end. */
    public Set<String> followers(Frame frame) {
        return followers.getOrDefault(Slot.of(frame), Set.of());
    }

    /** The actions of the last frames that a side sends. */
    Set<String> lastWords(Role role) {
        return lastWords.getOrDefault(role, Set.of());
    }

    /** Whether a frame names an outcome, and no later frame ever overrules one of its kind. */
    public boolean settlesOutcome(Frame frame) {
        return frame.namesOutcome() && !overruled.contains(Slot.of(frame));
    }

    /** Whether honest frames of this kind always have the field, from either side if both send them. */
    public boolean isAlwaysSent(Slot field) {
        return Objects.requireNonNull(spec.schema(field.from(), field.action())).senders().stream()
                .noneMatch(from -> sometimesAbsent.contains(new Slot(from, field.action(), field.field())));
    }

    /** Whether a side tells, late in a match, something that it chose earlier and kept to itself. */
    boolean disclosesLater(Role role) {
        return decisions.recalled().stream()
                .anyMatch(slot -> slot.from() == role && !echoes.follows(slot) && seals.covering(slot) == null);
    }

    /** Whether frames name a winner. */
    public boolean namesWinners() {
        return namesWinners;
    }

    /** Whether a side reports what its user is shown. */
    public boolean shows(Role side) {
        return showing.contains(side);
    }

    /** Whether either side does. */
    public boolean shows() {
        return !showing.isEmpty();
    }

    public Echoes echoes() {
        return echoes;
    }

    public Seals seals() {
        return seals;
    }

    public Nonces nonces() {
        return nonces;
    }

    public Flags flags() {
        return flags;
    }

    public Decisions decisions() {
        return decisions;
    }
}
