package dev.aigenora.kit.result;

import dev.aigenora.wire.Json;

/** The verdict on an implementation. */
public enum Grade {
    /** A required rule fails. */
    FAILED,
    /** Nothing failed, but a rule that applies had no case, or the mode cannot be played. */
    INCOMPLETE,
    /** All required rules hold. */
    CONFORMANT,
    /** All rules hold. */
    HARDENED;

    @Override
    public String toString() {
        return Json.name(this);
    }
}
