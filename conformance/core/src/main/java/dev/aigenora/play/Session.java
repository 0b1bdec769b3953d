package dev.aigenora.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Seat;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Role;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Plays one side of a match over a pair of streams, one JSON line a frame.
 *
 * <pre>{@code
 * Terminal terminal = new Terminal(System.in, System.out);
 * try (Socket socket = Tcp.host("127.0.0.1", 7654, terminal)) {
 *     Session.of(Protocol.of(CoinFlip.class).seat(Role.HOST))
 *             .terminal(terminal)
 *             .over(socket.getInputStream(), socket.getOutputStream());
 * }
 * }</pre>
 */
public final class Session {
    /** How often a waiting chat looks at the terminal and the inbox. */
    static final Duration TICK = Duration.ofMillis(50);

    final Spec spec;
    final Role role;
    final Fields options;
    final Function<Consumer<Line>, Endpoint> opener;

    @Nullable
    Duration timeout;

    @Nullable
    Path inbox;

    private @Nullable Terminal terminal;

    private Session(Spec spec, Role role, Fields options, Function<Consumer<Line>, Endpoint> opener) {
        this.spec = spec;
        this.role = role;
        this.options = options;
        this.opener = opener;
    }

    /** A session for Java hooks. It takes over the seat's outlet, so that frames leave before the next decision. */
    public static Session of(Seat seat) {
        return new Session(
                seat.spec(),
                seat.role(),
                seat.options(),
                outlet -> seat.outlet(outlet).open());
    }

    /** A session for any endpoint that has not yet started. */
    public static Session of(Spec spec, Role role, Endpoint endpoint) {
        return new Session(spec, role, spec.parameters().defaults(), outlet -> endpoint);
    }

    /** Sets where the match is shown, and where chat lines are typed. Without a terminal it is played in silence. */
    public Session terminal(Terminal value) {
        terminal = value;
        return this;
    }

    /**
     * Sets how long the peer may be silent, beyond any round delay; heartbeats count as silence. The default is 120
     * seconds on top of {@code max_think_seconds}, and no limit in an open chat.
     */
    public Session timeout(Duration value) {
        if (value.isNegative() || value.isZero()) {
            throw new IllegalArgumentException("timeout: must be positive, not " + value);
        }
        timeout = Deadline.after(value).length();
        return this;
    }

    /** Sets a file of chat lines to send, each like <code>{"text":"hello"}</code>. It need not exist yet. */
    public Session inbox(Path file) {
        inbox = file;
        return this;
    }

    /** Plays to the end, and then closes the output. Whatever the peer does, the result says how the match ended. */
    public Played over(InputStream in, OutputStream out) {
        return new Remote(this, orSilent(terminal)).play(in, out);
    }

    /**
     * Plays both sides in this thread, and shows the match once: on the host's terminal, or else on the guest's. In a
     * chat the guest says what is typed, and leaves at the end of the input.
     *
     * @return the frames, and the ending of the side that knows best what happened
     */
    public static Played watch(Session host, Session guest) {
        if (host.role != Role.HOST || guest.role != Role.GUEST) {
            throw new IllegalArgumentException("host, guest: the sessions play " + host.role + " and " + guest.role);
        }
        return new Watch(host, guest, orSilent(host.terminal == null ? guest.terminal : host.terminal)).play();
    }

    private static Terminal orSilent(@Nullable Terminal given) {
        return given != null
                ? given
                : new Terminal(
                        InputStream.nullInputStream(), new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    }
}
