package cases;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;

public final class Rules implements TurnHooks {
    private int bid, ask, minStep, maxOffers, seq;
    private boolean lastWord;

    @Override
    public void start(Match match, Message ready) {
        ask = ready.integer("list_price");
        minStep = ready.integer("min_step");
        maxOffers = ready.integer("max_offers");
        require(minStep < ask, "the step leaves no room for an offer");
    }

    @Override
    public Message firstAction(Match match) {
        return makeOffer(match);
    }

    @Override
    public Step host(Match match, Message message) {
        return hear(match, message, false);
    }

    @Override
    public Step guest(Match match, Message message) {
        return hear(match, message, true);
    }

    private Step hear(Match match, Message heard, boolean buying) {
        heard.expect("seq", ++seq);
        if (!heard.is("offer")) {
            require(seq > 1, "unexpected_action", "the talks open with an offer");
            if (heard.is("accept")) {
                require(heard.integer("price") == (buying ? bid : ask), "that was not our offer");
            } else {
                match.show("No deal: " + heard.text("why", "no reason given"));
            }
            return Step.finish();
        }
        require(!lastWord, "our offer was final");
        require(seq <= maxOffers, "too many offers");
        int price = heard.integer("price");
        require(price > bid && price < ask, "the offer is outside the spread");
        if (buying) {
            require(ask - price >= minStep, "the seller concedes too little");
            ask = price;
        } else {
            require(price - bid >= minStep, "the buyer concedes too little");
            bid = price;
        }
        lastWord = heard.bool("final", false);

        boolean mayCounter = !lastWord && seq < maxOffers && ask - bid > minStep;
        Moves<String> replies = mayCounter ? Moves.of("offer", "accept", "walk").preferring("offer") : Moves.of("accept", "walk");
        return switch (match.choose("reply", replies)) {
            case "offer" -> Step.send(makeOffer(match));
            case "accept" -> Step.finish(Message.of("accept").with("seq", ++seq).with("price", price));
            default -> Step.finish(Message.of("walk").with("seq", ++seq).with("why", seq > maxOffers ? "time" : "price"));
        };
    }

    private Message makeOffer(Match match) {
        int mine;
        if (match.role() == Role.GUEST) {
            mine = bid = match.choose("price", Moves.range(bid + minStep, ask - 1));
        } else {
            mine = ask = match.choose("price", Moves.range(bid + 1, ask - minStep));
        }
        seq++;
        lastWord = match.choose("final", Moves.of(false, true));
        Message offer = Message.of("offer").with("seq", seq).with("price", mine);
        return lastWord ? offer.with("final", true) : offer;
    }
}
