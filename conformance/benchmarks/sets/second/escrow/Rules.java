package cases;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

/** The host is the seller and keeps the deposit; the guest is the buyer. */
public final class Rules implements TurnHooks {
    private record Contract(int milestones, int price, int feeBp, int maxSkips) {
        int total() {
            return milestones * price;
        }

        int fee() {
            return (total() * feeBp + 9_999) / 10_000;
        }
    }

    private Contract contract;
    private String deal;
    private int step;
    private int skips;
    private boolean released;
    private Commitment goods;
    private String digest;
    private final Set<String> digests = new HashSet<>();

    @Override
    public void start(Match match, Message ready) {
        contract = new Contract(
                ready.integer("milestones"), ready.integer("price"), ready.integer("fee_bp"), ready.integer("max_skips"));
    }

    @Override
    public Message firstAction(Match match) {
        deal = "deal-" + match.random().nextInt(100_000);
        return frame("fund").with("amount", contract.total() + contract.fee());
    }

    @Override
    public Step host(Match match, Message action) {
        if (deal == null) {
            action.expect("action", "fund");
            require(action.integer("amount") == contract.total() + contract.fee(), "wrong deposit");
            deal = action.text("deal");
            return advance(match);
        }
        require(action.text("deal").equals(deal), "another deal");
        action.expect("step", step);
        if (released) {
            action.expect("action", "ack");
            released = false;
            return advance(match);
        }
        if (action.is("skip")) {
            require(skips < contract.maxSkips(), "no skips left");
            skips++;
            return advance(match);
        }
        action.expect("action", "release");
        action.expect("amount", contract.price());
        released = true;
        return Step.send(frame("deliver").with("step", step).with("code", goods.value()).with("nonce", goods.nonce()));
    }

    private Step advance(Match match) {
        if (step == contract.milestones()) {
            return Step.finish(statement());
        }
        goods = match.commit(match.random().nextInt(1_000_000));
        return Step.send(frame("offer").with("step", ++step).with("digest", goods.hash()));
    }

    @Override
    public Step guest(Match match, Message answer) {
        answer.expect("deal", deal);
        if (released) {
            answer.expect("action", "deliver");
            answer.expect("step", step);
            Commitment.verify(digest, answer.integer("code"), answer.text("nonce"));
            released = false;
            return Step.send(frame("ack").with("step", step));
        }
        if (step >= contract.milestones()) {
            answer.expect(statement());
            return Step.finish();
        }
        answer.expect("action", "offer");
        answer.expect("step", ++step);
        digest = answer.text("digest");
        require(digests.add(digest), "this item was offered before");
        Moves<String> moves = skips >= contract.maxSkips() ? Moves.of("release") : Moves.of("release", "skip");
        if (match.choose("decision", moves).equals("skip")) {
            skips++;
            return Step.send(frame("skip").with("step", step));
        }
        released = true;
        return Step.send(frame("release").with("step", step).with("amount", contract.price()));
    }

    private Message statement() {
        int refund = skips * contract.price();
        return frame("statement").with("paid", contract.total() - refund).with("refund", refund).with("fee", contract.fee());
    }

    private Message frame(String action) {
        return Message.of(action).with("deal", deal);
    }
}
