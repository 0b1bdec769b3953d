package dev.aigenora.kit.evidence;

import dev.aigenora.kit.match.Slot;
import dev.aigenora.wire.Role;

/** What sort of thing is wrong with a frame. It picks the rule that a finding is filed under, and never a verdict. */
public enum Topic {
    ORDER,
    ENDING,
    COUNTER,
    SEAL,
    RESULT,
    MOVE;

    /** The topic of a field, or of a whole frame if the slot has none. */
    static Topic of(Slot slot, boolean ends, Habits habits) {
        Seal seal = habits.seals().covering(slot);
        if (slot.field().isEmpty()) {
            return ends ? ENDING : ORDER;
        } else if (seal != null) {
            return slot.field().equals(seal.valueField()) ? MOVE : SEAL;
        } else if (habits.isOnlyInHandshake(slot) || habits.decisions().carries(slot)) {
            return MOVE;
        } else if (habits.echoes().counts(slot)) {
            return COUNTER;
        }
        // Without a sight of its choices, what a guest sends is taken for moves and what a host sends for results.
        return !habits.decisions().areOffered(slot.from())
                        && slot.from() == Role.GUEST
                        && !habits.echoes().follows(slot)
                ? MOVE
                : RESULT;
    }
}
