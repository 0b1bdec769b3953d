package dev.aigenora.engine;

import dev.aigenora.wire.Line;
import dev.aigenora.wire.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an endpoint does about one event.
 *
 * @param send the frames for the peer
 * @param outcome who won, once the state is completed
 * @param detail why it aborted, crashed or dropped something; otherwise empty
 * @param shown texts for the local user
 * @param withheld a frame that the side tried to send, but that its own validator stopped
 * @param revision the number of changes to live state so far
 */
public record Reply(
        List<Line> send,
        State state,
        Outcome outcome,
        String detail,
        List<String> shown,
        @Nullable Line withheld,
        long revision) {
    /** A reply with only frames and a state. */
    public static Reply of(List<Line> send, State state, Outcome outcome, String detail) {
        return new Reply(send, state, outcome, detail, List.of(), null, 0);
    }

    /** Whether the side goes on. */
    public boolean isOpen() {
        return state == State.OPEN;
    }
}
