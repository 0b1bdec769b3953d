package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;

/** Books one parcel. */
public final class Rules implements TurnHooks {
    private boolean express;
    private boolean paid;
    private int price;
    private int earliest;
    private int day;
    private int change;

    @Override
    public Message join(Match match) {
        express = match.choose("express", Moves.of(false, true));
        int weight = match.choose("weight", Moves.range(1, express ? 10 : 20));
        int zone = match.choose("zone", Moves.range(1, 4));
        price = tariff(weight, zone);
        return Message.of("request").with("weight", weight).with("zone", zone).with("express", express);
    }

    @Override
    public Message ready(Match match, Message request) {
        Refusal.require(request.is("request"), "a request is due");
        express = request.bool("express");
        int weight = request.integer("weight");
        Refusal.require(!express || weight <= 10, "too heavy for express");
        price = tariff(weight, request.integer("zone"));
        int first = match.choose("earliest", express ? Moves.range(1, 2) : Moves.range(3, 6));
        return Message.of("accepted").with("price", price).with("earliest", first);
    }

    @Override
    public void start(Match match, Message accepted) {
        Refusal.require(accepted.is("accepted"), "an acceptance is due");
        accepted.expect("price", price);
        earliest = accepted.integer("earliest");
        Refusal.require(express ? earliest <= 2 : earliest >= 3, "that day does not fit the service");
    }

    @Override
    public Message firstAction(Match match) {
        day = match.choose("day", Moves.range(earliest, earliest + 3));
        int tendered = match.choose("tendered", Moves.where(price, price + 30, n -> n % 10 == 0));
        change = tendered - price;
        return Message.of("pay").with("day", day).with("tendered", tendered);
    }

    @Override
    public Step host(Match match, Message frame) {
        Refusal.require(frame.is(paid ? "received" : "pay"), "that is not due");
        if (frame.is("received")) {
            frame.expect("change", change);
            return Step.finish();
        }
        day = frame.integer("day");
        Refusal.require(day >= earliest && day <= earliest + 3, "no pickup on that day");
        int tendered = frame.integer("tendered");
        Refusal.require(tendered % 10 == 0 && tendered >= price && tendered <= price + 30, "cannot take that sum");
        change = tendered - price;
        paid = true;
        return Step.send(Message.of("label").with("day", day).with("change", change));
    }

    @Override
    public Step guest(Match match, Message label) {
        Refusal.require(label.is("label"), "a label is due");
        label.expect("day", day);
        label.expect("change", change);
        return Step.finish(Message.of("received").with("change", change));
    }

    private int tariff(int weight, int zone) {
        return (4 + weight * zone) * (express ? 2 : 1);
    }
}
