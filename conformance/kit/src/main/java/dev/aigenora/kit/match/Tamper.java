package dev.aigenora.kit.match;

import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The first frame of a match that the kit altered or added.
 *
 * @param at the index of the event
 * @param original what it stands in for; null if it was added
 * @param changed the fields that differ, if both are valid and of one action
 */
public record Tamper(
        int at,
        Event event,
        Edit edit,
        Frame frame,
        @Nullable Frame original,
        List<String> changed) {
    static Tamper of(int at, Event event, Edit edit, Frame frame) {
        Frame original = event.original();
        List<String> changed = new ArrayList<>(1);
        if (original != null && frame.isValid() && frame.action().equals(original.action())) {
            Message now = frame.message();
            for (int i = 0; i < now.size(); i++) {
                if (!now.valueAt(i).equals(original.message().find(now.nameAt(i)))) {
                    changed.add(now.nameAt(i));
                }
            }
        }
        return new Tamper(at, event, edit, frame, original, changed);
    }

    /** The side that was given the frame. */
    public Role victim() {
        return event.to();
    }

    /** Whether a valid frame stands in for one with another action. */
    public boolean changesKind() {
        return original != null && frame.isValid() && !frame.action().equals(original.action());
    }

    /** A field as it was and as it was delivered, for a message. */
    public String contrast(String field) {
        Object was = original == null ? null : original.message().find(field);
        return field + "=" + Text.quote(frame.message().get(field))
                + (was == null ? "" : " in place of " + Text.quote(was));
    }
}
