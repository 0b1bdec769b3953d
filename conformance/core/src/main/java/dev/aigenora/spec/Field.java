package dev.aigenora.spec;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Text;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A field of a message, a parameter, or a column of a table.
 *
 * @param min the least integer, or the least number of an array's elements
 * @param max the greatest integer, or the greatest number of an array's elements
 * @param values an enum's values, or the one container that a {@code json} field is limited to
 * @param maxBytes the limit on a string's length, or on the total size of an array or a {@code json} value
 * @param parts an array's one element type, a table's columns, or an object's fields
 */
public record Field(
        String name,
        Kind kind,
        boolean required,
        @Nullable BigInteger min,
        @Nullable BigInteger max,
        Set<String> values,
        int maxBytes,
        List<Field> parts) {
    private static final int TICKET_CODE_POINTS = 2048;

    private static final Pattern ID = Pattern.compile("[A-Za-z0-9_.:-]{1,128}");

    /** Whether the JSON value is valid for this field. */
    public boolean accepts(Object value) {
        return switch (kind) {
            case INTEGER ->
                value instanceof Long number ? within(number) : value instanceof BigInteger big && within(big);
            case ENUM -> values.contains(value);
            case BOOLEAN -> value instanceof Boolean;
            case HASH, KEY -> isHex(value, 64, 64);
            case NONCE -> isHex(value, 16, 64);
            case SIGNATURE -> isHex(value, 128, 128);
            case CIPHERTEXT -> isHex(value, 1, maxBytes) && value.toString().length() % 2 == 0;
            case ID -> value instanceof String text && ID.matcher(text).matches();
            case TICKET ->
                value instanceof String text
                        && !text.isEmpty()
                        && text.codePointCount(0, text.length()) <= TICKET_CODE_POINTS;
            case TEXT, OT_BLOB -> value instanceof String text && utf8Length(text) <= maxBytes;
            case ARRAY -> value instanceof List<?> elements && acceptsAll(elements);
            case JSON -> acceptsJson(value);
            case TABLE, OBJECT -> problem(value) == null;
        };
    }

    /** Why the JSON value is invalid, naming the field and what it allows; null if it is valid. */
    public @Nullable String problem(Object value) {
        if (kind == Kind.OBJECT) {
            return rowProblem(name, value);
        } else if (kind == Kind.TABLE && value instanceof Fields rows) {
            for (int i = 0; i < rows.size(); i++) {
                String problem = rowProblem(name + "." + Text.printable(rows.nameAt(i)), rows.valueAt(i));
                if (problem != null) {
                    return problem;
                }
            }
            return null;
        }
        return kind != Kind.TABLE && accepts(value) ? null : name + " is " + Text.quote(value) + ", not " + allowed();
    }

    private @Nullable String rowProblem(String path, Object row) {
        if (!(row instanceof Fields fields)) {
            return path + " is " + Text.quote(row) + ", not an object";
        }
        String problem = problem(parts, fields);
        return problem == null ? null : path + ": " + problem;
    }

    /** Why an object does not have exactly these fields, each valid; null if it has. */
    static @Nullable String problem(List<Field> declared, Fields actual) {
        int found = 0;
        for (int i = 0; i < declared.size(); i++) {
            Field field = declared.get(i);
            boolean inPlace = i < actual.size() && actual.nameAt(i).equals(field.name);
            Object value = inPlace ? actual.valueAt(i) : actual.find(field.name);
            if (value != null) {
                found++;
                if (!field.accepts(value)) {
                    return field.problem(value);
                }
            } else if (field.required) {
                return "the required field " + field.name + " is missing";
            }
        }
        if (found == actual.size()) {
            return null;
        }
        for (String name : actual.names()) {
            if (declared.stream().noneMatch(field -> field.name.equals(name))) {
                return "the field " + Text.quote(name) + " is not declared";
            }
        }
        return null;
    }

    /** The valid values, in words. */
    public String allowed() {
        return switch (kind) {
            case INTEGER -> "an integer" + range();
            case ENUM -> "one of " + Text.clip(String.join(", ", values), 200);
            case BOOLEAN -> "true or false";
            case HASH, KEY -> "64 lower-case hex digits";
            case NONCE -> "16 to 64 lower-case hex digits";
            case SIGNATURE -> "128 lower-case hex digits";
            case CIPHERTEXT -> "an even number of lower-case hex digits, at most " + maxBytes;
            case ID -> "1 to 128 of A-Z a-z 0-9 _ . : -";
            case TICKET -> "1 to " + TICKET_CODE_POINTS + " characters";
            case TEXT, OT_BLOB -> "a text of at most " + maxBytes + " UTF-8 bytes";
            case ARRAY ->
                "an array of a length" + range() + " within " + maxBytes + " bytes, each element "
                        + parts.get(0).allowed();
            case JSON ->
                "a finite JSON " + (values.isEmpty() ? "value" : String.join("", values)) + " of at most " + maxBytes
                        + " bytes";
            case TABLE, OBJECT -> "an object";
        };
    }

    private String range() {
        return (min == null ? "" : " from " + min) + (max == null ? "" : (min == null ? " up" : "") + " to " + max);
    }

    private boolean within(long number) {
        return (min == null && max == null) || within(BigInteger.valueOf(number));
    }

    private boolean within(BigInteger number) {
        return (min == null || number.compareTo(min) >= 0) && (max == null || number.compareTo(max) <= 0);
    }

    private boolean acceptsAll(List<?> elements) {
        long total = 0;
        for (Object element : elements) {
            if (!parts.get(0).accepts(element)) {
                return false;
            }
            total += utf8Length(element.toString());
        }
        return within(elements.size()) && total <= maxBytes;
    }

    private boolean acceptsJson(Object value) {
        String container = value instanceof Fields ? "object" : value instanceof List ? "array" : "scalar";
        return (values.isEmpty() || values.contains(container))
                && isFinite(value)
                && utf8Length(Json.canonical(value)) <= maxBytes;
    }

    private static boolean isFinite(Object value) {
        if (value instanceof Fields fields) {
            return fields.names().stream().allMatch(name -> isFinite(fields.get(name)));
        } else if (value instanceof List<?> elements) {
            return elements.stream().allMatch(Field::isFinite);
        }
        return !(value instanceof Double number) || Double.isFinite(number);
    }

    private static boolean isHex(Object value, int least, int most) {
        return value instanceof String text
                && text.length() >= least
                && text.length() <= most
                && Commitment.isHex(text);
    }

    /** A lone surrogate has no UTF-8 form, so it counts as longer than any limit. */
    private static long utf8Length(String text) {
        // The encoder is far faster than a loop here, but it writes a question mark for a lone surrogate.
        byte[] bytes = text.getBytes(UTF_8);
        return new String(bytes, UTF_8).equals(text) ? bytes.length : 1L << 32;
    }
}
