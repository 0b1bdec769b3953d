package dev.aigenora.spec;

import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Reads a spec's {@code messages}, and indexes them by sender and action. */
final class MessageReader {
    static final List<String> DIRECTIONS = List.of("host_to_guest", "guest_to_host", "both");

    final List<Schema> schemas = new ArrayList<>();
    final Map<String, Schema> fromHost = new HashMap<>();
    final Map<String, Schema> fromGuest = new HashMap<>();
    final IdentityHashMap<Schema, Node> places = new IdentityHashMap<>();

    /** Takes the names of the fields that may be text. */
    MessageReader(Node messages, Predicate<String> mayBeText) {
        if (List.of().equals(messages.required().value())) {
            messages.malformed("is empty");
        }
        for (Node message : messages.elements()) {
            if (message.value() instanceof Fields) {
                read(message, mayBeText);
            } else {
                message.malformed("must be an object with a name, a direction and fields");
            }
        }
    }

    static Set<Role> senders(String direction) {
        return Collections.unmodifiableSet(
                switch (direction) {
                    case "host_to_guest" -> EnumSet.of(Role.HOST);
                    case "guest_to_host" -> EnumSet.of(Role.GUEST);
                    default -> EnumSet.allOf(Role.class);
                });
    }

    private void read(Node message, Predicate<String> mayBeText) {
        Node declared = message.get("fields");
        List<Field> fields = FieldReader.MESSAGE.readAll(declared.required());
        Set<String> actions = Set.of();
        for (Field field : fields) {
            Field scalar = field.kind() == Kind.ARRAY ? field.parts().get(0) : field;
            if (field.name().equals("action") && field.kind() == Kind.ENUM) {
                actions = field.values();
            } else if (field.name().equals("action")) {
                declared.get("action").malformed("must be an enum");
            } else if (field.name().equals("_sys") && (field.accepts("ping") || field.accepts("pong"))) {
                declared.get("_sys").malformed("marks a heartbeat, so this message would never arrive");
            } else if (scalar.kind() == Kind.TEXT && !mayBeText.test(field.name())) {
                declared.get(field.name())
                        .report(Problem.Category.TEXT_OUTSIDE_CHAT, "is text, but the protocol's type is not chat");
            }
        }
        if (declared.value() instanceof Fields) {
            declared.get("action").required();
        }
        String direction = message.get("direction").required().oneOf(DIRECTIONS, "both");
        String name = message.get("name").text(actions.stream().findFirst().orElse(""));
        Schema schema = new Schema(name, senders(direction), actions, fields);
        schemas.add(schema);
        places.put(schema, message);
        for (String action : actions) {
            Schema other = null;
            for (Role sender : schema.senders()) {
                Schema earlier = (sender == Role.HOST ? fromHost : fromGuest).putIfAbsent(action, schema);
                other = earlier == null ? other : earlier;
            }
            if (other != null) {
                declared.get("action")
                        .malformed("the action " + Text.quote(action) + " is ambiguous: the message "
                                + Text.quote(other.name()) + " has it in the same direction");
            }
        }
    }
}
