package dev.aigenora.spec;

import dev.aigenora.wire.Text;

/** A fault in a spec, and where it is. */
public record Problem(Category category, String file, int line, String path, String cause) {
    /** What sort of fault it is. */
    public enum Category {
        MALFORMED,
        FREE_STRING,
        COMMIT_SHAPE,
        /** The only sort that leaves the spec playable. */
        TEXT_OUTSIDE_CHAT,
        /** The Python client refuses it or cannot play it, though Java can. */
        CLIENT
    }

    @Override
    public String toString() {
        return Text.printable(file + ":" + line + ": " + path + ": " + cause);
    }
}
