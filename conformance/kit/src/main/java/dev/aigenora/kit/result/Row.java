package dev.aigenora.kit.result;

import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One line of a transcript as people read it.
 *
 * @param side who sent the frame, or to whom the event happened
 * @param content a frame's message, a frame's raw line if it is not a JSON object, or null for an event
 * @param text what happened, for an event
 * @param altered whether the kit changed or made up the frame
 * @param note a remark for the margin
 */
public record Row(Role side, @Nullable Object content, String text, boolean altered, String note) {
    /** A frame as it was on the wire. */
    public static Row of(Role from, Line line) {
        // From the bytes, since hooks can build a message that is no JSON, with NaN in it.
        Optional<Message> message = Line.of(line.toString()).message();
        return new Row(from, message.isPresent() ? message.get() : line.toString(), "", false, "");
    }

    /** Something other than a frame. */
    public static Row event(Role side, String text) {
        return new Row(side, null, text, false, "");
    }

    public Row noted(boolean byKit, String remark) {
        return new Row(
                side, content, text, byKit, note.isEmpty() || remark.isEmpty() ? note + remark : note + "; " + remark);
    }

    public boolean isFrame() {
        return content != null;
    }

    /** The action, or the empty string. It is safe to print. */
    public String action() {
        return content instanceof Fields fields
                ? Text.printable(Text.clip(Message.of(fields).action(), 30))
                : "";
    }

    /** The rest of the row in a few words. It is safe to print. */
    public String brief() {
        if (content instanceof Fields fields) {
            return Text.pairs(action().isEmpty() ? fields : fields.without("action"));
        }
        return Text.printable(Text.clip(content == null ? text : content.toString(), content == null ? 300 : 120));
    }

    static Row from(Fields json) {
        Formats.allowOnly(json, "from", "message", "line", "side", "event", "altered");
        boolean altered = json.has("altered") && json.bool("altered");
        if (json.has("event")) {
            return new Row(json.constant("side", Role.class), null, json.text("event"), altered, json.text("note", ""));
        }
        Object content = json.has("line") ? json.text("line") : json.object("message");
        return new Row(json.constant("from", Role.class), content, "", altered, json.text("note", ""));
    }

    Fields toJson() {
        Fields json = content == null
                ? Fields.EMPTY.with("side", side).with("event", text)
                : Fields.EMPTY.with("from", side).with(content instanceof Fields ? "message" : "line", content);
        json = altered ? json.with("altered", true) : json;
        return note.isEmpty() ? json : json.with("note", note);
    }
}
