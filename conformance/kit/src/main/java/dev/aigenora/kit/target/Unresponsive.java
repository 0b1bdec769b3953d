package dev.aigenora.kit.target;

/** A side hung, exited, ran out of memory or broke the driver protocol. */
public final class Unresponsive extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The text completes "The host ...". */
    public Unresponsive(String what) {
        super(what, null, false, false);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
