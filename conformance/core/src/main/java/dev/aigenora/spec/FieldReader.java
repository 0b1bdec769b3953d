package dev.aigenora.spec;

import dev.aigenora.wire.Fields;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads the declaration of a field in each of the places where one can stand. */
enum FieldReader {
    MESSAGE(EnumSet.range(Kind.INTEGER, Kind.JSON)),
    ELEMENT(EnumSet.range(Kind.INTEGER, Kind.CIPHERTEXT)),
    PARAMETER(EnumSet.of(Kind.INTEGER, Kind.BOOLEAN, Kind.ENUM, Kind.TEXT, Kind.ID, Kind.TABLE)),
    COLUMN(EnumSet.of(Kind.INTEGER, Kind.BOOLEAN, Kind.ENUM, Kind.OBJECT));

    private static final String FOR_STRINGS =
            "use enum for a fixed set, id for a name, hash or nonce for machine values, or text in a chat";
    private static final String FOR_FLOATS = "use integer with min and max, in a smaller unit if need be";
    private static final Map<String, String> FREE_TYPES = Map.of(
            "string",
            FOR_STRINGS,
            "str",
            FOR_STRINGS,
            "float",
            FOR_FLOATS,
            "double",
            FOR_FLOATS,
            "number",
            FOR_FLOATS,
            "decimal",
            FOR_FLOATS);

    @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list.
    private final List<String> typeNames;

    FieldReader(Set<Kind> kinds) {
        this.typeNames = kinds.stream().map(Kind::toString).toList();
    }

    /** The fields of an object of declarations, less those that are too broken to use. */
    List<Field> readAll(Node declarations) {
        List<Field> fields = new ArrayList<>();
        for (String name : declarations.object().names()) {
            read(name, declarations.get(name)).ifPresent(fields::add);
        }
        return List.copyOf(fields);
    }

    private Optional<Field> read(String name, Node node) {
        if (!(node.value() instanceof Fields)) {
            node.malformed("must be an object such as {\"type\": \"integer\"}");
            return Optional.empty();
        }
        Node type = node.get("type").required();
        if (type.value() instanceof String free && FREE_TYPES.containsKey(free)) {
            type.report(Problem.Category.FREE_STRING, free + " is not allowed; " + FREE_TYPES.get(free));
            return Optional.empty();
        }
        String typeName = type.oneOf(typeNames, "");
        if (typeName.isEmpty()) {
            return Optional.empty();
        }
        Kind kind = Kind.valueOf(typeName.toUpperCase(Locale.ROOT));
        List<Field> parts = parts(kind, node);
        if (kind == Kind.ARRAY && parts.isEmpty()) {
            return Optional.empty();
        }
        boolean bounded = kind == Kind.INTEGER || kind == Kind.ARRAY;
        String suffix = kind == Kind.ARRAY ? "_items" : "";
        BigInteger min = bounded ? node.get("min" + suffix).integer() : null;
        BigInteger max = bounded ? node.get("max" + suffix).integer() : null;
        if (min != null && max != null && min.compareTo(max) > 0) {
            node.malformed("the range is empty: the minimum " + min + " is above the maximum " + max);
        } else if (kind == Kind.ARRAY && max != null && max.signum() < 0) {
            node.malformed("the range is empty: max_items is negative");
        }
        boolean required = node.get("required").bool(this == COLUMN);
        return Optional.of(new Field(name, kind, required, min, max, values(kind, node), maxBytes(kind, node), parts));
    }

    private static List<Field> parts(Kind kind, Node node) {
        if (kind == Kind.ARRAY) {
            return ELEMENT.read("an element", node.get("items")).stream().toList();
        } else if (kind != Kind.TABLE && kind != Kind.OBJECT) {
            return List.of();
        }
        Node tree = node.get(kind == Kind.TABLE ? "columns" : "fields").required();
        if (kind == Kind.TABLE && Fields.EMPTY.equals(tree.value())) {
            tree.malformed("is empty");
        }
        return COLUMN.readAll(tree);
    }

    private static Set<String> values(Kind kind, Node node) {
        Set<String> values = new LinkedHashSet<>();
        if (kind == Kind.JSON) {
            values.add(node.get("container").oneOf(List.of("any", "object", "array"), "any"));
            values.remove("any");
        } else if (kind == Kind.ENUM) {
            Node list = node.get("values").required();
            list.elements().forEach(element -> values.add(element.required().text("")));
            if (List.of().equals(list.value())) {
                list.malformed("is empty, so no value is valid");
            }
        }
        return Collections.unmodifiableSet(values);
    }

    private static int maxBytes(Kind kind, Node node) {
        return switch (kind) {
            case TEXT -> node.get("max_length").size(0, 2000);
            case OT_BLOB -> node.get("max_length").size(0, 16_384);
            case CIPHERTEXT -> node.get("max_length").size(2, 512);
            case ARRAY -> node.get("max_total_bytes").size(0, 262_144);
            case JSON -> node.get("max_total_bytes").size(1, 1 << 20);
            default -> 0;
        };
    }
}
