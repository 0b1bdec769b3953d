package dev.aigenora.protocols.weakwinsall;

import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Policy;
import dev.aigenora.hooks.Round;
import dev.aigenora.hooks.RoundHooks;
import dev.aigenora.hooks.Step;
import dev.aigenora.protocols.weakwinsall.Messages.Ready;
import dev.aigenora.protocols.weakwinsall.Messages.RoundResult;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.Map;
import java.util.Optional;

/** Both sides bid from a budget, and the lower bid scores both. The last bid is all that is left. */
public final class WeakWinsAll implements RoundHooks<Integer> {
    private int roundsLeft;
    private int hostLeft;
    private int guestLeft;
    private int hostScore;
    private int guestScore;

    @Override
    public void start(Match match, Message ready) {
        roundsLeft = Ready.from(ready).totalRounds();
        hostLeft = guestLeft = Ready.from(ready).totalPoints();
    }

    @Override
    public Moves<Integer> moves(Match match, Role player) {
        int left = left(player);
        return Moves.range(roundsLeft == 1 ? left : 0, left);
    }

    @Override
    public Step judge(Match match, Round<Integer> round) {
        int pot = round.host() + round.guest();
        Outcome winner = Outcome.byScore(-round.host(), -round.guest());
        hostScore += winner == Outcome.HOST ? pot : winner == Outcome.DRAW ? round.host() : 0;
        guestScore += winner == Outcome.GUEST ? pot : winner == Outcome.DRAW ? round.guest() : 0;
        hostLeft -= round.host();
        guestLeft -= round.guest();

        boolean over = --roundsLeft == 0;
        RoundResult result = new RoundResult(
                round.number(),
                round.host(),
                round.guest(),
                winner,
                hostScore,
                guestScore,
                hostLeft,
                guestLeft,
                over,
                over ? Outcome.byScore(hostScore, guestScore) : Outcome.NONE);
        match.live().update("score", Fields.EMPTY.with("host", hostScore).with("guest", guestScore));
        match.live().append(result.message());
        return over ? Step.finish(result) : Step.send(result);
    }

    private int left(Role player) {
        return player == Role.HOST ? hostLeft : guestLeft;
    }

    @Override
    public Map<String, Policy> policies() {
        return Map.of(
                "mirror",
                Policy.MIRROR,
                "repeat",
                Policy.REPEAT,
                "even_split",
                (decision, settings) -> Optional.of(left(decision.match().role()) / roundsLeft),
                "percent",
                (decision, settings) ->
                        Optional.of(Math.round(left(decision.match().role()) * (settings.integer("percent") / 100.0))));
    }
}
