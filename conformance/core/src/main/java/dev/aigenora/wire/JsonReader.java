package dev.aigenora.wire;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads exactly one JSON value, refusing duplicate keys and deep nesting. */
final class JsonReader {
    static final int MAX_DEPTH = 64;

    /** More than a {@code json} field of the default size can hold, and few enough for a small heap. */
    static final int MAX_FRAME_VALUES = 600_000;

    private final JsonParser parser;
    private int valuesLeft = Integer.MAX_VALUE;
    private final @Nullable Map<String, Integer> lines;

    /** If {@code lines} is given, it receives the line of each value by its JSON path. */
    JsonReader(JsonParser parser, @Nullable Map<String, Integer> lines) {
        this.parser = parser;
        this.lines = lines;
    }

    /** Reads what a peer sent. */
    Object readFrame() throws IOException {
        valuesLeft = MAX_FRAME_VALUES;
        return read();
    }

    Object read() throws IOException {
        JsonToken first = parser.nextToken();
        if (first == null) {
            throw new JsonParseException(parser, "there is no JSON value");
        }
        Object value = value(first, 1, "$");
        if (parser.nextToken() != null) {
            throw new JsonParseException(parser, "more text follows the JSON value");
        }
        return value;
    }

    // The newer names of Jackson's accessors are missing from versions that users' projects pin.
    @SuppressWarnings("deprecation")
    int line() {
        return parser.getCurrentLocation().getLineNr();
    }

    private Object value(JsonToken token, int depth, String path) throws IOException {
        if (lines != null) {
            lines.put(path, line());
        }
        if (--valuesLeft < 0) {
            throw new JsonParseException(parser, "it has more than the limit of " + MAX_FRAME_VALUES + " values");
        } else if (depth > MAX_DEPTH && token.isStructStart()) {
            throw new JsonParseException(parser, "nesting is deeper than the limit of " + MAX_DEPTH);
        }
        return switch (token) {
            case VALUE_STRING -> parser.getText();
            case VALUE_NUMBER_INT ->
                parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                        ? parser.getBigIntegerValue()
                        : (Object) parser.getLongValue();
            case VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
            case VALUE_TRUE -> true;
            case VALUE_FALSE -> false;
            case START_OBJECT -> object(depth, path);
            case START_ARRAY -> array(depth, path);
            default -> Json.NULL;
        };
    }

    private Fields object(int depth, String path) throws IOException {
        String[] names = new String[10];
        Object[] values = new Object[10];
        Set<String> many = null;
        int size = 0;
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            if (size == Fields.SCANNED) {
                many = new HashSet<>(Arrays.asList(names).subList(0, size));
            }
            if (many == null ? contains(names, size, name) : !many.add(name)) {
                throw new JsonParseException(parser, "the key " + Text.quote(name) + " appears twice");
            }
            if (size == names.length) {
                names = Arrays.copyOf(names, size * 2);
                values = Arrays.copyOf(values, size * 2);
            }
            names[size] = name;
            values[size++] = value(parser.nextToken(), depth + 1, lines == null ? path : path + "." + name);
        }
        String[] exactNames = new String[size];
        System.arraycopy(names, 0, exactNames, 0, size);
        return new Fields(exactNames, Arrays.copyOf(values, size));
    }

    private static boolean contains(String[] names, int size, String name) {
        for (int i = 0; i < size; i++) {
            if (names[i].length() == name.length() && names[i].equals(name)) {
                return true;
            }
        }
        return false;
    }

    private List<Object> array(int depth, String path) throws IOException {
        List<Object> elements = new ArrayList<>();
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            elements.add(value(token, depth + 1, lines == null ? path : path + "[" + elements.size() + "]"));
        }
        return Collections.unmodifiableList(elements);
    }
}
