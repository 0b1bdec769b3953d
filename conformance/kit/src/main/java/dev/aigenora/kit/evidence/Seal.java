package dev.aigenora.kit.evidence;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.scenario.SealForm;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.Set;

/**
 * One way in which a side opens a commitment.
 *
 * @param valueField empty if the kit has not found how the hash is made
 * @param hashes the fields that carry the hashes which it opens
 */
public record Seal(
        Role from, String openAction, String valueField, String nonceField, SealForm form, Set<Slot> hashes) {
    /** Whether the kit can work the hash out from an opening. */
    public boolean isKnown() {
        return !valueField.isEmpty();
    }

    public boolean opens(Frame frame) {
        Message message = frame.message();
        return frame.from() == from
                && frame.isValid()
                && message.is(openAction)
                && message.has(nonceField)
                && (!isKnown() || message.has(valueField));
    }

    /** The hash that an opening frame of a known seal stands for. */
    public String hashOf(Frame opening) {
        return form.hash(opening.message().get(valueField), opening.message().text(nonceField));
    }
}
