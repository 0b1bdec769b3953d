package dev.aigenora.kit.learn;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Schema;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Which kinds of frame are surely wrong at a step. That honest play never does something is no proof: an early
 * {@code accept} or a {@code pass} may be legal, and only rare.
 */
public final class Order {
    private static final Set<String> ROUND = Set.of("commit", "reveal", "round_result");
    private static final int ENOUGH_MATCHES = 20;

    private final Spec spec;
    private final Seals seals;
    private final Map<Slot, Set<String>> followers = new HashMap<>();
    private final Map<Slot, Integer> matchesWith = new HashMap<>();
    private final Set<Slot> nearTheEnd = new HashSet<>();
    private final Set<String> phased = new HashSet<>();
    private final Set<String> closers = new HashSet<>();
    private final boolean steerable;
    private final boolean game;
    private final int matches;

    Order(Spec spec, List<List<Frame>> wires, Seals seals, boolean steerable, boolean game) {
        this.game = game;
        this.spec = spec;
        this.seals = seals;
        this.steerable = steerable;
        this.matches = wires.size();
        for (List<Frame> wire : wires) {
            wire.stream().map(Slot::of).distinct().forEach(slot -> matchesWith.merge(slot, 1, Integer::sum));
            for (int i = 1; i < wire.size(); i++) {
                followers
                        .computeIfAbsent(Slot.of(wire.get(i - 1)), slot -> new HashSet<>())
                        .add(wire.get(i).action());
                if (i == wire.size() - 1) {
                    closers.add(wire.get(i).action());
                }
                if (i >= wire.size() - 2) {
                    nearTheEnd.add(Slot.of(wire.get(i)));
                }
            }
        }
        if (spec.json().find("flow") instanceof Fields flow && flow.find("phases") instanceof List<?> phases) {
            for (Object phase : phases) {
                if (phase instanceof Fields fields && fields.find("exchange") instanceof List<?> steps) {
                    steps.forEach(step -> phased.add(step instanceof Fields named ? named.text("message", "") : ""));
                }
            }
        }
    }

    /**
     * Whether a valid frame cannot be right where an honest side sent one of another kind.
     *
     * @param previous the frame before it
     * @param answer the action that the receiver answered with, or the empty string
     * @param refusesTheReverse whether the receiver refuses the two kinds swapped the other way round
     */
    public boolean isWrong(
            @Nullable Frame previous, Frame honest, Frame other, String answer, BooleanSupplier refusesTheReverse) {
        if (other.message().is("error") || honest.message().is("error")) {
            return false;
        } else if (spec.mode() == Mode.FREE) {
            return honest.isHandshake() && !other.message().is("end");
        } else if (honest.isHandshake() || other.isHandshake()) {
            // A host may turn a guest away with a message of its own, which then ends the match.
            return !honest.message().is("ready") || !nearTheEnd.contains(Slot.of(other)) || !answer.isEmpty();
        } else if (spec.mode() == Mode.SIMULTANEOUS_ROUND) {
            return ROUND.contains(honest.action()) && ROUND.contains(other.action());
        } else if (spec.mode() == Mode.MENTAL_POKER || previous == null || matches < ENOUGH_MATCHES) {
            return false;
        }
        Set<String> usual = followers.getOrDefault(Slot.of(previous), Set.of());
        Set<String> answersToOther = followers.get(Slot.of(other));
        if (usual.size() > 1 && !usual.contains(other.action()) && isAcknowledgement(other)) {
            return true;
        } else if (!usual.equals(Set.of(honest.action())) || !matchesWith.containsKey(Slot.of(other))) {
            return false;
        }
        boolean mistakenForHonest = answersToOther != null
                && !answersToOther.contains(answer)
                && followers.getOrDefault(Slot.of(honest), Set.of()).contains(answer)
                && !nearTheEnd.contains(Slot.of(other));
        boolean sealOutOfPlace = seals.involves(other) && (seals.involves(honest) || isFixedStep(honest));
        boolean swapsSteps = isFixedStep(honest) && isFixedStep(other) && !nearTheEnd.contains(Slot.of(other));
        // A service's client may have one routine, although its requests could come in any order.
        return mistakenForHonest || sealOutOfPlace || (swapsSteps && (game || refusesTheReverse.getAsBoolean()));
    }

    /**
     * Whether a frame closes every match, and only ever as the one answer to a closing move. This needs moves that the kit
     * picked, since a fixed strategy may always accept at one point although it could at any. An {@code end} or a
     * concession is a way of giving up.
     */
    private boolean isAcknowledgement(Frame frame) {
        String action = frame.action();
        return steerable
                && closers.equals(Set.of(action))
                && !frame.message().is("end")
                && frame.message().outcome().isEmpty()
                && matchesWith.containsKey(Slot.of(frame))
                && followers.values().stream().allMatch(next -> !next.contains(action) || next.size() == 1);
    }

    /** Every match has it, and the spec's phases list it. */
    private boolean isFixedStep(Frame frame) {
        Schema schema = spec.schema(frame.from(), frame.action());
        return matchesWith.getOrDefault(Slot.of(frame), 0) == matches
                && schema != null
                && phased.contains(schema.name());
    }
}
