package dev.aigenora.play;

import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import java.time.Duration;
import java.util.Optional;

/** How long a person may take over a decision: as the options say, or else as the spec's timing does. */
record ThinkTime(Duration min, Optional<Duration> max) {
    private static final String MIN = "min_think_seconds";
    private static final String MAX = "max_think_seconds";

    static ThinkTime of(Spec spec, Fields options) {
        Fields timing = spec.json().find("timing") instanceof Fields given ? given : Fields.EMPTY;
        Fields limits = timing.withAll(options);
        Duration min = seconds(limits, MIN).orElse(Duration.ZERO);
        Optional<Duration> max = seconds(limits, MAX);
        if (max.isPresent() && max.get().compareTo(min) < 0) {
            // An option outranks the spec's other bound.
            return options.has(MAX) ? new ThinkTime(max.get(), max) : new ThinkTime(min, Optional.of(min));
        }
        return new ThinkTime(min, max);
    }

    /** A field that counts seconds, if it is there and makes sense. */
    static Optional<Duration> seconds(Fields fields, String name) {
        return fields.find(name) instanceof Long seconds && seconds >= 0
                ? Optional.of(Duration.ofSeconds(Math.min(seconds, Integer.MAX_VALUE)))
                : Optional.empty();
    }
}
