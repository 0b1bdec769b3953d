package dev.aigenora.hooks;

import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.random.RandomGenerator;

/** One side's view of a match, which the engine hands to every hook. */
public interface Match {
    /** The side that these hooks play. */
    Role role();

    /** The spec being played. */
    Spec spec();

    /** This side's own options over the spec's defaults. What both sides agreed on is in {@link #terms}. */
    Fields options();

    /** The fields of {@code ready}; empty until the handshake is over. */
    Fields terms();

    /** The terms as the message that stated them, for a typed record to read. */
    default Message ready() {
        return Message.of(spec().opening(Role.HOST)).withAll(terms());
    }

    /** A message of this side with those of the values that its schema has a field for. */
    Message fill(String action, Fields values);

    /**
     * Lets the strategy, a person or the kit pick a move.
     *
     * @param name what is being chosen; use the name of the field that will carry it, if there is one
     */
    <V> V choose(String name, Moves<V> moves);

    /** Seals a value with a fresh nonce, for a protocol that runs its own commit-reveal. */
    Commitment commit(Object value);

    /** For chance that is nobody's move, such as an id. It is seeded under the kit, and secure in real play. */
    RandomGenerator random();

    /** State for dashboards and scripts. */
    LiveState live();

    /** Shows a text to the local user. */
    void show(String text);

    /** Whether the match is a test, whose randomness is seeded and so protects nothing. */
    default boolean isRehearsal() {
        return false;
    }
}
