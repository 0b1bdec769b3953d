package dev.aigenora.kit.crossplay;

import dev.aigenora.kit.scenario.Values;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Schema;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The differences between two specs, each with the side that it can break. */
public final class SpecChanges {
    private SpecChanges() {}

    /** What one side may send under its spec that the other's refuses. */
    public static List<String> sentBy(String sender, Spec its, String receiver, Spec theirs) {
        Set<String> changes = new LinkedHashSet<>();
        for (Schema schema : its.schemas()) {
            for (Role role : schema.senders()) {
                String who = schema.senders().size() == 1 ? " as the " + role.peer() : "";
                for (String action : schema.actions()) {
                    Schema other = theirs.schema(role, action);
                    Stream<String> refused =
                            other == null ? Stream.of("the message " + action) : fields(action, schema, other);
                    refused.forEach(what ->
                            changes.add(receiver + who + " refuses " + what + ", which " + sender + " may send."));
                }
            }
        }
        return List.copyOf(changes);
    }

    private static Stream<String> fields(String action, Schema sent, Schema taken) {
        Stream<String> extra = sent.fields().stream()
                .filter(field -> !field.name().equals("action"))
                .flatMap(field -> {
                    Field other = taken.field(field.name());
                    return other == null
                            ? Stream.of("the field " + action + "." + field.name())
                            : Values.valid(field, List.of()).stream()
                                    .filter(value -> !other.accepts(value))
                                    .limit(1)
                                    .map(value -> action + "." + field.name() + "=" + Text.quote(value));
                });
        Stream<String> missing = taken.fields().stream()
                .filter(field -> field.required() && !field.name().equals("action"))
                .filter(field -> Optional.ofNullable(sent.field(field.name()))
                        .filter(Field::required)
                        .isEmpty())
                .map(field -> action + " without " + field.name());
        return Stream.concat(extra, missing);
    }
}
