package dev.aigenora.kit.learn;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;

/** How one side commits: the frame and field of its hash, and those of the value and nonce that open it. */
public record Seal(
        Role from, String commitAction, String hashField, String openAction, String valueField, String nonceField) {
    public boolean commits(Frame frame) {
        return frame.from() == from
                && frame.isValid()
                && frame.message().is(commitAction)
                && frame.message().has(hashField);
    }

    public boolean opens(Frame frame) {
        Message message = frame.message();
        return frame.from() == from
                && frame.isValid()
                && message.is(openAction)
                && message.has(valueField)
                && message.has(nonceField);
    }

    /** The hash that an opening frame stands for. */
    public String hashOf(Frame opening) {
        return Commitment.of(
                        opening.message().get(valueField), opening.message().text(nonceField))
                .hash();
    }
}
