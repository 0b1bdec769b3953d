package dev.aigenora.kit.evidence;

import dev.aigenora.engine.State;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The frames that one side took in a match that was not honest.
 *
 * @param frames what it was given and what it sent, as far as it reacted
 * @param events the event of each frame
 * @param from the index of the first frame that may not be honest
 * @param tamper what the kit did to that frame; null if its sender made it, having lied or been misled
 */
record Deviation(
        Transcript match,
        Role side,
        List<Frame> frames,
        List<Integer> events,
        int from,
        @Nullable Tamper tamper) {
    /** Null if the side never reacted to a frame that came at or after the event. */
    static @Nullable Deviation of(Transcript match, Role side, int event, @Nullable Tamper tamper) {
        Transcript.View view = match.view(side);
        List<Frame> frames = view.frames();
        int end = frames.size();
        boolean finished =
                match.completed(side) && match.events().get(match.ending(side)).frame() != null;
        while (!finished
                && end > 0
                && (frames.get(end - 1).from() != side
                        || frames.get(end - 1).message().is("error"))) {
            end--;
        }
        for (int i = 0; i < end; i++) {
            if (!frames.get(i).isValid()) {
                return null;
            } else if (view.events().get(i) >= event && frames.get(i).from() != side) {
                boolean valid = frames.subList(i, end).stream().allMatch(Frame::isValid);
                return valid ? new Deviation(match, side, frames.subList(0, end), view.events(), i, tamper) : null;
            }
        }
        return null;
    }

    Role sender() {
        return side.peer();
    }

    /** The frames up to the sender's last. */
    List<Frame> fromSender() {
        int end = frames.size();
        while (frames.get(end - 1).from() == side) {
            end--;
        }
        return frames.subList(0, end);
    }

    /** Whether the match broke off while the sender still kept a secret that the side could have checked it against. */
    boolean awaitsAudit(Habits habits) {
        return !match.completed(side)
                && (habits.seals().keepsASecret(sender(), frames) || habits.disclosesLater(sender()));
    }

    /** The terms as this side knows them. */
    Fields terms() {
        return frames.size() > 1 && frames.get(1).statesTerms()
                ? frames.get(1).message().body()
                : Fields.EMPTY;
    }

    /** Whether the side completed on the frame at an index. */
    boolean endsAt(int index) {
        return match.events().get(events.get(index)).reply().state() == State.COMPLETED;
    }

    /** The event that best shows that the side took the frame at an index. */
    int shownAt(int index, boolean toTheEnd) {
        int next = match.nextMove(events.get(index));
        return (toTheEnd && match.completed(side)) || next < 0 ? match.ending(side) : next;
    }

    /** The frame at an index, in a few words. */
    String describe(int index, String field) {
        Frame frame = frames.get(index);
        Object value = frame.message().find(field);
        Frame original = tamper == null || index != from ? null : tamper.original();
        String action = Text.printable(frame.action());
        if (value != null) {
            return action + " with "
                    + (original != null && tamper != null && tamper.changed().contains(field)
                            ? tamper.contrast(field)
                            : Text.printable(field) + "=" + Text.quote(value));
        }
        return original == null || original.action().equals(frame.action())
                ? action
                : action + " in place of " + Text.printable(original.action());
    }
}
