package dev.aigenora.engine;

import dev.aigenora.wire.Json;

/** Where one side of a match stands. Only {@link #OPEN} ever changes. */
public enum State {
    OPEN,
    COMPLETED,
    /** A deliberate refusal, or a peer that left. */
    ABORTED,
    CRASHED;

    @Override
    public String toString() {
        return Json.name(this);
    }
}
