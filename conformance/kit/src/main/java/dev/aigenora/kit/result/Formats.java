package dev.aigenora.kit.result;

import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Refusal;

/** The version check that every stored file gets. */
final class Formats {
    private Formats() {}

    /** A file written by hand may leave the version out, and is then of the first. */
    static void require(Fields json, int newest, String what) {
        int format = json.integer("format", 1);
        Refusal.require(
                format >= 1 && format <= newest,
                "this " + what + " has format " + format + ", and this version of the kit reads up to " + newest);
    }
}
