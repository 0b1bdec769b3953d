package dev.aigenora.kit.evidence;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Pairs the ids, hashes and nonces of a recording with those that a side makes up when it plays it again. */
final class Aliases {
    private final Map<Object, Object> own = new HashMap<>();
    private final Set<Object> used = new HashSet<>();

    /** Whether what the side sent can stand for what was recorded. Two new values can, where any would do. */
    boolean match(Object made, Object recorded, BooleanSupplier anyWouldDo) {
        Object known = own.get(recorded);
        if (known != null) {
            return known.equals(made);
        } else if (!made.equals(recorded) && (used.contains(made) || !anyWouldDo.getAsBoolean())) {
            return false;
        }
        own.put(recorded, made);
        used.add(made);
        return true;
    }

    /** A recorded value of the peer's as this side knows it. */
    Object translate(Object recorded) {
        if (recorded instanceof List<?> elements) {
            return elements.stream().map(this::translate).toList();
        }
        Object made = own.computeIfAbsent(recorded, key -> key);
        used.add(made);
        return made;
    }
}
