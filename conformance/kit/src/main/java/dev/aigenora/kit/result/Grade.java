package dev.aigenora.kit.result;

import dev.aigenora.wire.Json;

/** The verdict on an implementation. */
public enum Grade {
    /** A required rule fails. */
    FAILED,
    /** No required rule failed, but the run was cut short or set up wrongly, or a rule that applies had no case. */
    INCOMPLETE,
    /** No required rule fails. */
    CONFORMANT,
    /** Every case ran, all rules hold, and no question is open. */
    HARDENED;

    @Override
    public String toString() {
        return Json.name(this);
    }
}
