package dev.aigenora.play;

import dev.aigenora.engine.State;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Role;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;

/** One side against a peer at the other end of two streams. */
final class Remote {
    private static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(2);

    /** The Python client loses the frames that it has not yet taken when its peer closes. */
    private static final Duration LINGER = Duration.ofSeconds(1);

    private final Session session;
    private final Terminal terminal;
    private final Sitting table;
    private final Role peer;
    private boolean spokeLast;

    Remote(Session session, Terminal terminal) {
        this.session = session;
        this.terminal = terminal;
        table = new Sitting(session.spec, terminal);
        peer = session.role.peer();
    }

    Played play(InputStream in, OutputStream out) {
        try (Link link = new Link(in, out, this::patience)) {
            Side side = new Side(session, table, terminal, line -> {
                spokeLast = true;
                link.send(line);
            });
            side.start();
            while (side.isOpen()) {
                awaitFrame(side, link);
            }
            if (side.last().state() == State.COMPLETED && (spokeLast || session.spec.mode() == Mode.MENTAL_POKER)) {
                link.awaitEnd(Deadline.after(LINGER));
            }
            return table.finish(side);
        }
    }

    private void awaitFrame(Side side, Link link) {
        Deadline silence =
                Deadline.after(table.isChatting() && session.timeout == null ? Deadline.FOR_EVER : patience());
        Line line = null;
        while (line == null && side.isOpen()) {
            boolean spoke = table.isChatting() && speak(side);
            if (!side.isOpen()) {
                return;
            }
            line = link.receive(Deadline.after(spoke ? Duration.ZERO : Session.TICK));
            if (line != null) {
                deliver(side, line);
            } else if (Thread.currentThread().isInterrupted()) {
                side.abort("it was interrupted");
            } else if (link.hasEnded()) {
                side.peerLeft();
            } else if (silence.hasPassed()) {
                side.abort("the " + peer + " was silent for " + silence);
            }
        }
    }

    private boolean speak(Side side) {
        String typed = terminal.read(Deadline.after(Duration.ZERO));
        if (typed == null) {
            return side.sayFromInbox();
        }
        side.say(typed);
        return true;
    }

    private void deliver(Side side, Line line) {
        if (line.length() > Line.MAX_BYTES) {
            side.abort("the " + peer + " sent a frame longer than 8 MiB");
        } else {
            spokeLast = false;
            table.passed(peer, line);
            side.receive(line);
        }
    }

    private Duration patience() {
        Duration timeout = session.timeout;
        if (timeout == null) {
            ThinkTime think = ThinkTime.of(session.spec, session.options.withAll(table.terms()));
            timeout = DEFAULT_TIMEOUT.plus(think.max().orElse(Duration.ZERO));
        }
        return timeout.plus(table.roundDelay());
    }
}
