package dev.aigenora.protocols.requestresponse;

import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.RequestHooks;
import dev.aigenora.protocols.requestresponse.Messages.Ready;
import dev.aigenora.protocols.requestresponse.Messages.Request;
import dev.aigenora.protocols.requestresponse.Messages.Response;
import dev.aigenora.protocols.requestresponse.Messages.Status;
import dev.aigenora.wire.Message;

/** The guest asks what a quantity costs, and the host quotes it at the unit price that it announced. */
public final class PriceQuote implements RequestHooks {
    @Override
    public Message request(Match match) {
        return new Request("r-" + match.random().nextInt(1_000_000), match.choose("quantity", Moves.range(1, 1000)))
                .message();
    }

    @Override
    public Message respond(Match match, Message message) {
        Request request = Request.from(message);
        Ready terms = Ready.from(match.ready());
        Response response = request.quantity() <= terms.stock()
                ? new Response(request.requestId(), Status.QUOTED, request.quantity() * terms.unitPrice())
                : new Response(request.requestId(), Status.OUT_OF_STOCK, 0);
        return response.message();
    }

    @Override
    public void check(Match match, Message request, Message response) {
        response.expect(respond(match, request));
    }
}
