package dev.aigenora.kit.scenario;

import dev.aigenora.spec.Field;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Telling values for a field, from its declaration alone. */
public final class Values {
    /** A digit to the regular expressions of some languages, but not to the wire. */
    public static final String OTHER_DIGIT = "\u0663";

    private static final BigInteger INT = BigInteger.ONE.shiftLeft(31);
    private static final BigInteger LONG = BigInteger.ONE.shiftLeft(63);
    private static final int LONGEST = 40_000;
    private static final int MOST_ENUM_VALUES = 24;
    private static final List<String> TEXTS = List.of(
            "",
            " ",
            "%s%n {0} ${x} $1 \\ (",
            "\u001b[2J\u0007\r\n\0",
            "<b>\"'&</b>",
            "../../x",
            "\u00e9\u77f3\ud83d\ude00");

    private Values() {}

    /** One valid value, if the declaration allows any. */
    public static Object sample(Field field) {
        List<Object> values = valid(field, List.of());
        return values.isEmpty() ? Json.NULL : values.get(0);
    }

    /** Valid values at and near the edges, and near some constants of the match. */
    public static List<Object> valid(Field field, Collection<Long> constants) {
        Set<Object> values = new LinkedHashSet<>(candidates(field, constants));
        return values.stream().filter(field::accepts).toList();
    }

    private static List<?> candidates(Field field, Collection<Long> constants) {
        int bytes = Math.min(field.maxBytes(), LONGEST);
        return switch (field.kind()) {
            case INTEGER -> integers(field, constants);
            case ENUM -> field.values().stream().limit(MOST_ENUM_VALUES).toList();
            case BOOLEAN -> List.of(false, true);
            case HASH, KEY -> List.of("0".repeat(64));
            case NONCE -> List.of("0".repeat(16), "f".repeat(64));
            case SIGNATURE -> List.of("0".repeat(128));
            case CIPHERTEXT -> List.of("00", "ff".repeat(bytes / 2));
            case ID -> List.of("a", "..", "-1", "0", ":", "Z".repeat(128));
            case TICKET -> List.of("a", "\ud83d\ude00".repeat(2048));
            case TEXT ->
                Stream.concat(
                                Stream.of(
                                        "a",
                                        "a".repeat(bytes),
                                        "\u77f3".repeat(bytes / 3),
                                        "\ud83d\ude00".repeat(bytes / 4)),
                                TEXTS.stream())
                        .toList();
            case OT_BLOB -> List.of("00", "", "{}");
            case ARRAY -> arrays(field);
            case JSON ->
                List.of(
                        Fields.EMPTY,
                        List.of(),
                        Json.NULL,
                        0L,
                        List.of(Json.NULL),
                        Fields.EMPTY.with("", Fields.EMPTY));
            case OBJECT -> List.of(row(field, true), row(field, false));
            case TABLE ->
                List.of(
                        Fields.EMPTY,
                        Fields.EMPTY.with("a", row(field, true)),
                        Fields.EMPTY.with("a", row(field, false)).with("b", row(field, true)));
        };
    }

    private static List<Object> integers(Field field, Collection<Long> constants) {
        List<BigInteger> values = new ArrayList<>();
        BigInteger min = field.min();
        BigInteger max = field.max();
        values.addAll(
                min == null
                        ? List.of(BigInteger.ZERO, INT.negate(), LONG.not())
                        : List.of(min, min.add(BigInteger.ONE)));
        values.addAll(
                max == null
                        ? List.of(BigInteger.valueOf(1000), INT.subtract(BigInteger.ONE), INT, LONG)
                        : List.of(max, max.subtract(BigInteger.ONE)));
        Stream.concat(Stream.of(0L), constants.stream())
                .map(BigInteger::valueOf)
                .forEach(constant -> values.addAll(
                        List.of(constant, constant.add(BigInteger.ONE), constant.subtract(BigInteger.ONE))));
        return values.stream().map(Json::value).toList();
    }

    private static List<Object> arrays(Field field) {
        List<Object> arrays = new ArrayList<>();
        for (int length : List.of(count(field.min(), 0), count(field.max(), 40))) {
            valid(field.parts().get(0), List.of()).stream()
                    .limit(3)
                    .forEach(element -> arrays.add(Collections.nCopies(length, element)));
        }
        return arrays;
    }

    private static int count(@Nullable BigInteger declared, int fallback) {
        return declared == null ? fallback : (int) Math.max(0, Math.min(declared.doubleValue(), 2000));
    }

    private static Fields row(Field field, boolean least) {
        Fields row = Fields.EMPTY;
        for (Field part : field.parts()) {
            List<Object> values = valid(part, List.of());
            Object greatest =
                    part.max() != null ? part.max() : values.isEmpty() ? Json.NULL : values.get(values.size() - 1);
            row = row.with(part.name(), least ? sample(part) : greatest);
        }
        return row;
    }

    /** Invalid values: just past each limit, and look-alikes of a valid one. */
    public static List<Object> invalid(Field field, Object like) {
        String text = like.toString();
        int bytes = Math.min(field.maxBytes(), 1 << 20);
        List<Object> values = new ArrayList<>(List.of(Json.NULL, List.of(like)));
        values.addAll(
                switch (field.kind()) {
                    case INTEGER ->
                        Stream.of(
                                        field.min() == null
                                                ? text
                                                : Json.value(field.min().subtract(BigInteger.ONE)),
                                        field.max() == null
                                                ? text
                                                : Json.value(field.max().add(BigInteger.ONE)),
                                        text,
                                        true,
                                        like instanceof Number number ? number.doubleValue() : 1.0,
                                        wrapped(like, Integer.SIZE),
                                        wrapped(like, Long.SIZE))
                                .toList();
                    case ENUM -> List.of(text.toUpperCase(Locale.ROOT), text + " ", "", 0L);
                    case BOOLEAN -> List.of(text, like.equals(true) ? 1L : 0L);
                    case HASH, KEY, SIGNATURE, CIPHERTEXT ->
                        List.of(
                                text.toUpperCase(Locale.ROOT),
                                text + "0",
                                text + "\n",
                                "g" + text.substring(1),
                                text.substring(1) + ":",
                                OTHER_DIGIT + text.substring(1),
                                text.substring(1),
                                "00".repeat(bytes / 2 + 1),
                                0L);
                    case NONCE ->
                        List.of(
                                "a".repeat(15),
                                "a".repeat(65),
                                "A".repeat(16),
                                "g".repeat(16),
                                text + "\n",
                                1_000_000_000_000_000L);
                    case ID -> List.of("", "a".repeat(129), "a b", "a/b", "a\n", "\u00e9", OTHER_DIGIT, 0L);
                    case TICKET -> List.of("", "a".repeat(2049), 0L);
                    case TEXT, OT_BLOB ->
                        List.of(
                                "a".repeat(bytes + 1),
                                "\u00e9".repeat(bytes / 2 + 1),
                                "\u0080".repeat(bytes / 2 + 1),
                                "\u0800".repeat(bytes / 3 + 1),
                                "\ud83d\ude00".repeat(bytes / 4 + 1),
                                "\ud800",
                                0L);
                    case ARRAY -> invalidArrays(field);
                    case JSON ->
                        List.of(
                                Fields.EMPTY,
                                List.of(),
                                "",
                                Fields.EMPTY.with("a", "a".repeat(bytes)),
                                List.of("a".repeat(bytes)),
                                List.of(Double.POSITIVE_INFINITY),
                                Fields.EMPTY.with("", List.of(Double.NEGATIVE_INFINITY)));
                    case TABLE, OBJECT -> List.of();
                });
        return values.stream().distinct().filter(value -> !field.accepts(value)).toList();
    }

    /** A number that an integer of so many bits takes for the given one. */
    private static Object wrapped(Object like, int bits) {
        return like instanceof Long number
                ? Json.value(BigInteger.ONE.shiftLeft(bits).add(BigInteger.valueOf(number)))
                : like;
    }

    /** Too long, too short, no array, and one invalid element first, last and in the middle. */
    private static List<Object> invalidArrays(Field field) {
        Field item = field.parts().get(0);
        Object good = sample(item);
        List<Object> arrays = new ArrayList<>(List.of(
                Collections.nCopies(count(field.max(), 0) + 1, good),
                Collections.nCopies(Math.max(0, count(field.min(), 0) - 1), good),
                ""));
        int length = Math.max(1, Math.max(count(field.min(), 0), Math.min(count(field.max(), 3), 3)));
        // Valid elements may be too much together.
        valid(item, List.of()).stream()
                .max(Comparator.comparingInt(value -> value.toString().length()))
                .ifPresent(longest -> arrays.add(Collections.nCopies(count(field.max(), 40), longest)));
        List<Object> bad = invalid(item, good);
        for (int i = 0; i < bad.size(); i++) {
            for (int at : i == 0 ? List.of(length - 1, 0, length / 2) : List.of(length - 1)) {
                List<Object> array = new ArrayList<>(Collections.nCopies(length, good));
                array.set(at, bad.get(i));
                arrays.add(array);
            }
        }
        return arrays;
    }

    /** Values that a term's own declaration allows, but the parameter of that name does not. */
    public static List<Object> beyond(Field term, Field parameter) {
        List<Long> limits = Stream.of(parameter.min(), parameter.max())
                .filter(Objects::nonNull)
                .map(BigInteger::longValue)
                .toList();
        return valid(term, limits).stream()
                .filter(value -> !parameter.accepts(value))
                .sorted(Comparator.comparingDouble(
                        value -> value instanceof Number number ? Math.abs(number.doubleValue()) : 0))
                .toList();
    }
}
