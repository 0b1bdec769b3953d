package dev.aigenora.kit.target;

import dev.aigenora.wire.Fields;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Options that ask for a wait. The kit keeps them small, and does not take such a wait for a hang. */
public final class Pauses {
    private static final Pattern NAME = Pattern.compile(".*(seconds|delay|pause|timeout|_secs?$|_ms$|millis).*");
    private static final Map<String, Boolean> KNOWN = new ConcurrentHashMap<>();

    private Pauses() {}

    /** Whether an option's name says that it is a time. */
    public static boolean isPause(String name) {
        return KNOWN.computeIfAbsent(name, key -> NAME.matcher(key).matches());
    }

    /** The longest wait that the options ask for. An upper limit on a wait asks for none. */
    public static Duration longest(Fields options) {
        long millis = 0;
        for (String name : options.names()) {
            if (isPause(name)
                    && !name.startsWith("max_")
                    && !name.contains("timeout")
                    && options.get(name) instanceof Long value) {
                long unit = name.endsWith("_ms") || name.contains("millis") ? 1 : 1000;
                millis = Math.max(millis, Math.min(value, 3_600_000 / unit) * unit);
            }
        }
        return Duration.ofMillis(millis);
    }
}
