package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;

/** Five lots, and the first frame is already a bid. */
public final class Rules implements TurnHooks {
    private static final int LOTS = 5;

    private int lot;
    private int amount;
    private int guestCoins = 20;
    private int hostCoins = 20;
    private int guestPoints;
    private int hostPoints;

    @Override
    public Message join(Match match) {
        return bid(match);
    }

    @Override
    public Message ready(Match match, Message first) {
        Refusal.require(first.is("bid"), "a bid opens the match");
        first.expect("lot", 1);
        lot = 1;
        amount = first.integer("amount");
        return respond(match);
    }

    @Override
    public void start(Match match, Message first) {
        if (match.role() == Role.GUEST) check(first);
    }

    @Override
    public Message firstAction(Match match) {
        return bid(match);
    }

    @Override
    public Step host(Match match, Message frame) {
        Refusal.require(frame.is("bid"), "a bid is due");
        frame.expect("lot", ++lot);
        amount = frame.integer("amount");
        Refusal.require(amount <= guestCoins, "the guest cannot pay that");
        Message result = respond(match);
        return lot == LOTS ? Step.finish(result) : Step.send(result);
    }

    @Override
    public Step guest(Match match, Message frame) {
        check(frame);
        return lot == LOTS ? Step.finish() : Step.send(bid(match));
    }

    private Message bid(Match match) {
        amount = match.choose("amount", Moves.range(0, Math.min(8, guestCoins)));
        return Message.of("bid").with("lot", ++lot).with("amount", amount);
    }

    private Message respond(Match match) {
        return settle(match.choose("counter", Moves.where(0, Math.min(10, hostCoins), n -> n == 0 || n > amount)));
    }

    private void check(Message result) {
        Refusal.require(result.is("bid_result"), "a result is due");
        int counter = result.integer("counter");
        Refusal.require(counter == 0 || counter > amount, "the counter does not beat the bid");
        Refusal.require(counter <= hostCoins, "the host cannot pay that");
        result.expect(settle(counter));
    }

    private Message settle(int counter) {
        if (counter == 0) {
            guestCoins -= amount;
            guestPoints += lot;
        } else {
            hostCoins -= counter;
            hostPoints += lot;
        }
        return Message.of("bid_result").with("lot", lot).with("counter", counter).with("buyer", counter == 0 ? "guest" : "host")
                .with("guest_points", guestPoints).with("host_points", hostPoints)
                .with("winner", lot < LOTS ? "none" : guestPoints > hostPoints ? "guest" : "host");
    }
}
