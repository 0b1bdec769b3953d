package dev.aigenora.hooks;

import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A move to be picked, and what there is to know.
 *
 * @param name what is being chosen, such as {@code bid}
 * @param index how many decisions of this name the side has made before
 * @param previous the last round, in {@code simultaneous_round}
 * @param policies what the protocol declares
 */
public record Decision<V>(
        Match match,
        String name,
        int index,
        Moves<V> moves,
        Optional<Round<?>> previous,
        Supplier<Map<String, Policy>> policies) {
    /** The move that is played when nobody has an opinion. */
    public V byDefault() {
        return moves.byDefault(match.random());
    }

    /** This side's move in the last round. */
    public Optional<Object> ownLast() {
        return previous.map(round -> round.of(match.role()));
    }

    /** The peer's move in the last round. */
    public Optional<Object> peerLast() {
        return previous.map(round -> round.of(match.role().peer()));
    }
}
