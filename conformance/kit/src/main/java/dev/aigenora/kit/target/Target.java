package dev.aigenora.kit.target;

import dev.aigenora.cards.CardGame;
import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Reply;
import dev.aigenora.hooks.Model;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.util.Optional;

/** An implementation of a protocol, which plays either side of any number of matches, one after another. */
public interface Target extends AutoCloseable {
    /** The spec that it claims to play. */
    Spec spec();

    /** The id of the spec that it was written for. A reference may be playing under another of the same shape. */
    default String ownId() {
        return spec().id();
    }

    /** One side of a new match. The endpoint throws {@link Unresponsive} if it cannot answer. */
    Endpoint open(Role role, Fields options, long seed, Steering steering);

    /** Whether it makes the moves of a scenario's plans. Any target that offers its choices takes picks and lies. */
    default boolean followsPlans() {
        return false;
    }

    /** Whether the kit's own engine plays it, so that only its hooks can be at fault. */
    default boolean isOnOurEngine() {
        return false;
    }

    /** The constants in its code, as far as they can be read. */
    default Literals literals() {
        return Literals.NONE;
    }

    /** Its rules as a model, if they are written so and run in this process. */
    default Optional<Model<?>> model() {
        return Optional.empty();
    }

    /** Whether the sides run as processes of their own. */
    default boolean isExternal() {
        return false;
    }

    /** Another instance that has played no match yet, if one can be made. */
    default Optional<Target> fresh() {
        return Optional.empty();
    }

    /** The same implementation in another process, if it runs in this one. */
    default Optional<Target> asProcesses() {
        return Optional.empty();
    }

    /** The target has failed by hanging, so no verdict rests on waiting as long for it again. */
    default void expectHangs() {}

    /** What to add to a rule's general hint for this kind of target, given how the side ended. */
    default String hint(String rule, String detail) {
        return "";
    }

    @Override
    default void close() {}

    /** Whether this reply says that the Python client's engine dealt with a frame and showed it to no hook. */
    default boolean bypassedHooks(Reply reply) {
        return false;
    }

    /** Its rules, if they are those of a card game in this JVM. */
    default Optional<CardGame<?>> cardGame() {
        return Optional.empty();
    }
}
