package dev.aigenora.wire;

/**
 * The one way to say no. Thrown from a hook, it aborts the match; in free mode it drops the frame.
 *
 * <pre>{@code
 * require(number <= max, "invalid_guess", "the guess is above the range");
 * }</pre>
 *
 * <p>If the spec gives this side an {@code error} message, the engine sends it with the reason, or with the nearest
 * one that the spec lists. The detail stays local.
 */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String reason;
    private final String missing;

    /** A refusal with no particular reason for the peer. */
    public Refusal(String detail) {
        this("aborted", detail);
    }

    /** A refusal whose reason is a value of the spec's {@code error} message. */
    public Refusal(String reason, String detail) {
        this(reason, detail, "");
    }

    Refusal(String reason, String detail, String missing) {
        super(detail, null, false, false);
        this.reason = reason;
        this.missing = missing;
    }

    /** The field of a message whose absence caused it, or the empty string. */
    public String missingField() {
        return missing;
    }

    /** Refuses unless the condition holds. */
    public static void require(boolean condition, String detail) {
        if (!condition) {
            throw new Refusal(detail);
        }
    }

    /** Refuses with a reason for the peer unless the condition holds. */
    public static void require(boolean condition, String reason, String detail) {
        if (!condition) {
            throw new Refusal(reason, detail);
        }
    }

    /** The code for the peer. */
    public String reason() {
        return reason;
    }

    /** The explanation for the local user. */
    public String detail() {
        return String.valueOf(getMessage());
    }
}
