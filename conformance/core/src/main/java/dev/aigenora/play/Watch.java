package dev.aigenora.play;

import dev.aigenora.engine.Post;
import dev.aigenora.engine.State;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Role;

/** Both sides in one thread, at one table. */
final class Watch {
    private final Terminal terminal;
    private final Sitting table;
    private final Post<Line> post = new Post<>(role -> side(role).isOpen());
    private final Side host;
    private final Side guest;

    Watch(Session hosting, Session joining, Terminal terminal) {
        this.terminal = terminal;
        table = new Sitting(hosting.spec, terminal);
        host = new Side(hosting, table, terminal, line -> post.send(Role.HOST, line));
        guest = new Side(joining, table, terminal, line -> post.send(Role.GUEST, line));
    }

    Played play() {
        host.start();
        guest.start();
        while (host.isOpen() && guest.isOpen() && step()) {
            if (Thread.currentThread().isInterrupted()) {
                host.abort("it was interrupted");
            }
        }
        // The side that stops first knows why; the other only hears of it.
        Side first = guest.isOpen() || !host.isOpen() ? host : guest;
        Side second = first == host ? guest : host;
        while (deliver()) {
            // The other side still hears what is on its way.
        }
        if (first.isOpen()) {
            first.abort("each side is waiting for the other");
        }
        if (second.isOpen()) {
            second.peerLeft();
        }
        if (first.last().state() != State.COMPLETED) {
            return table.finish(first);
        } else if (second.last().state() == State.COMPLETED
                && host.last().outcome() != guest.last().outcome()) {
            second.abort("the host's outcome is " + host.last().outcome() + ", but the guest's is "
                    + guest.last().outcome());
        }
        return table.finish(second);
    }

    /** Moves the match on, and tells whether anything could. */
    private boolean step() {
        if (deliver()) {
            return true;
        } else if (!table.isChatting()) {
            return false;
        } else if (!guest.sayFromInbox() && !host.sayFromInbox()) {
            String typed = terminal.read(Deadline.after(Session.TICK));
            if (typed != null || terminal.hasEnded()) {
                guest.say(typed == null ? Side.QUIT : typed);
            }
        }
        return true;
    }

    private boolean deliver() {
        return post.deliver((to, line) -> {
            if (!line.isTransport()) {
                side(to).receive(line);
            }
        });
    }

    private Side side(Role role) {
        return role == Role.HOST ? host : guest;
    }
}
