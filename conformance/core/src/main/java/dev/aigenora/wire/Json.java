package dev.aigenora.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes JSON values. A value is a {@link Fields}, a {@code List}, a {@code String}, a {@code Boolean}, a {@code Long}
 * (a {@code BigInteger} only where that is too small), a {@code Double} or {@link #NULL}.
 */
public final class Json {
    /** JSON's null. */
    public static final Object NULL = new Object() {
        @Override
        public String toString() {
            return "null";
        }
    };

    static final JsonFactory FACTORY = new JsonFactory();

    private static final ClassValue<String[]> NAMES = new ClassValue<>() {
        @Override
        protected String[] computeValue(Class<?> type) {
            return Stream.of(type.getEnumConstants())
                    .map(constant -> constant instanceof Spelt spelt
                            ? spelt.spelling()
                            : ((Enum<?>) constant)
                                    .name()
                                    .toLowerCase(Locale.ROOT)
                                    .intern())
                    .toArray(String[]::new);
        }
    };

    private static final ThreadLocal<Writer> WRITER = ThreadLocal.withInitial(Writer::new);

    /** Making a generator costs about as much as writing a frame with it, so each thread keeps one. */
    private static final class Writer {
        static final int MOST_KEPT_BYTES = 1 << 16;

        final ByteArrayOutputStream out = new ByteArrayOutputStream();
        final JsonGenerator json;

        Writer() {
            try {
                json = FACTORY.createGenerator(out).setRootValueSeparator(null);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private Json() {}

    /** The JSON value of a number, string, boolean, enum, collection or map. */
    public static Object value(@Nullable Object java) {
        if (java instanceof String || java instanceof Long || java instanceof Boolean || java instanceof Fields) {
            return java;
        } else if (java instanceof Integer number) {
            return (long) number;
        } else if (java instanceof Enum<?> constant) {
            return name(constant);
        } else if (java instanceof Short || java instanceof Byte) {
            return ((Number) java).longValue();
        } else if (java == null || NULL.equals(java)) {
            return NULL;
        } else if (java instanceof BigInteger big) {
            return big.bitLength() < Long.SIZE ? (Object) big.longValue() : big;
        } else if (java instanceof Double || java instanceof Float) {
            return ((Number) java).doubleValue();
        } else if (java instanceof Collection<?> elements) {
            return elements.stream().map(Json::value).toList();
        } else if (java instanceof Map<?, ?> map) {
            return Fields.from(map);
        }
        throw new IllegalArgumentException(
                "a " + java.getClass().getName() + " is no JSON value; pass its parts as numbers or strings");
    }

    /** An enum constant as the wire spells it. */
    @SuppressWarnings("EnumOrdinal") // The table is made from the constants in their order.
    public static String name(Enum<?> constant) {
        return NAMES.get(constant.getDeclaringClass())[constant.ordinal()];
    }

    /** Compact JSON. */
    public static String write(Object value) {
        return new String(bytes(value), UTF_8);
    }

    /** JSON as Python writes it with sorted keys, no spaces and no escapes for non-ASCII. Ids and seals hash this. */
    public static String canonical(Object value) {
        return Canonical.json(value);
    }

    /** Compact JSON in UTF-8. */
    public static byte[] bytes(Object value) {
        Writer writer = WRITER.get();
        boolean reusable = false;
        try {
            write(writer.json, value, 0);
            writer.json.flush();
            byte[] bytes = writer.out.toByteArray();
            writer.out.reset();
            reusable = bytes.length < Writer.MOST_KEPT_BYTES;
            return bytes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            if (!reusable) {
                WRITER.remove();
            }
        }
    }

    /** JSON for people: a line for each entry of the outer levels, and compact below them. */
    public static String pretty(Object value, int levels) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
            json.setPrettyPrinter(
                    new DefaultPrettyPrinter().withArrayIndenter(indenter).withObjectIndenter(indenter));
            write(json, value, levels);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString(UTF_8) + "\n";
    }

    private static void write(JsonGenerator json, Object value, int levels) throws IOException {
        if (value instanceof String text) {
            json.writeString(text);
        } else if (value instanceof Long number) {
            json.writeNumber(number);
        } else if (value instanceof Boolean flag) {
            json.writeBoolean(flag);
        } else if (levels == 0 && json.getPrettyPrinter() != null) {
            json.writeRawValue(write(value));
        } else if (value instanceof Fields fields) {
            json.writeStartObject();
            for (int i = 0; i < fields.size(); i++) {
                json.writeFieldName(fields.names[i]);
                write(json, fields.values[i], levels - 1);
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object element : list) {
                write(json, element, levels - 1);
            }
            json.writeEndArray();
        } else if (value instanceof Double number && number.isInfinite()) {
            // A peer can send this, and a saved transcript must read back.
            json.writeRawValue(number > 0 ? "1e999" : "-1e999");
        } else {
            json.writeRawValue(value.toString());
        }
    }
}
