package dev.aigenora.engine;

import dev.aigenora.hooks.Hooks;
import dev.aigenora.hooks.LiveState;
import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Strategy;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The settings of one side of one match. Left alone, it plays default moves, with secure randomness. */
public final class Seat {
    private static final LiveState.Listener IN_MEMORY = new LiveState.Listener() {};

    final Protocol protocol;
    final Role role;
    Fields options = Fields.EMPTY;
    Strategy strategy = Strategy.DEFAULT;
    OptionalLong seed = OptionalLong.empty();
    List<String> nonces = List.of();
    UnaryOperator<RandomGenerator> chance = UnaryOperator.identity();
    boolean cheats;
    LiveState.Listener listener = IN_MEMORY;

    @Nullable
    Consumer<Line> outlet;

    Seat(Protocol protocol, Role role) {
        this.protocol = protocol;
        this.role = role;
    }

    /** The spec being played. */
    public Spec spec() {
        return protocol.spec();
    }

    /** The side that this seat plays. */
    public Role role() {
        return role;
    }

    /** The options that were set, over the spec's defaults. */
    public Fields options() {
        return protocol.defaults().withAll(options);
    }

    /** Sets options over the spec's defaults. Invalid ones abort the match at its start. */
    public Seat options(Fields value) {
        options = value;
        return this;
    }

    /** Sets who picks the moves. */
    public Seat strategy(Strategy value) {
        strategy = value;
        return this;
    }

    /** Makes moves and nonces repeatable, and so predictable. For tests only. */
    public Seat seed(long value) {
        seed = OptionalLong.of(value);
        return this;
    }

    /** Sets the first nonces, to play a recorded match again. For tests only. */
    public Seat nonces(List<String> value) {
        nonces = List.copyOf(value);
        return this;
    }

    /** Puts a generator of your own in front of the one that hooks draw from. For tests only. */
    public Seat chance(UnaryOperator<RandomGenerator> value) {
        chance = value;
        return this;
    }

    /** Lets the strategy pick a move that is not on the list, to see what the peer makes of it. For tests only. */
    public Seat cheating() {
        cheats = true;
        return this;
    }

    /** Sets who is told of changes to live state. */
    public Seat listener(LiveState.Listener value) {
        listener = value;
        return this;
    }

    /**
     * Hands over each frame as soon as it is made, in place of listing it in the reply. A round's result then goes out
     * before a person starts to think about the next move.
     */
    public Seat outlet(Consumer<Line> value) {
        outlet = value;
        return this;
    }

    /** The endpoint, ready for {@link Endpoint#start}. */
    public Endpoint open() {
        return new Engine(this);
    }

    /** What hooks see in this seat, for an engine that is not this one. */
    public Match match(Hooks hooks) {
        return new Context(this, hooks);
    }
}
