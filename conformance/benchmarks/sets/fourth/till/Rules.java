package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;

/** An account, and the first frame is already an order. */
public final class Rules implements TurnHooks {
    private static final int MOST = 6;

    private int seq;
    private int balance = 30;
    private boolean last;
    private Message expected;

    @Override
    public Message join(Match match) {
        return order(match);
    }

    @Override
    public Message ready(Match match, Message first) {
        Message receipt = serve(first);
        Refusal.require(!last, "the first order cannot be the last");
        return receipt;
    }

    @Override
    public void start(Match match, Message first) {
        if (match.role() == Role.HOST) return;
        Refusal.require(first.is("receipt"), "a receipt answers the first order");
        first.expect(expected);
    }

    @Override
    public Message firstAction(Match match) {
        return order(match);
    }

    @Override
    public Step host(Match match, Message frame) {
        Message receipt = serve(frame);
        Refusal.require(last || seq < MOST, "the sixth order must be the last");
        return last ? Step.finish(receipt) : Step.send(receipt);
    }

    @Override
    public Step guest(Match match, Message frame) {
        Refusal.require(frame.is("receipt"), "a receipt is due");
        frame.expect(expected);
        return last ? Step.finish() : Step.send(order(match));
    }

    private Message order(Match match) {
        seq++;
        String kind = match.choose("kind", Moves.of("deposit", "withdraw"));
        int amount = match.choose("amount", Moves.where(1, 40, n -> kind.equals("withdraw") || n % 5 == 0));
        last = seq == MOST || seq > 1 && match.choose("last", Moves.of(false, true));
        expected = book(kind, amount);
        return Message.of("order").with("seq", seq).with("kind", kind).with("amount", amount).with("last", last);
    }

    private Message serve(Message order) {
        Refusal.require(order.is("order"), "an order is due");
        order.expect("seq", ++seq);
        String kind = order.text("kind");
        int amount = order.integer("amount");
        Refusal.require(kind.equals("withdraw") || amount % 5 == 0, "deposits come in fives");
        last = order.bool("last");
        return book(kind, amount);
    }

    private Message book(String kind, int amount) {
        int next = kind.equals("deposit") ? balance + amount : balance - amount;
        boolean fits = next >= 0 && next <= 60;
        if (fits) balance = next;
        return Message.of("receipt").with("seq", seq).with("status", fits ? "booked" : "declined").with("balance", balance);
    }
}
