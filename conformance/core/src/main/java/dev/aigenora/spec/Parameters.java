package dev.aigenora.spec;

import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Text;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The options that a spec declares.
 *
 * @param fields the declarations, by name
 * @param defaults each parameter's default value, where it has one
 * @param profiles named sets of options, from the spec's {@code profiles}
 */
public record Parameters(Map<String, Field> fields, Fields defaults, Map<String, Fields> profiles) {
    static Parameters read(Node root) {
        Map<String, Field> fields = new LinkedHashMap<>();
        Map<String, Object> defaults = new LinkedHashMap<>();
        for (Field field : FieldReader.PARAMETER.readAll(root.get("parameters"))) {
            fields.put(field.name(), field);
            Node given = root.get("parameters").get(field.name()).get("default");
            if (isValid(field, given)) {
                defaults.put(field.name(), given.value());
            }
        }
        Map<String, Fields> profiles = new LinkedHashMap<>();
        for (String name : root.get("profiles").object().names()) {
            Node profile = root.get("profiles").get(name);
            profile = profile.get("options").value() instanceof Fields ? profile.get("options") : profile;
            Fields options = profile.object();
            profiles.put(name, options);
            for (String option : options.names()) {
                if (fields.containsKey(option)) {
                    isValid(fields.get(option), profile.get(option));
                }
            }
        }
        return new Parameters(
                Collections.unmodifiableMap(fields), Fields.from(defaults), Collections.unmodifiableMap(profiles));
    }

    private static boolean isValid(Field field, Node node) {
        String problem = node.value() == null ? null : field.problem(node.value());
        if (problem != null) {
            node.malformed(problem);
        }
        return node.value() != null && problem == null;
    }

    /** Why the options are invalid, naming the allowed range; null if they are valid. Undeclared ones always are. */
    public @Nullable String problem(Fields options) {
        for (int i = 0; i < options.size(); i++) {
            Field field = fields.get(options.nameAt(i));
            if (field != null && !field.accepts(options.valueAt(i))) {
                return field.problem(options.valueAt(i));
            }
        }
        return null;
    }

    /** A warning for each undeclared option, with the parameter that was probably meant. */
    public List<String> warnings(Fields options) {
        return options.names().stream()
                .filter(name -> !fields.containsKey(name))
                .map(name -> "The spec declares no option " + Text.quote(name) + ", so it is only display data."
                        + Text.suggest(name, fields.keySet()))
                .toList();
    }

    /**
     * The options of a profile.
     *
     * @throws BadInput with the known names, if there is no such profile
     */
    public Fields profile(String name) {
        Fields options = profiles.get(name);
        if (options == null) {
            throw new BadInput("There is no profile " + Text.quote(name) + "; the spec has "
                    + (profiles.isEmpty() ? "none" : Text.printable(String.join(", ", profiles.keySet()))) + "."
                    + Text.suggest(name, profiles.keySet()));
        }
        return options;
    }
}
