package dev.aigenora.engine;

import dev.aigenora.wire.Fields;

/** How long the engine lets a turn-based match run. */
public final class Length {
    /** The detail of a match that reached the limit. */
    public static final String EXCEEDED = "the match is longer than the engine allows for its terms";

    private Length() {}

    /** 10,000 frames, and 30 more for each unit of the largest integer among the options and terms. */
    public static long limit(Fields options, Fields terms) {
        return 10_000 + 30 * size(options, terms);
    }

    /** The largest integer among the options and terms. */
    public static long size(Fields options, Fields terms) {
        return Math.max(largest(options), largest(terms));
    }

    private static long largest(Fields fields) {
        long largest = 0;
        for (int i = 0; i < fields.size(); i++) {
            if (fields.valueAt(i) instanceof Number number) {
                largest = Math.max(largest, (long) Math.min(number.doubleValue(), Integer.MAX_VALUE));
            }
        }
        return largest;
    }
}
