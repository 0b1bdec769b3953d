package dev.aigenora.hooks;

import dev.aigenora.wire.Message;
import dev.aigenora.wire.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Plays one side of a {@link Model}: it makes its own frames, and works out which turn gives each of its peer's. */
final class ModelSide<S> {
    private static final int MOST_GUESSES = 200_000;

    private record Guess<S>(PeerTurn turn, S next, int differences) {}

    private final Model<S> model;
    private final Match match;
    private Pledges pledges = new Pledges();
    private S state;

    ModelSide(Model<S> model, Match match, S initial) {
        this.model = model;
        this.match = match;
        this.state = initial;
    }

    S state() {
        return state;
    }

    Step move() {
        OwnTurn turn = new OwnTurn(match, pledges);
        reach(model.turn(state, turn), turn);
        return new Step(Optional.of(turn.frame()), turn.isLast());
    }

    Step answer(Message received) {
        Guess<S> guess = explain(received);
        reach(guess.next(), guess.turn());
        return guess.turn().isLast() ? Step.finish() : move();
    }

    private void reach(S next, PlayedTurn turn) {
        state = next;
        pledges = turn.pledges;
        pledges.endTurn();
        model.reached(match, next);
    }

    /** The turn that gives the frame, but perhaps for optional fields. Otherwise the nearest one says what is wrong. */
    private Guess<S> explain(Message received) {
        List<Integer> path = new ArrayList<>();
        Guess<S> nearest = null;
        PeerTurn turn;
        Refusal refused = null;
        int guesses = 0;
        do {
            Pledges.due(
                    ++guesses <= MOST_GUESSES,
                    "the frame's choices take too long to work out; name each after its field");
            turn = new PeerTurn(match, pledges.copy(), received, model.illegalMove(), path);
            try {
                S next = model.turn(state, turn);
                Guess<S> guess = new Guess<>(turn, next, differences(turn, received));
                nearest = nearest == null || guess.differences() < nearest.differences() ? guess : nearest;
            } catch (Refusal refusal) {
                // Another guess may still be right.
                refused = refusal;
            }
        } while ((nearest == null || nearest.differences() > 0) && turn.advance());
        if (nearest == null || (refused != null && nearest.differences() > 0)) {
            throw Objects.requireNonNull(refused);
        }
        Message due = nearest.turn().frame();
        received.expect("action", due.action());
        Refusal objection = nearest.turn().objection();
        if (objection != null) {
            throw objection;
        }
        received.expect(withLoweredFlags(due, received));
        return nearest;
    }

    /** A field that the peer left out weighs least, since the spec lets it. */
    private static int differences(PeerTurn turn, Message received) {
        Message due = withLoweredFlags(turn.frame(), received);
        if (!due.action().equals(received.action())) {
            return Integer.MAX_VALUE;
        }
        int differences = turn.objection() == null ? 0 : 1 << 10;
        for (int i = 0; i < received.size(); i++) {
            differences += received.valueAt(i).equals(due.find(received.nameAt(i))) ? 0 : 1 << 11;
        }
        for (int i = 0; i < due.size(); i++) {
            differences += received.has(due.nameAt(i)) || due.valueAt(i).equals(false) ? 0 : 1;
        }
        return differences;
    }

    /** An optional boolean that is left out stands for false. */
    private static Message withLoweredFlags(Message due, Message received) {
        Message full = due;
        for (int i = 0; i < received.size(); i++) {
            full = received.valueAt(i).equals(false) && !due.has(received.nameAt(i))
                    ? full.with(received.nameAt(i), false)
                    : full;
        }
        return full;
    }
}
