package dev.aigenora.hooks;

import dev.aigenora.wire.Message;

/**
 * The hooks of {@code free} mode: either side sends {@code chat} at any time, and either sends {@code end}.
 *
 * <p>The engine numbers what is sent, and drops what is invalid or not newer than the last. A refusal drops one frame
 * and the chat goes on.
 */
public non-sealed interface ChatHooks extends Hooks {
    /** A message from the peer. Pass its text to {@link Match#show}, and never interpret it. */
    void received(Match match, Message message);

    /** A message that the local user has sent. */
    default void sent(Match match, Message message) {}

    /** Either side has left. */
    default void ended(Match match) {}
}
