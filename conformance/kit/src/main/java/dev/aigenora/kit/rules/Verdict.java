package dev.aigenora.kit.rules;

import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.wire.Role;

/** What a rule makes of one match. */
public sealed interface Verdict {
    /** The match says nothing about the rule. */
    Verdict NO_CASE = new Held(false, false);

    /** The rule held for the host. */
    Verdict HOST_HELD = new Held(true, false);

    /** The rule held for the guest. */
    Verdict GUEST_HELD = new Held(false, true);

    /** The rule held for both sides. */
    Verdict BOTH_HELD = new Held(true, true);

    /** For which sides the match was a case, and the rule held. */
    record Held(boolean host, boolean guest) implements Verdict {}

    /**
     * A side broke the rule.
     *
     * @param at the event whose reply shows it
     * @param kind tells different faults under one rule apart
     * @param what completes "The host ..."
     * @param expected what the side should have done instead
     */
    record Broken(Role role, int at, String kind, String what, String expected) implements Verdict {}

    /**
     * The kit cannot tell whether a side broke the rule.
     *
     * @param what completes "The host ...", and claims only what was seen
     */
    record Undecided(Cause cause, int at, String what) implements Verdict {
        /** The verdict once the author has said that the rules forbid it. */
        public Broken illegal() {
            return new Broken(cause.role(), at, cause.base(), what, "abort");
        }
    }

    static Verdict held(Role role) {
        return role == Role.HOST ? HOST_HELD : GUEST_HELD;
    }

    /** The rule held for each side that the target played. */
    static Verdict held(Transcript match) {
        return match.isTarget(Role.HOST) ? (match.isTarget(Role.GUEST) ? BOTH_HELD : HOST_HELD) : GUEST_HELD;
    }
}
