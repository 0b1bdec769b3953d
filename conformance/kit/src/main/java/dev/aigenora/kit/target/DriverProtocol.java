package dev.aigenora.kit.target;

import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Refusal;
import java.util.ArrayList;
import java.util.List;

/** The JSON of a driver's replies, in both directions. */
public final class DriverProtocol {
    /** The longest request or reply: a few whole frames, escaped. */
    static final int MAX_LINE_BYTES = 3 * Line.MAX_BYTES;

    /** The line before each reply of our own driver, when the kit has started it. */
    static final Line MARK = Line.of("\u001e");

    private DriverProtocol() {}

    /**
     * Reads a reply, and notes the choices that it offers.
     *
     * @throws Refusal if the line is no reply
     */
    public static Reply read(Line line, Steering steering) {
        Fields json = line.object();
        for (String name : json.names()) {
            json = Json.NULL.equals(json.find(name)) && json.size() < 100 ? json.without(name) : json;
        }
        List<Line> send = new ArrayList<>();
        for (String text : strings(json, "send")) {
            Refusal.require(text.indexOf('\n') < 0, "a line in send contains a newline");
            send.add(Line.of(text));
        }
        if (json.has("choices")) {
            json.list("choices", Fields.class).forEach(steering::note);
        }
        return new Reply(
                send,
                json.constant("state", State.class),
                json.has("outcome") ? json.constant("outcome", Outcome.class) : Outcome.NONE,
                json.has("detail") ? json.get("detail").toString() : "",
                strings(json, "shown"),
                json.has("withheld") ? Line.of(json.text("withheld")) : null,
                json.has("revision") ? json.longInteger("revision") : 0);
    }

    static Fields write(Reply reply, List<Choice> choices) {
        Fields json = Fields.EMPTY
                .with("send", reply.send().stream().map(Line::toString).toList())
                .with("state", reply.state())
                .with("outcome", reply.outcome() == Outcome.NONE ? Json.NULL : reply.outcome())
                .with("detail", reply.detail().isEmpty() ? Json.NULL : reply.detail())
                .with("shown", reply.shown())
                .with("revision", reply.revision())
                .with("choices", choices.stream().map(Choice::toJson).toList());
        return reply.withheld() == null
                ? json
                : json.with("withheld", reply.withheld().toString());
    }

    private static List<String> strings(Fields json, String name) {
        return json.has(name) ? json.list(name, String.class) : List.of();
    }
}
