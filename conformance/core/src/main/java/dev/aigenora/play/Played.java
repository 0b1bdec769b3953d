package dev.aigenora.play;

import dev.aigenora.engine.Reply;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Role;
import java.util.List;

/**
 * A match that is over.
 *
 * <pre>{@code
 * Outcome outcome = Session.of(seat).over(in, out).last().outcome();
 * }</pre>
 *
 * @param wire the frames of both sides in order, without heartbeats; only the first 32 MiB are kept
 * @param last how the match ended
 */
public record Played(List<Frame> wire, Reply last) {
    /** One line, and who sent it. */
    public record Frame(Role from, Line line) {}
}
