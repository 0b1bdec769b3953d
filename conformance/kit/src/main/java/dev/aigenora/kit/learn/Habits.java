package dev.aigenora.kit.learn;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Schema;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Everything learned from a sample of honest matches. */
public final class Habits {
    private final Spec spec;
    private final Map<Slot, List<Message>> samples = new LinkedHashMap<>();
    private final Set<Slot> sometimesAbsent = new HashSet<>();
    private final Set<Role> showing = EnumSet.noneOf(Role.class);
    private final Counters counters;
    private final Seals seals;
    private final Order order;
    private final Results results;
    private final Clues clues;
    private final SharedMoves sharedMoves;
    private final Nonces nonces;
    private final Flags flags;
    private final Feedback feedback;
    private boolean namesWinners;
    private boolean alwaysDecided = true;

    private boolean steerable;

    /** Learns from matches that nobody interfered with. Those that went wrong still show what they got to. */
    public Habits(Spec spec, List<Transcript> honest) {
        this.spec = spec;
        List<List<Frame>> wires = new ArrayList<>();
        List<List<Frame>> whole = new ArrayList<>();
        List<Transcript> agreed = new ArrayList<>();
        List<Frame> plain = new ArrayList<>();
        List<Frame> optioned = new ArrayList<>();
        for (Transcript match : honest) {
            List<Frame> wire = match.wire();
            if (wire.stream().allMatch(Frame::isValid)) {
                wires.add(wire);
                (match.scenario().options().size() == 0 ? plain : optioned).addAll(wire);
                if (match.agreed()) {
                    whole.add(wire);
                    agreed.add(match);
                    alwaysDecided &= match.outcome(Role.HOST) != Outcome.NONE;
                }
            }
            steerable |= !match.choices().isEmpty();
            match.events().stream()
                    .filter(event -> !event.reply().shown().isEmpty())
                    .forEach(event -> showing.add(event.to()));
        }
        // The first frame of a kind becomes its sample, and one from under the defaults fits most other matches.
        plain.forEach(this::note);
        optioned.forEach(this::note);
        counters = new Counters(spec, whole);
        seals = new Seals(spec, wires);
        order = new Order(spec, whole, seals, steerable, namesWinners);
        results = new Results(spec, whole, counters, namesWinners);
        clues = new Clues(spec, whole, counters);
        sharedMoves = new SharedMoves(spec, whole, counters, results, namesWinners);
        nonces = new Nonces(honest, seals);
        flags = new Flags(honest, sometimesAbsent);
        feedback = new Feedback(spec, agreed, seals);
    }

    private void note(Frame frame) {
        Message message = frame.message();
        namesWinners |= message.outcome().isPresent();
        List<Message> known = samples.computeIfAbsent(Slot.of(frame), slot -> new ArrayList<>());
        if (known.stream().noneMatch(other -> other.outcome().equals(message.outcome()))) {
            known.add(message);
        }
        Schema schema = Objects.requireNonNull(spec.schema(frame.from(), frame.action()));
        for (Field field : schema.fields()) {
            if (!message.has(field.name())) {
                sometimesAbsent.add(Slot.of(frame, field.name()));
            }
        }
    }

    /** Real frames of a kind, one for each winner that they named. */
    public List<Message> samples(Role from, String action) {
        return samples.getOrDefault(new Slot(from, action, ""), List.of());
    }

    /** Whether honest frames of this kind always have the field, from either side if both send them. */
    public boolean isAlwaysSent(Slot field) {
        return Objects.requireNonNull(spec.schema(field.from(), field.action())).senders().stream()
                .noneMatch(from -> sometimesAbsent.contains(new Slot(from, field.action(), field.field())));
    }

    /** Whether frames name a winner. */
    public boolean namesWinners() {
        return namesWinners;
    }

    /** Whether every match has a winner or is drawn. */
    public boolean isAlwaysDecided() {
        return namesWinners && alwaysDecided;
    }

    /** Whether a side reports what its user is shown. */
    public boolean shows(Role side) {
        return showing.contains(side);
    }

    /** Whether either side does. */
    public boolean shows() {
        return !showing.isEmpty();
    }

    /** Whether the kit can pick the target's moves. */
    public boolean isSteerable() {
        return steerable;
    }

    public Counters counters() {
        return counters;
    }

    public Seals seals() {
        return seals;
    }

    public Order order() {
        return order;
    }

    public Results results() {
        return results;
    }

    public Clues clues() {
        return clues;
    }

    public SharedMoves sharedMoves() {
        return sharedMoves;
    }

    public Nonces nonces() {
        return nonces;
    }

    public Flags flags() {
        return flags;
    }

    public Feedback feedback() {
        return feedback;
    }
}
