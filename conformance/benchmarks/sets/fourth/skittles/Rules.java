package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

/** Fell runs of pins; the last pin wins. */
public final class Rules implements TurnHooks {
    private record Run(int from, int count) {}

    private final BitSet standing = new BitSet();
    private int pins;
    private int sweep;
    private int turn;

    @Override
    public Message join(Match match) {
        pins = match.options().integer("pins");
        sweep = match.options().integer("sweep");
        requireSense();
        return Message.of("challenge").with("pins", pins).with("sweep", sweep);
    }

    @Override
    public Message ready(Match match, Message challenge) {
        Refusal.require(challenge.is("challenge"), "a challenge is due");
        pins = challenge.integer("pins");
        sweep = challenge.integer("sweep");
        requireSense();
        return Message.of("terms").with("pins", pins).with("sweep", sweep);
    }

    @Override
    public void start(Match match, Message terms) {
        Refusal.require(terms.is("terms"), "terms are due");
        terms.expect("pins", pins);
        terms.expect("sweep", sweep);
        standing.set(0, pins);
    }

    @Override
    public Message firstAction(Match match) {
        return bowl(match, "guest");
    }

    @Override
    public Step host(Match match, Message frame) {
        return answer(match, frame, "host", "guest");
    }

    @Override
    public Step guest(Match match, Message frame) {
        return answer(match, frame, "guest", "host");
    }

    private void requireSense() {
        Refusal.require(2 * sweep <= pins, "the sweep is too wide for the row");
    }

    private Step answer(Match match, Message frame, String me, String peer) {
        Refusal.require(frame.is("bowl"), "a bowl is due");
        turn++;
        frame.expect("turn", turn);
        int from = frame.integer("from");
        int count = frame.integer("count");
        Refusal.require(count <= sweep, "too many pins");
        Refusal.require(standing.nextClearBit(from) >= from + count, "those pins do not all stand");
        standing.clear(from, from + count);
        frame.expect("winner", standing.isEmpty() ? peer : "none");
        if (standing.isEmpty()) return Step.finish();
        Message own = bowl(match, me);
        return standing.isEmpty() ? Step.finish(own) : Step.send(own);
    }

    private Message bowl(Match match, String me) {
        List<Run> runs = new ArrayList<>();
        for (int at = 0; at < pins; at++) {
            for (int n = 1; n <= sweep && standing.get(at + n - 1); n++) runs.add(new Run(at, n));
        }
        Run run = runs.get(match.choose("run", Moves.range(0, runs.size() - 1)));
        standing.clear(run.from(), run.from() + run.count());
        return Message.of("bowl").with("turn", ++turn).with("from", run.from()).with("count", run.count())
                .with("winner", standing.isEmpty() ? me : "none");
    }
}
