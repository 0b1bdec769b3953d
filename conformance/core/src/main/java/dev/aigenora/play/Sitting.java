package dev.aigenora.play;

import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What an onlooker knows of a match. Every frame passes through here once, to be paced, recorded and told. */
final class Sitting {
    private final Spec spec;
    private final FrameLog recording;
    private final Commentary narrator;
    private @Nullable Fields terms;
    private @Nullable Deadline nextRound;

    Sitting(Spec spec, Terminal terminal) {
        this.spec = spec;
        recording = new FrameLog(terminal);
        narrator = new Commentary(spec, terminal);
    }

    /** A local side is about to send a frame. The host opens each round, so it keeps the delay for both. */
    void sending(Role from, Line line) {
        boolean ends = line.message().filter(m -> m.is("end") || m.is("error")).isPresent();
        if (from == Role.HOST && nextRound != null && !ends) {
            nextRound.await();
        }
        passed(from, line);
    }

    void passed(Role from, Line line) {
        recording.add(from, line);
        Message message = line.message().orElse(null);
        if (message == null || spec.problem(from, message) != null || (message.is("ready") && terms != null)) {
            return;
        }
        if (message.is("ready")) {
            terms = message.body();
        }
        nextRound = message.is("round_result") ? Deadline.after(roundDelay()) : null;
        narrator.tell(from, message);
    }

    /** The fields of {@code ready}; empty until it has passed. */
    Fields terms() {
        return terms == null ? Fields.EMPTY : terms;
    }

    Duration roundDelay() {
        return ThinkTime.seconds(terms(), "round_delay_seconds").orElse(Duration.ZERO);
    }

    /** Whether this is a chat, and its handshake is over. */
    boolean isChatting() {
        return spec.mode() == Mode.FREE && terms != null;
    }

    Played finish(Side side) {
        narrator.tellEnding(side.role(), side.last());
        return new Played(recording.frames(), side.last());
    }
}
