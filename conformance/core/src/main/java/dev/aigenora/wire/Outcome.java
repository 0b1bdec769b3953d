package dev.aigenora.wire;

import org.jspecify.annotations.Nullable;

/** Who won. {@link #NONE} is a match that goes on, or one that has no winner to name. */
public enum Outcome {
    HOST,
    GUEST,
    DRAW,
    NONE;

    /** The side with the higher score, or a draw. */
    public static Outcome byScore(long host, long guest) {
        return host == guest ? DRAW : host > guest ? HOST : GUEST;
    }

    /** The outcome that a wire value names; anything but host, guest and draw is {@link #NONE}. */
    public static Outcome of(@Nullable Object value) {
        return "host".equals(value) ? HOST : "guest".equals(value) ? GUEST : "draw".equals(value) ? DRAW : NONE;
    }

    @Override
    public String toString() {
        return Json.name(this);
    }
}
