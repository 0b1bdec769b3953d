package dev.aigenora.kit.result;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Refusal;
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

    /** A row as a file has it: a frame {@code from} a side, as a message or a raw line, or a {@code side}'s event. */
    record Saved(
            Optional<Role> from,
            Optional<Fields> message,
            Optional<String> line,
            Optional<Role> side,
            Optional<String> event,
            Optional<Boolean> altered,
            Optional<String> note) {}

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Row from(Saved saved) {
        Optional<Object> content = saved.line().map(Object.class::cast).or(saved::message);
        Optional<Role> side = saved.event().isPresent() ? saved.side() : saved.from();
        Refusal.require(
                side.isPresent() && content.isPresent() != saved.event().isPresent(),
                "a row needs from and a message, or side and an event");
        return new Row(
                side.orElseThrow(),
                content.orElse(null),
                saved.event().orElse(""),
                saved.altered().orElse(false),
                saved.note().orElse(""));
    }

    @JsonValue
    Saved saved() {
        return new Saved(
                isFrame() ? Optional.of(side) : Optional.empty(),
                content instanceof Fields message ? Optional.of(message) : Optional.empty(),
                content instanceof String line ? Optional.of(line) : Optional.empty(),
                isFrame() ? Optional.empty() : Optional.of(side),
                isFrame() ? Optional.empty() : Optional.of(text),
                altered ? Optional.of(true) : Optional.empty(),
                note.isEmpty() ? Optional.empty() : Optional.of(note));
    }
}
