package dev.aigenora.hooks;

import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import java.util.function.Consumer;

/** For an engine that writes every frame of its mode itself, as that of {@code mental_poker} does. Authors need none. */
public non-sealed interface StreamHooks extends Hooks {
    /** The connection, after the handshake. */
    interface Outlet {
        /** Sends a frame, which must fit the spec. */
        void send(Message message);

        /** Completes the match, with an outcome that no frame need name. */
        void complete(Outcome outcome);
    }

    /** The handshake is over. Gives what takes each valid frame of the peer's. */
    Consumer<Message> begin(Match match, Outlet outlet);
}
