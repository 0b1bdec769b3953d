package dev.aigenora.spec;

import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Text;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place in a spec. Asking it for the wrong type notes a problem and gives an empty answer, so reading goes on. */
record Node(
        Document document,
        List<Problem> problems,
        String path,
        @Nullable Object value) {
    Node get(String name) {
        return new Node(document, problems, path + "." + name, value instanceof Fields f ? f.find(name) : null);
    }

    boolean isPresent() {
        return value != null && !Json.NULL.equals(value);
    }

    /** Notes a problem if nothing is here. */
    Node required() {
        if (!isPresent()) {
            malformed("is missing");
        }
        return this;
    }

    Fields object() {
        return as(Fields.class, "an object", Fields.EMPTY);
    }

    String text(String fallback) {
        return as(String.class, "a string", fallback);
    }

    boolean bool(boolean fallback) {
        return as(Boolean.class, "true or false", fallback);
    }

    @Nullable
    BigInteger integer() {
        if (value instanceof Long || value instanceof BigInteger) {
            return new BigInteger(value.toString());
        } else if (value != null) {
            malformed("is " + Text.quote(value) + ", not an integer");
        }
        return null;
    }

    /** A size or count, capped at what an {@code int} holds. */
    int size(int least, int fallback) {
        BigInteger size = integer();
        if (size != null && size.compareTo(BigInteger.valueOf(least)) < 0) {
            malformed("is " + size + ", but must be at least " + least);
            return fallback;
        }
        return size == null
                ? fallback
                : size.min(BigInteger.valueOf(Integer.MAX_VALUE)).intValue();
    }

    List<Node> elements() {
        List<?> list = as(List.class, "an array", List.of());
        List<Node> nodes = new ArrayList<>();
        for (Object element : list) {
            nodes.add(new Node(document, problems, path + "[" + nodes.size() + "]", element));
        }
        return nodes;
    }

    /** The string here if it is one of the choices, or else the fallback. */
    String oneOf(Collection<String> choices, String fallback) {
        String text = text(fallback);
        if (value instanceof String && !choices.contains(text)) {
            malformed("is " + Text.quote(text) + ", not one of " + String.join(", ", choices) + "."
                    + Text.suggest(text, choices));
            return fallback;
        }
        return text;
    }

    void malformed(String cause) {
        report(Problem.Category.MALFORMED, cause);
    }

    void report(Problem.Category category, String cause) {
        problems.add(new Problem(category, document.name(), document.line(path), path, cause));
    }

    private <T> T as(Class<T> type, String expected, T fallback) {
        if (value == null || !isPresent()) {
            return fallback;
        } else if (!type.isInstance(value)) {
            malformed("is " + Text.quote(value) + ", not " + expected);
            return fallback;
        }
        return type.cast(value);
    }
}
