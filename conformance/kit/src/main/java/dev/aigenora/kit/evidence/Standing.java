package dev.aigenora.kit.evidence;

import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.wire.Role;
import org.jspecify.annotations.Nullable;

/**
 * What is known about frames that honest play did not produce, and that one side was given.
 *
 * @param at the event that shows how the side took them
 * @param cause what is wrong with them, unless the side refused them or they are known to be honest
 * @param what completes "The host ...", if there is a cause
 */
public record Standing(
        Role side,
        Topic topic,
        Basis basis,
        int at,
        @Nullable Cause cause,
        String what) {
    /** The evidence, from the side's own refusal to none at all. */
    public enum Basis {
        REFUSED,
        REFERENCE_REFUSES,
        REFERENCE_TAKES,
        /** The sender can choose to send them. */
        SENDER_CHOOSES,
        /** The sender sends them under other secrets, chance or private options. */
        SENDER_MIGHT,
        NONE
    }

    static Standing sound(Role side, Topic topic, Basis basis) {
        return new Standing(side, topic, basis, 0, null, "");
    }
}
