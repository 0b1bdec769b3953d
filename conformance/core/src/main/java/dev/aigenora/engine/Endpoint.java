package dev.aigenora.engine;

import dev.aigenora.wire.Line;

/**
 * One side of one match. The same endpoint runs under the kit, behind a pipe and behind a socket.
 *
 * <pre>{@code
 * Endpoint host = Protocol.of(CoinFlip.class).seat(Role.HOST).open();
 * host.start();
 * Reply reply = host.receive(Line.of("{\"action\":\"join\"}"));
 * }</pre>
 *
 * <p>Once the match has ended, every call gives the same state and outcome, and nothing to send.
 */
public interface Endpoint {
    /** Begins the match; call it once, first. A guest replies with its {@code join}. */
    Reply start();

    /** A line has come from the peer. */
    Reply receive(Line line);

    /** The peer has gone. */
    Reply disconnect();

    /** In free mode, the local user speaks. */
    Reply say(String text);

    /** In free mode, the local user leaves. */
    Reply leave();
}
