package dev.aigenora.wire;

/** A side of a match. */
public enum Role {
    HOST,
    GUEST;

    /** The other side. */
    public Role peer() {
        return this == HOST ? GUEST : HOST;
    }

    /** The outcome in which this side wins. */
    public Outcome wins() {
        return this == HOST ? Outcome.HOST : Outcome.GUEST;
    }

    @Override
    public String toString() {
        return this == HOST ? "host" : "guest";
    }
}
