package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

/** Claim rectangles; the first frame is already a claim. */
public final class Rules implements TurnHooks {
    private static final int SIZE = 8;
    private static final int ROUNDS = 4;

    private record Plot(int x, int y, int w, int h) {
        static Plot in(Message frame) {
            return new Plot(frame.integer("x"), frame.integer("y"), frame.integer("w"), frame.integer("h"));
        }

        Message as(String action, int round) {
            return Message.of(action).with("round", round).with("x", x).with("y", y).with("w", w).with("h", h);
        }
    }

    private final BitSet taken = new BitSet();
    private int round;
    private int guestScore;
    private int hostScore;

    @Override
    public Message join(Match match) {
        return claim(match);
    }

    @Override
    public Message ready(Match match, Message first) {
        Refusal.require(first.is("claim"), "a claim opens the match");
        first.expect("round", ++round);
        Plot plot = Plot.in(first);
        Refusal.require(onBoard(plot), "off the board");
        Refusal.require(small(plot), "too large an opening");
        return respond(match, plot);
    }

    @Override
    public void start(Match match, Message first) {
        if (match.role() == Role.GUEST) check(first);
    }

    @Override
    public Message firstAction(Match match) {
        return claim(match);
    }

    @Override
    public Step host(Match match, Message frame) {
        Refusal.require(frame.is("claim"), "a claim is due");
        frame.expect("round", ++round);
        Plot plot = Plot.in(frame);
        Refusal.require(onBoard(plot) && small(plot) && free(plot), "the guest cannot claim that");
        Message result = respond(match, plot);
        return round == ROUNDS ? Step.finish(result) : Step.send(result);
    }

    @Override
    public Step guest(Match match, Message frame) {
        check(frame);
        return round == ROUNDS ? Step.finish() : Step.send(claim(match));
    }

    private Message claim(Match match) {
        Plot plot = pick(match);
        guestScore += take(plot);
        return plot.as("claim", ++round);
    }

    private Message respond(Match match, Plot claimed) {
        guestScore += take(claimed);
        return settle(pick(match));
    }

    private void check(Message result) {
        Refusal.require(result.is("claim_result"), "a result is due");
        Plot plot = Plot.in(result);
        Refusal.require(onBoard(plot) && small(plot) && free(plot), "the host cannot claim that");
        result.expect(settle(plot));
    }

    private Message settle(Plot plot) {
        hostScore += take(plot);
        String winner = round < ROUNDS ? "none" : guestScore == hostScore ? "draw" : guestScore > hostScore ? "guest" : "host";
        return plot.as("claim_result", round).with("guest_score", guestScore).with("host_score", hostScore).with("winner", winner);
    }

    private Plot pick(Match match) {
        List<Plot> legal = new ArrayList<>();
        for (int cell = 0; cell < SIZE * SIZE; cell++) {
            for (int shape = 0; shape < 16; shape++) {
                Plot plot = new Plot(cell % SIZE, cell / SIZE, 1 + shape % 4, 1 + shape / 4);
                if (onBoard(plot) && small(plot) && free(plot)) legal.add(plot);
            }
        }
        return legal.get(match.choose("plot", Moves.range(0, legal.size() - 1)));
    }

    private static boolean onBoard(Plot plot) {
        return plot.x() + plot.w() <= SIZE && plot.y() + plot.h() <= SIZE;
    }

    private static boolean small(Plot plot) {
        return plot.w() * plot.h() <= 6;
    }

    private boolean free(Plot plot) {
        for (int y = plot.y(); y < plot.y() + plot.h(); y++) {
            for (int x = plot.x(); x < plot.x() + plot.w(); x++) {
                if (taken.get(y * SIZE + x)) return false;
            }
        }
        return true;
    }

    private int take(Plot plot) {
        int worth = 0;
        for (int y = plot.y(); y < plot.y() + plot.h(); y++) {
            for (int x = plot.x(); x < plot.x() + plot.w(); x++) {
                taken.set(y * SIZE + x);
                worth += 1 + (x + 2 * y) % 3;
            }
        }
        return worth;
    }
}
