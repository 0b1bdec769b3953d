package dev.aigenora.play;

import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An endpoint in play: its frames go past the table to the peer, and its texts go to the terminal. */
final class Side {
    static final String QUIT = "/quit";

    private final Role role;
    private final Sitting table;
    private final Terminal terminal;
    private final Consumer<Line> outlet;
    private final Endpoint endpoint;
    private final @Nullable Inbox inbox;
    private Reply last = Reply.of(List.of(), State.OPEN, Outcome.NONE, "");
    private String lastDropped = "";

    Side(Session session, Sitting table, Terminal terminal, Consumer<Line> peer) {
        this.role = session.role;
        this.table = table;
        this.terminal = terminal;
        outlet = line -> {
            table.sending(session.role, line);
            peer.accept(line);
        };
        endpoint = session.opener.apply(outlet);
        inbox = session.inbox == null ? null : new Inbox(session.inbox, terminal);
    }

    Role role() {
        return role;
    }

    Reply last() {
        return last;
    }

    boolean isOpen() {
        return last.isOpen();
    }

    void start() {
        apply(endpoint.start());
    }

    void receive(Line line) {
        apply(endpoint.receive(line));
        if (isOpen() && !last.detail().isEmpty() && !last.detail().equals(lastDropped)) {
            terminal.print("Ignored a frame from the " + role.peer() + ": " + last.detail());
        }
        lastDropped = last.detail();
    }

    /** Says a line of the local user's, unless it is blank or asks to leave. */
    void say(String text) {
        if (text.strip().equals(QUIT)) {
            apply(endpoint.leave());
        } else if (!text.isBlank()) {
            apply(endpoint.say(text));
            if (isOpen() && !last.detail().isEmpty()) {
                terminal.print(last.detail());
            }
        }
    }

    /** Says the next line of the inbox, and tells whether there was one. */
    boolean sayFromInbox() {
        String text = inbox == null ? null : inbox.next();
        if (text != null) {
            say(text);
        }
        return text != null;
    }

    /** The peer has gone. It is for the endpoint to say whether the match was complete by then. */
    void peerLeft() {
        Reply reply = endpoint.disconnect();
        boolean chatOver = table.isChatting() && reply.state() == State.COMPLETED;
        if (reply.isOpen() || reply.state() == State.ABORTED) {
            end(State.ABORTED, "the " + role.peer() + " left before the end");
        } else if (chatOver) {
            end(State.COMPLETED, "the " + role.peer() + " has gone");
        } else {
            last = reply;
        }
    }

    /** Gives the match up for a reason that the endpoint cannot know. */
    void abort(String why) {
        endpoint.disconnect();
        end(State.ABORTED, why);
    }

    private void end(State state, String why) {
        last = Reply.of(List.of(), state, Outcome.NONE, why);
    }

    private void apply(Reply reply) {
        last = reply;
        reply.shown().forEach(text -> terminal.print(table.isChatting() ? role.peer() + ": " + text : text));
        reply.send().forEach(outlet);
    }
}
