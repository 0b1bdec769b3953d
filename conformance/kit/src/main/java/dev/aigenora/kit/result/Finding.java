package dev.aigenora.kit.result;

import dev.aigenora.wire.Role;
import java.util.Optional;

/**
 * One fault.
 *
 * @param role the side at fault; empty for a fault of the spec
 * @param kind tells different faults under one rule apart
 * @param summary what happened, in one or more lines
 * @param recording the match that shows it; empty for a fault of the spec
 */
public record Finding(
        String rule, Optional<Role> role, String kind, String summary, String fix, Optional<Recording> recording) {
    /** The kind of a fault that the target takes over from the client. */
    public static final String INHERITED = "inherited";

    /** Findings with one key are the same fault. */
    public String key() {
        return key(role, kind);
    }

    public static String key(Optional<Role> role, String kind) {
        return role.map(Role::toString).orElse("") + " " + kind;
    }

    /** Whether the fault is in the Python client's engine, where no hook can prevent it. */
    public boolean isInherited() {
        return kind.equals(INHERITED);
    }
}
