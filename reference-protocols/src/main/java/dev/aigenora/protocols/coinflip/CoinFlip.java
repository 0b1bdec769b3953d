package dev.aigenora.protocols.coinflip;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Policy;
import dev.aigenora.hooks.Round;
import dev.aigenora.hooks.RoundHooks;
import dev.aigenora.hooks.Step;
import dev.aigenora.protocols.coinflip.Messages.Choice;
import dev.aigenora.protocols.coinflip.Messages.Join;
import dev.aigenora.protocols.coinflip.Messages.Options;
import dev.aigenora.protocols.coinflip.Messages.Ready;
import dev.aigenora.protocols.coinflip.Messages.RoundResult;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.Map;
import java.util.Objects;

/** The host flips a coin, the guest calls it, and the first to win half of the rounds takes the match. */
public final class CoinFlip implements RoundHooks<Choice> {
    private int roundsToWin;
    private int hostWins;
    private int guestWins;

    @Override
    public Message ready(Match match, Message join) {
        int bestOf = Objects.requireNonNullElse(
                Join.from(join).bestOf(), Options.from(match.options()).bestOf());
        return new Ready(bestOf, (bestOf + 1) / 2).message();
    }

    @Override
    public void start(Match match, Message ready) {
        int bestOf = Ready.from(ready).bestOf();
        roundsToWin = Ready.from(ready).roundsToWin();
        // With an even best_of, some hosts ask for half of the rounds and some for a majority.
        // In a protocol of your own keep one of the two, or the kit will ask whether you mean both.
        require(roundsToWin == (bestOf + 1) / 2 || roundsToWin == bestOf / 2 + 1, "rounds_to_win does not fit best_of");
    }

    @Override
    public Moves<Choice> moves(Match match, Role player) {
        return Moves.of(Choice.values());
    }

    @Override
    public Step judge(Match match, Round<Choice> round) {
        Role winner = round.guest() == round.host() ? Role.GUEST : Role.HOST;
        int wins = winner == Role.HOST ? ++hostWins : ++guestWins;
        boolean over = wins == roundsToWin;
        RoundResult result = new RoundResult(
                round.number(),
                round.host(),
                round.guest(),
                winner.wins(),
                hostWins,
                guestWins,
                over,
                over ? winner.wins() : Outcome.NONE);
        match.live().update("score", Fields.EMPTY.with("host", hostWins).with("guest", guestWins));
        return over ? Step.finish(result) : Step.send(result);
    }

    @Override
    public Map<String, Policy> policies() {
        return Map.of("mirror", Policy.MIRROR, "repeat", Policy.REPEAT);
    }
}
