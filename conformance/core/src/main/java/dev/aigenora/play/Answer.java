package dev.aigenora.play;

import dev.aigenora.hooks.Decision;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Text;
import java.util.List;
import java.util.Locale;

/** Reads the move that a person typed or a script printed. */
final class Answer {
    private Answer() {}

    /** The move that a bare word, a JSON value, or an object such as {@code {"bid":3}} names. It may be illegal. */
    static Object read(String text, Decision<?> decision) {
        String word = text.strip();
        for (String spelling : List.of(word, word.toLowerCase(Locale.ROOT))) {
            if (decision.moves().find(spelling).isPresent()) {
                return spelling;
            }
        }
        try {
            Object value = Line.of("{\"move\":" + word + "}").object().get("move");
            boolean wrapped =
                    value instanceof Fields && decision.moves().find(value).isEmpty();
            return wrapped ? named((Fields) value, decision, "move") : value;
        } catch (Refusal notJson) {
            return word;
        }
    }

    /** The field that has the decision's name, or else the one with the general name. */
    static Object named(Fields fields, Decision<?> decision, String general) {
        return fields.get(fields.has(decision.name()) ? decision.name() : general);
    }

    /** Refuses an illegal move, naming the legal ones. */
    static Object requireLegal(Object move, Decision<?> decision) {
        return decision.moves()
                .find(move)
                .orElseThrow(() -> new Refusal(
                        "illegal_move",
                        Text.quote(move) + " is not a legal " + decision.name() + " (" + legal(decision) + ")"));
    }

    static String legal(Decision<?> decision) {
        return Text.clip(decision.moves().toString(), 400);
    }
}
