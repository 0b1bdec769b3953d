package dev.aigenora.kit.match;

import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A line on its way, and what the spec makes of it.
 *
 * @param message its content; one with no fields if it is not a JSON object
 * @param problem why it is invalid, or null
 * @param opens whether it is its sender's first, in a spec that has no {@code join} or {@code ready} for that side
 */
public record Frame(
        Role from, Line line, Message message, @Nullable String problem, boolean opens) {
    private static final Message NOTHING = Message.of(Fields.EMPTY);

    public static Frame of(Spec spec, Role from, Line line) {
        Optional<Message> message = line.message();
        return message.isPresent()
                ? new Frame(from, line, message.get(), spec.problem(from, message.get()), false)
                : new Frame(
                        from, line, NOTHING, "it is not one JSON object within the limits of size and depth", false);
    }

    /** The same as the first frame of its sender. */
    Frame asFirst(Spec spec) {
        boolean named = spec.schema(from, from == Role.GUEST ? "join" : "ready") != null;
        return named || message.is("error") ? this : new Frame(from, line, message, problem, true);
    }

    public boolean isValid() {
        return problem == null;
    }

    public String action() {
        return message.action();
    }

    /** Whether this asks for the terms or states them, under whatever name. */
    public boolean isHandshake() {
        return opens || isJoinOrReady();
    }

    /** Whether this is the host's half of the handshake, and valid. */
    public boolean statesTerms() {
        return isValid() && (opens ? from == Role.HOST : message.is("ready"));
    }

    /** Only these two names promise that a frame has no other place. An author's own may also be that of a move. */
    public boolean isJoinOrReady() {
        return message.is("join") || message.is("ready");
    }

    /** Whether it names a winner or a draw. */
    public boolean namesOutcome() {
        return namesOutcome(message);
    }

    /** Whether a message says that the match is over, with an outcome or as {@code end}. */
    public static boolean isEnding(Message message) {
        return message.is("end") || namesOutcome(message);
    }

    private static boolean namesOutcome(Message message) {
        return message.outcome().orElse(Outcome.NONE) != Outcome.NONE;
    }
}
