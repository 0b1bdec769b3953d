package dev.aigenora.spec;

import dev.aigenora.wire.Role;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a spec's {@code messages}.
 *
 * @param senders who may send it
 * @param actions the actions that it stands for
 */
public record Schema(String name, Set<Role> senders, Set<String> actions, List<Field> fields) {
    /** The field with this name, or null. */
    public @Nullable Field field(String fieldName) {
        for (Field field : fields) {
            if (field.name().equals(fieldName)) {
                return field;
            }
        }
        return null;
    }
}
