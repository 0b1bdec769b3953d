package dev.aigenora.spec;

import dev.aigenora.wire.Json;

/** A spec's {@code flow.mode}. */
public enum Mode {
    SESSION_LOOP,
    REQUEST_RESPONSE,
    SIMULTANEOUS_ROUND,
    FREE,
    MENTAL_POKER,
    AUTHORITATIVE_REALTIME,
    AUTHORITATIVE_GROUP;

    /** Whether two sides play this mode without a clock, starting with {@code join} and {@code ready}. */
    public boolean isTwoParty() {
        return this != AUTHORITATIVE_REALTIME && this != AUTHORITATIVE_GROUP;
    }

    @Override
    public String toString() {
        return Json.name(this);
    }
}
