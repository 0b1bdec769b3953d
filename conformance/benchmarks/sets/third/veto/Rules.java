package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

/** The ban and pick phase before a series. */
public final class Rules implements TurnHooks {
    private static final List<String> ALL = List.of("dune", "harbor", "glacier", "foundry", "orchard", "canyon", "metro", "reef", "citadel", "marsh", "quarry", "summit");

    private enum Due { BAN, PICK, DECIDER, SCHEDULE }

    private final List<String> remaining = new ArrayList<>();
    private final List<String> series = new ArrayList<>();
    private List<String> pool;
    private int bans;
    private int picks;
    private Due due = Due.BAN;

    @Override
    public void start(Match match, Message ready) {
        bans = ready.integer("bans");
        picks = ready.integer("picks");
        pool = ALL.subList(0, ready.integer("pool"));
        Refusal.require(pool.size() > 2 * (bans + picks), "the pool is too small");
        remaining.addAll(pool);
    }

    @Override
    public Message firstAction(Match match) {
        return ownBans(match);
    }

    @Override
    public Step host(Match match, Message frame) {
        requireDue(frame);
        if (frame.is("ban")) {
            acceptBans(frame);
            due = Due.PICK;
            return Step.send(ownBans(match));
        }
        if (frame.is("pick")) {
            acceptPick(frame);
            Message answer = ownPick(match);
            due = series.size() < 2 * picks ? Due.PICK : Due.DECIDER;
            return Step.send(answer);
        }
        String last = frame.text("map");
        Refusal.require(remaining.contains(last), "the decider is not available");
        series.add(last);
        return Step.finish(Message.of("schedule").with("series", series));
    }

    @Override
    public Step guest(Match match, Message frame) {
        requireDue(frame);
        if (frame.is("schedule")) {
            List<String> announced = frame.list("series", String.class);
            Refusal.require(announced.equals(series), "that is not what was picked");
            return Step.finish();
        }
        if (frame.is("ban")) {
            acceptBans(frame);
        } else {
            acceptPick(frame);
        }
        if (series.size() < 2 * picks) {
            due = Due.PICK;
            return Step.send(ownPick(match));
        }
        due = Due.SCHEDULE;
        String map = take(match, "map");
        series.add(map);
        return Step.send(Message.of("decider").with("map", map).with("side", side(match)));
    }

    private void requireDue(Message frame) {
        Refusal.require(frame.is(due.name().toLowerCase(Locale.ROOT)), "a " + due + " is due");
    }

    private void acceptBans(Message frame) {
        List<String> maps = frame.list("maps", String.class);
        Refusal.require(maps.size() == bans, "the wrong number of bans");
        for (String map : maps) Refusal.require(remaining.remove(map), "cannot ban " + map);
    }

    private void acceptPick(Message frame) {
        frame.expect("slot", series.size() + 1);
        Refusal.require(frame.has("side") != series.isEmpty(), "a side goes with every pick but the first");
        String map = frame.text("map");
        Refusal.require(remaining.contains(map), "cannot pick " + map);
        remaining.remove(map);
        series.add(map);
    }

    private Message ownBans(Match match) {
        List<String> chosen = new ArrayList<>();
        while (chosen.size() < bans) chosen.add(take(match, "maps"));
        return Message.of("ban").with("maps", chosen);
    }

    private Message ownPick(Match match) {
        String map = take(match, "map");
        series.add(map);
        Message pick = Message.of("pick").with("slot", series.size()).with("map", map);
        return series.size() == 1 ? pick : pick.with("side", side(match));
    }

    private String take(Match match, String name) {
        String map = match.choose(name, Moves.of(List.copyOf(remaining)));
        remaining.remove(map);
        return map;
    }

    private static String side(Match match) {
        return match.choose("side", Moves.of("attack", "defend"));
    }
}
