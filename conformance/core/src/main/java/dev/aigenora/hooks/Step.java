package dev.aigenora.hooks;

import dev.aigenora.wire.Message;
import dev.aigenora.wire.Typed;
import java.util.Optional;

/**
 * What a hook does next: send and go on, or finish. The third way, to refuse, is to throw a {@code Refusal}.
 *
 * @param message what to send, if anything
 * @param finishes whether the match is then completed
 */
public record Step(Optional<Message> message, boolean finishes) {
    /** Checks that a step which goes on gives the peer something to answer. */
    public Step {
        if (message.isEmpty() && !finishes) {
            throw new IllegalArgumentException("message: a step that goes on must send one");
        }
    }

    /** Sends a message and waits for the peer. */
    public static Step send(Message message) {
        return new Step(Optional.of(message), false);
    }

    /** Sends a last message. The outcome is the last {@code game_winner} or {@code winner} on the wire. */
    public static Step finish(Message message) {
        return new Step(Optional.of(message), true);
    }

    /** Sends a typed message and waits for the peer. */
    public static Step send(Typed message) {
        return send(message.message());
    }

    /** Sends a last typed message. */
    public static Step finish(Typed message) {
        return finish(message.message());
    }

    /** Accepts the peer's last message. */
    public static Step finish() {
        return new Step(Optional.empty(), true);
    }
}
