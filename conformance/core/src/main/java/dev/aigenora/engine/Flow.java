package dev.aigenora.engine;

import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;

/** What one flow mode does after the handshake. It is given only valid frames, and never an {@code error}. */
interface Flow {
    /** The handshake is over. */
    void begin();

    void receive(Message message);

    /** The fields that say where the match stands, for an {@code error} message. */
    default Fields position() {
        return Fields.EMPTY;
    }
}
