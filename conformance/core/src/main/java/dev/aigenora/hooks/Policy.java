package dev.aigenora.hooks;

import dev.aigenora.wire.Fields;
import java.util.Optional;

/**
 * A way of playing that a protocol offers by name.
 *
 * <pre>{@code
 * public Map<String, Policy> policies() {
 *     return Map.of("mirror", Policy.MIRROR, "lowest", (decision, settings) -> Optional.of(decision.moves().get(0)));
 * }
 * }</pre>
 */
@FunctionalInterface
public interface Policy {
    /** Plays what the peer played in the last round. */
    Policy MIRROR = (decision, settings) -> decision.peerLast();

    /** Plays the same as in the last round. */
    Policy REPEAT = (decision, settings) -> decision.ownLast();

    /**
     * The move to play, or nothing to leave it to the default.
     *
     * @param settings the whole {@code strategy.json}
     */
    Optional<?> choose(Decision<?> decision, Fields settings);
}
