package dev.aigenora.protocols.requestresponse;

import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.RequestHooks;
import dev.aigenora.wire.Message;

/** The guest asks what a quantity costs, and the host quotes it at the unit price that it announced. */
public final class PriceQuote implements RequestHooks {
    @Override
    public Message request(Match match) {
        return Message.of("request")
                .with("request_id", "r-" + match.random().nextInt(1_000_000))
                .with("quantity", match.choose("quantity", Moves.range(1, 1000)));
    }

    @Override
    public Message respond(Match match, Message request) {
        request.expect("action", "request");
        int quantity = request.integer("quantity");
        boolean inStock = quantity <= match.terms().integer("stock");
        return Message.of("response")
                .with("request_id", request.text("request_id"))
                .with("status", inStock ? "quoted" : "out_of_stock")
                .with("total", inStock ? quantity * match.terms().integer("unit_price") : 0);
    }

    @Override
    public void check(Match match, Message request, Message response) {
        response.expect(respond(match, request));
    }
}
