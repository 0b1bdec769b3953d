package dev.aigenora.bundle;

import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Reply;
import dev.aigenora.engine.Seat;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Text;
import java.util.function.UnaryOperator;

/**
 * A side that is given every frame that the client receives. In a round the client seals the move itself, so the
 * commitments made here are never sent; all that is checked and judged is the same.
 */
final class ServedFrames implements UnaryOperator<Fields> {
    private final Endpoint endpoint;

    ServedFrames(Seat seat) {
        endpoint = seat.open();
    }

    @Override
    public Fields apply(Fields request) {
        Reply reply = switch (request.text("op")) {
            case "start" -> endpoint.start();
            case "frame" -> endpoint.receive(Line.of(request.text("line")));
            case "say" -> endpoint.say(request.text("text"));
            default -> endpoint.disconnect();
        };
        return Fields.EMPTY
                .with("state", reply.state())
                .with("outcome", reply.outcome())
                .with("detail", Text.printable(reply.detail()))
                .with("shown", reply.shown().stream().map(Text::printable).toList());
    }
}
