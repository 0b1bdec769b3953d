package dev.aigenora.wire;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An immutable JSON object with typed access: a match's options, a row of a table, or a {@link Message}.
 *
 * <pre>{@code
 * int bestOf = match.options().integer("best_of");
 * }</pre>
 *
 * <p>A getter throws {@link Refusal} if the field is absent or does not fit the type asked for, so a peer's value
 * never wraps and never arrives as null.
 */
public sealed class Fields permits Message {
    /** The object with no fields. */
    public static final Fields EMPTY = new Fields(new String[0], new Object[0]);

    static final int SCANNED = 24;

    final String[] names;
    final Object[] values;
    private volatile @Nullable Map<String, Integer> positions;

    Fields(String[] names, Object[] values) {
        this.names = names;
        this.values = values;
    }

    /** The entries of a map, in its order. Values are converted as by {@link Json#value}. */
    public static Fields from(Map<?, ?> map) {
        String[] names = new String[map.size()];
        Object[] values = new Object[map.size()];
        int i = 0;
        for (Map.Entry<?, ?> entry : map.entrySet()) {
            names[i] = String.valueOf(entry.getKey());
            values[i++] = Json.value(entry.getValue());
        }
        return new Fields(names, values);
    }

    /** A copy with one field set. Java enums become their lower-case names. */
    public Fields with(String name, Object value) {
        int at = indexOf(name);
        String[] newNames = names;
        if (at < 0) {
            at = names.length;
            newNames = new String[at + 1];
            System.arraycopy(names, 0, newNames, 0, at);
            newNames[at] = name;
        }
        // Arrays.copyOf is reflective until the last compiler has been at it, and a run may be over by then.
        Object[] newValues = new Object[newNames.length];
        System.arraycopy(values, 0, newValues, 0, values.length);
        newValues[at] = Json.value(value);
        return rebuilt(newNames, newValues);
    }

    /** A copy with every field of another object set. */
    public Fields withAll(Fields other) {
        if (other.size() == 0) {
            return this;
        }
        String[] newNames = Arrays.copyOf(names, size() + other.size());
        Object[] newValues = Arrays.copyOf(values, newNames.length);
        int size = size();
        for (int i = 0; i < other.size(); i++) {
            int at = indexOf(other.names[i]);
            if (at < 0) {
                at = size++;
                newNames[at] = other.names[i];
            }
            newValues[at] = other.values[i];
        }
        return rebuilt(Arrays.copyOf(newNames, size), Arrays.copyOf(newValues, size));
    }

    /** A copy that lacks one field. */
    public Fields without(String name) {
        int at = indexOf(name);
        if (at < 0) {
            return this;
        }
        String[] newNames = Arrays.copyOf(names, size() - 1);
        Object[] newValues = Arrays.copyOf(values, size() - 1);
        System.arraycopy(names, at + 1, newNames, at, newNames.length - at);
        System.arraycopy(values, at + 1, newValues, at, newNames.length - at);
        return rebuilt(newNames, newValues);
    }

    Fields rebuilt(String[] newNames, Object[] newValues) {
        return new Fields(newNames, newValues);
    }

    /** Whether the field is present. */
    public final boolean has(String name) {
        return indexOf(name) >= 0;
    }

    /** The field as a JSON value (see {@link Json}), or null if it is absent. */
    public final @Nullable Object find(String name) {
        int at = indexOf(name);
        return at < 0 ? null : values[at];
    }

    /** The field as a JSON value of any type. */
    public final Object get(String name) {
        Object value = find(name);
        if (value == null) {
            throw new Refusal(
                    "invalid_message",
                    "the field " + Text.quote(name) + " is missing",
                    this instanceof Message ? name : "");
        }
        return value;
    }

    /** An integer that fits in an {@code int}. */
    public final int integer(String name) {
        long value = longInteger(name);
        if (value != (int) value) {
            throw misfit(name, "a 32-bit integer");
        }
        return (int) value;
    }

    /** An integer that fits in an {@code int}, or a fallback if the field is absent. */
    public final int integer(String name, int fallback) {
        return has(name) ? integer(name) : fallback;
    }

    /** An integer that fits in a {@code long}. */
    public final long longInteger(String name) {
        return typed(name, Long.class, "a 64-bit integer");
    }

    /** An integer of any size. */
    public final BigInteger bigInteger(String name) {
        return get(name) instanceof BigInteger big ? big : BigInteger.valueOf(longInteger(name));
    }

    /** A boolean. */
    public final boolean bool(String name) {
        return typed(name, Boolean.class, "true or false");
    }

    /** A boolean, or a fallback if the field is absent. */
    public final boolean bool(String name, boolean fallback) {
        return has(name) ? bool(name) : fallback;
    }

    /** Any string: an enum value, hash, nonce, id or text. */
    public final String text(String name) {
        return typed(name, String.class, "a string");
    }

    /** A string, or a fallback if the field is absent. */
    public final String text(String name, String fallback) {
        return has(name) ? text(name) : fallback;
    }

    /** The constant of a Java enum whose lower-case name the field holds. */
    public final <E extends Enum<E>> E constant(String name, Class<E> type) {
        Object value = get(name);
        for (E constant : type.getEnumConstants()) {
            if (Json.name(constant).equals(value)) {
                return constant;
            }
        }
        throw misfit(name, "one of " + Json.write(Json.value(List.of(type.getEnumConstants()))));
    }

    /** A nested object. */
    public final Fields object(String name) {
        return typed(name, Fields.class, "an object");
    }

    /** An array whose elements all fit {@code Integer}, {@code Long}, {@code String}, {@code Boolean} or {@code Fields}. */
    public final <T> List<T> list(String name, Class<T> elementType) {
        List<T> result = new ArrayList<>();
        for (Object value : typed(name, List.class, "an array")) {
            Object element = elementType == Integer.class && value instanceof Long number && number == number.intValue()
                    ? (Object) number.intValue()
                    : value;
            if (!elementType.isInstance(element)) {
                throw misfit(name, "an array of " + elementType.getSimpleName() + " values");
            }
            result.add(elementType.cast(element));
        }
        return List.copyOf(result);
    }

    /** The names of the fields, in order. */
    public final List<String> names() {
        return Collections.unmodifiableList(Arrays.asList(names));
    }

    /** The number of fields. */
    public final int size() {
        return names.length;
    }

    /** The name of the field at a position. */
    public final String nameAt(int index) {
        return names[index];
    }

    /** The value of the field at a position. */
    public final Object valueAt(int index) {
        return values[index];
    }

    private <T> T typed(String name, Class<T> type, String expected) {
        Object value = get(name);
        if (!type.isInstance(value)) {
            throw misfit(name, expected);
        }
        return type.cast(value);
    }

    private Refusal misfit(String name, String expected) {
        return new Refusal("invalid_message", name + " is " + Text.quote(get(name)) + ", not " + expected);
    }

    @SuppressWarnings("ReferenceEquality")
    private int indexOf(String name) {
        if (names.length > SCANNED) {
            return positions().getOrDefault(name, -1);
        }
        // Jackson interns names as the compiler does literals, so most are found by identity.
        for (int i = 0; i < names.length; i++) {
            if (names[i] == name) {
                return i;
            }
        }
        int length = name.length();
        for (int i = 0; i < names.length; i++) {
            if (names[i].length() == length && names[i].equals(name)) {
                return i;
            }
        }
        return -1;
    }

    private Map<String, Integer> positions() {
        Map<String, Integer> known = positions;
        if (known == null) {
            known = new HashMap<>();
            for (int i = 0; i < names.length; i++) {
                known.put(names[i], i);
            }
            positions = known;
        }
        return known;
    }

    /** Equal objects have the same fields, in any order. */
    @Override
    public final boolean equals(@Nullable Object other) {
        if (!(other instanceof Fields that) || that.size() != size()) {
            return false;
        }
        for (int i = 0; i < names.length; i++) {
            if (!values[i].equals(that.find(names[i]))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public final int hashCode() {
        int hash = 0;
        for (int i = 0; i < names.length; i++) {
            hash += names[i].hashCode() * (2 * values[i].hashCode() + 1);
        }
        return hash;
    }

    /** Compact JSON. */
    @Override
    public final String toString() {
        return Json.write(this);
    }
}
