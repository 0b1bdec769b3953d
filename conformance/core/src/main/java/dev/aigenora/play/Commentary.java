package dev.aigenora.play;

import dev.aigenora.engine.Reply;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.EnumMap;
import java.util.Map;
import java.util.StringJoiner;

/** Tells a match to a person, from the spec alone: terms, moves, results and the ending. */
final class Commentary {
    private final Spec spec;
    private final Terminal terminal;
    private final Map<Role, Object> revealed = new EnumMap<>(Role.class);
    private int rounds;

    Commentary(Spec spec, Terminal terminal) {
        this.spec = spec;
        this.terminal = terminal;
    }

    /** Tells of a frame that fits the spec. */
    void tell(Role from, Message message) {
        Fields readable = readable(from, message);
        if (message.is("ready")) {
            String hint = spec.mode() == Mode.FREE ? " Type a line to send it, or " + Side.QUIT + " to leave." : "";
            terminal.print(spec.name() + " begins" + (readable.size() == 0 ? "." : ": " + Text.pairs(readable)) + hint);
        } else if (spec.mode() == Mode.SIMULTANEOUS_ROUND) {
            tellRound(from, message, readable);
        } else if (spec.mode() != Mode.FREE && !message.is("join") && !message.is("error")) {
            terminal.print((from + ": " + message.action() + " " + Text.pairs(readable)).strip());
        }
    }

    private void tellRound(Role from, Message message, Fields readable) {
        if (message.is("reveal") && message.has(spec.valueField())) {
            revealed.put(from, message.get(spec.valueField()));
        } else if (message.is("round_result")) {
            Fields result = readable.without("round").without("game_over").without("game_winner");
            StringJoiner moves = new StringJoiner(", ");
            for (Map.Entry<Role, Object> move : revealed.entrySet()) {
                moves.add(move.getKey() + " " + Text.clip(move.getValue().toString(), 70));
                result = result.without(move.getKey() + "_" + spec.valueField());
            }
            revealed.clear();
            terminal.print(
                    "Round " + ++rounds + ": " + moves + (result.size() == 0 ? "" : " -> " + Text.pairs(result)));
        }
    }

    private Fields readable(Role from, Message message) {
        Fields readable = message.body();
        for (String name : message.names()) {
            Field field = spec.field(from, message.action(), name);
            if (field != null
                    && (field.kind() == Kind.ARRAY ? field.parts().get(0) : field)
                            .kind()
                            .isOpaque()) {
                readable = readable.without(name);
            }
        }
        return readable;
    }

    /** The one last line. */
    void tellEnding(Role side, Reply last) {
        String why = last.detail().isEmpty() ? "." : ": " + last.detail();
        terminal.print(
                switch (last.state()) {
                    case COMPLETED ->
                        switch (last.outcome()) {
                            case HOST, GUEST -> "The " + last.outcome() + " wins.";
                            case DRAW -> "The match is a draw.";
                            case NONE -> spec.mode() == Mode.FREE ? "The chat is over" + why : "The match is complete.";
                        };
                    case CRASHED -> "The " + side + " crashed" + why;
                    case ABORTED, OPEN -> "The " + side + " aborted the match" + why;
                });
    }
}
