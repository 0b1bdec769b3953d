package dev.aigenora.hooks;

import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The rules of a turn-based protocol, stated once for both sides.
 *
 * <pre>{@code
 * public Integer initial(Message ready) {
 *     return 21;
 * }
 *
 * public Integer turn(Integer stones, Turn turn) {
 *     int taken = turn.choose("count", Moves.range(1, Math.min(3, stones)));
 *     turn.send(new Take(taken, taken == stones ? turn.mover().wins() : Outcome.NONE), taken == stones);
 *     return stones - taken;
 * }
 * }</pre>
 *
 * <p>The guest has the first turn, and then the sides alternate. The mover runs {@link #turn} to make its frame. Its peer
 * runs it too, and takes the frame only if some legal choices give exactly that frame. So order, counters, legality,
 * derived fields and endings need no check of their own.
 *
 * @param <S> all that both sides know, as an immutable value with {@code equals}, such as a record
 */
public abstract class Model<S> implements TurnHooks {
    private static final String FIRST_TURN_ENDS =
            "the guest's first turn cannot end the match, since the Python client waits for an answer to it";

    private @Nullable ModelSide<S> side;

    /** The state once the terms are agreed. Refuse terms that make no sense together. */
    public abstract S initial(Message ready);

    /**
     * One turn: it makes the mover's choices, sends one frame, and gives the next state. It may run many times for one
     * frame, so it must depend on nothing but its arguments, and change nothing.
     */
    public abstract S turn(S state, Turn turn);

    /** What holds in every state, by name. The kit searches for a state that breaks one. */
    public Map<String, Predicate<S>> invariants() {
        return Map.of();
    }

    /** Told of each state that is really reached, to publish it through {@link Match#live}. */
    public void reached(Match match, S state) {}

    /** The reason that the spec's {@code error} gives for a move that is not legal. */
    public String illegalMove() {
        return "illegal_move";
    }

    @Override
    public final void start(Match match, Message ready) {
        ready.expect("action", match.spec().opening(Role.HOST));
        side = new ModelSide<>(this, match, initial(ready));
    }

    @Override
    public final Message firstAction(Match match) {
        Step first = side().move();
        Pledges.due(!first.finishes(), FIRST_TURN_ENDS);
        return first.message().orElseThrow();
    }

    @Override
    public final Step host(Match match, Message action) {
        return side().answer(action);
    }

    @Override
    public final Step guest(Match match, Message answer) {
        return side().answer(answer);
    }

    /** The present state, for a {@link Policy}. */
    protected final S state() {
        return side().state();
    }

    private ModelSide<S> side() {
        return Objects.requireNonNull(side, "the match has not started");
    }

    /** An invitation is public, so it has only those options that the handshake carries anyway. */
    @Override
    public Metadata metadata(Match match) {
        Metadata usual = TurnHooks.super.metadata(match);
        Fields terms =
                match.fill(match.spec().opening(Role.HOST), usual.options()).body();
        return new Metadata(usual.name(), usual.tags(), usual.invitation(), terms);
    }
}
