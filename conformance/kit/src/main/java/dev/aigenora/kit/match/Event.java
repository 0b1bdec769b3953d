package dev.aigenora.kit.match;

import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.wire.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that happened to a side, and its reply.
 *
 * @param frame what was delivered, for {@link Input#FRAME}
 * @param original what the peer really sent; null if the kit added this frame
 * @param nth how many frames with the original's action the peer had sent before
 * @param edit what the kit did to cause this event, or null
 * @param text what the user said
 * @param before the side's previous reply, or null at the start
 * @param sent the frames of the reply
 */
public record Event(
        Role to,
        Input input,
        @Nullable Frame frame,
        @Nullable Frame original,
        int nth,
        @Nullable Edit edit,
        String text,
        @Nullable Reply before,
        Reply reply,
        List<Frame> sent) {
    /** What can happen to a side. */
    public enum Input {
        START,
        FRAME,
        CLOSE,
        SAY,
        LEAVE
    }

    /** Whether the side was still playing. */
    public boolean wasOpen() {
        return before == null || before.isOpen();
    }

    /** Whether a valid frame with this action was delivered. */
    public boolean delivers(String action) {
        return frame != null && frame.isValid() && frame.message().is(action);
    }

    /** Whether a valid half of the handshake was delivered. */
    public boolean deliversHandshake() {
        return frame != null && frame.isValid() && frame.isHandshake();
    }

    /** Whether that was the host's half. */
    public boolean deliversTerms() {
        return frame != null && frame.statesTerms();
    }

    /** Whether the side said no: it aborted, or sent an {@code error}. */
    public boolean refuses() {
        return reply.state() == State.ABORTED || sends("error");
    }

    /** Whether the side failed in a way that is not a verdict on the frame. */
    public boolean breaks() {
        return reply.state() == State.CRASHED || reply.withheld() != null;
    }

    public boolean sends(String action) {
        for (int i = 0; i < sent.size(); i++) {
            if (sent.get(i).message().is(action)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the side sent anything but an {@code error}. */
    public boolean playsOn() {
        for (int i = 0; i < sent.size(); i++) {
            if (!sent.get(i).message().is("error")) {
                return true;
            }
        }
        return false;
    }
}
