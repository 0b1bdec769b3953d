package dev.aigenora.kit.stored;

import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Text;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says why JSON does not fit a record, in the file's own terms and without the names of classes. */
final class Misfit {
    private Misfit() {}

    static String describe(JsonMappingException e, Fields root) {
        StringBuilder path = new StringBuilder("$");
        Object value = root;
        for (JsonMappingException.Reference step : e.getPath()) {
            String key = step.getFieldName();
            path.append(key == null ? "[" + step.getIndex() + "]" : "." + Text.printable(Text.clip(key, 70)));
            value = key != null && value instanceof Fields fields
                    ? fields.find(key)
                    : value instanceof List<?> elements && step.getIndex() >= 0 ? elements.get(step.getIndex()) : null;
        }
        if (e.getCause() instanceof Refusal refusal) {
            return (e.getPath().isEmpty() ? "" : path + ": ") + refusal.detail();
        } else if (e instanceof UnrecognizedPropertyException unknown) {
            List<String> known = unknown.getKnownPropertyIds().stream()
                    .map(Object::toString)
                    .sorted()
                    .toList();
            return path + ": there is no such key." + Text.suggest(unknown.getPropertyName(), known);
        } else if (value == null) {
            return path + " is missing";
        }
        Class<?> wanted = e instanceof MismatchedInputException mismatch ? mismatch.getTargetType() : null;
        return path + " is " + Text.quote(value)
                + (wanted == null ? ", which does not fit there" : ", not " + name(wanted));
    }

    private static String name(Class<?> type) {
        if (type.isEnum()) {
            return Stream.of(type.getEnumConstants())
                    .map(constant -> Json.value(constant).toString())
                    .collect(Collectors.joining(" or "));
        } else if (type == boolean.class || type == Boolean.class) {
            return "true or false";
        } else if (type.isPrimitive() || Number.class.isAssignableFrom(type)) {
            return "a whole number";
        }
        return type == String.class ? "a string" : Collection.class.isAssignableFrom(type) ? "an array" : "an object";
    }
}
