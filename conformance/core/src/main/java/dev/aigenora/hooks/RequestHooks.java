package dev.aigenora.hooks;

import dev.aigenora.wire.Message;

/** The hooks of {@code request_response}: one request from the guest, one response from the host. */
public non-sealed interface RequestHooks extends Hooks {
    /** The guest's request. */
    Message request(Match match);

    /** The host's response. */
    Message respond(Match match, Message request);

    /** The guest's check of the response. Refuse one that does not answer the request. */
    void check(Match match, Message request, Message response);
}
