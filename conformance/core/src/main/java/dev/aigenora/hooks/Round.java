package dev.aigenora.hooks;

import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;

/**
 * Both moves of one simultaneous round.
 *
 * @param number counts from 0
 */
public record Round<V>(int number, V host, V guest) {
    /** The move of one player. */
    public V of(Role player) {
        return player == Role.HOST ? host : guest;
    }

    /** A {@code round_result} with only {@code round} filled in. */
    public Message result() {
        return Message.of("round_result").with("round", number);
    }
}
