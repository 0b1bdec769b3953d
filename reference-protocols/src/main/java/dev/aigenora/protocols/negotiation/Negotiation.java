package dev.aigenora.protocols.negotiation;

import dev.aigenora.hooks.Model;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Turn;
import dev.aigenora.protocols.negotiation.Messages.Accept;
import dev.aigenora.protocols.negotiation.Messages.Leave;
import dev.aigenora.protocols.negotiation.Messages.Offer;
import dev.aigenora.protocols.negotiation.Messages.Options;
import dev.aigenora.protocols.negotiation.Messages.Ready;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.Map;
import java.util.function.Predicate;

/** The guest bids and the host asks, each nearer than before, until one accepts or leaves. */
public final class Negotiation extends Model<Negotiation.Talks> {
    /** The last bid and ask, after so many offers. The deal's id is empty until the guest has spoken. */
    public record Talks(String dealId, int bid, int ask, int offers, int maxOffers) {
        boolean hasRoom() {
            return offers < maxOffers && ask - bid > 1;
        }

        int peerPrice(Role mover) {
            return mover == Role.GUEST ? ask : bid;
        }
    }

    @Override
    public Talks initial(Message ready) {
        Ready terms = Ready.from(ready);
        return new Talks("", 0, terms.listPrice(), 0, terms.maxOffers());
    }

    @Override
    public Talks turn(Talks talks, Turn turn) {
        Role mover = turn.mover();
        String id = talks.offers() == 0 ? turn.id("deal_id") : talks.dealId();
        Moves<String> actions = talks.offers() == 0
                ? Moves.of("offer")
                : talks.hasRoom() ? Moves.of("offer", "accept", "leave") : Moves.of("accept", "leave");
        String action = turn.choose("action", actions, options -> wish(talks, mover, Options.from(options)));
        if (!action.equals("offer")) {
            turn.finish(action.equals("accept") ? new Accept(id, talks.peerPrice(mover)) : new Leave(id));
            return talks;
        }
        int price = turn.choose(
                "price",
                Moves.range(talks.bid() + 1, talks.ask() - 1),
                options -> counter(talks, mover, Options.from(options)));
        turn.send(new Offer(id, talks.offers() + 1, price));
        boolean buys = mover == Role.GUEST;
        return new Talks(
                id, buys ? price : talks.bid(), buys ? talks.ask() : price, talks.offers() + 1, talks.maxOffers());
    }

    @Override
    public Map<String, Predicate<Talks>> invariants() {
        return Map.of("the bid stays below the ask", talks -> talks.bid() < talks.ask());
    }

    // The rest is strategy. It guides this side by its private options, and narrows nothing for the peer.

    private static String wish(Talks talks, Role mover, Options own) {
        if (mover == Role.GUEST ? talks.ask() <= own.budget() : talks.bid() >= own.floor()) {
            return "accept";
        }
        int price = counter(talks, mover, own);
        return talks.hasRoom() && price > talks.bid() && price < talks.ask() ? "offer" : "leave";
    }

    private static int counter(Talks talks, Role mover, Options own) {
        int middle = (talks.bid() + talks.ask()) / 2;
        return mover == Role.GUEST ? Math.min(middle, own.budget()) : Math.max(middle, own.floor());
    }
}
