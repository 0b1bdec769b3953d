package dev.aigenora.kit.scenario;

import dev.aigenora.wire.Role;

/** An edit of the nth frame, from 0, that a side sends with an action. It does nothing if that frame never comes. */
public record Fault(Role from, String action, int nth, Edit edit) {
    /** The same edit of another frame of this kind. */
    public Fault at(int other) {
        return new Fault(from, action, other, edit);
    }
}
