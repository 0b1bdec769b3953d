package dev.aigenora.engine;

import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Schema;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Words a refusal as the {@code error} message that the spec gives a side, if it gives one that can be filled in. */
final class ErrorMessage {
    private static final List<String> GENERAL_REASONS = List.of("invalid_message", "unexpected_action", "aborted");

    private ErrorMessage() {}

    static Optional<Message> of(Spec spec, Role sender, Refusal refusal, Fields position) {
        Schema schema = spec.schema(sender, "error");
        if (schema == null) {
            return Optional.empty();
        }
        Message error = Message.of("error");
        for (Field field : schema.fields()) {
            if (position.has(field.name())) {
                error = error.with(field.name(), position.get(field.name()));
            } else if (field.kind() == Kind.ENUM && !field.name().equals("action")) {
                error = error.with(field.name(), reason(field.values(), refusal.reason()));
            }
        }
        return spec.problem(sender, error) == null ? Optional.of(error) : Optional.empty();
    }

    private static String reason(Set<String> allowed, String wanted) {
        if (allowed.contains(wanted)) {
            return wanted;
        }
        for (String general : GENERAL_REASONS) {
            if (allowed.contains(general)) {
                return general;
            }
        }
        return allowed.iterator().next();
    }
}
