package dev.aigenora.hooks;

import dev.aigenora.wire.Message;

/**
 * The hooks of {@code session_loop} by hand, for what a {@link Model} cannot say: the guest acts and the host answers, in turn, until one finishes.
 *
 * <pre>{@code
 * public Step host(Match match, Message move) {
 *     move.expect("action", "take");
 *     move.expect("turn", ++turn);
 *     ...
 * }
 * }</pre>
 *
 * <p>The engine refuses a second handshake and stops at an {@code error}. Which other actions and counters are due is
 * part of your rules, so check them with {@link Message#expect}.
 */
public non-sealed interface TurnHooks extends Hooks {
    /** The guest's first action after the handshake. */
    Message firstAction(Match match);

    /** The host's answer to an action of the guest. */
    Step host(Match match, Message action);

    /** The guest's next step after an answer. Check the answer first: a stranger wrote it. */
    Step guest(Match match, Message answer);
}
