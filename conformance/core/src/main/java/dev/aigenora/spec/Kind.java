package dev.aigenora.spec;

import dev.aigenora.wire.Json;

/** The type names of fields and parameters. */
public enum Kind {
    INTEGER,
    ENUM,
    BOOLEAN,
    HASH,
    KEY,
    NONCE,
    SIGNATURE,
    ID,
    TICKET,
    TEXT,
    OT_BLOB,
    CIPHERTEXT,
    ARRAY,
    JSON,
    TABLE,
    OBJECT;

    /** Whether values are machine-made, and so differ from match to match even when the play is the same. */
    public boolean isOpaque() {
        return switch (this) {
            case HASH, KEY, NONCE, SIGNATURE, TICKET, OT_BLOB, CIPHERTEXT -> true;
            default -> false;
        };
    }

    @Override
    public String toString() {
        return Json.name(this);
    }
}
