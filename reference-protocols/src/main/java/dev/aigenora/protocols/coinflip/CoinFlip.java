package dev.aigenora.protocols.coinflip;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Policy;
import dev.aigenora.hooks.Round;
import dev.aigenora.hooks.RoundHooks;
import dev.aigenora.hooks.Step;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.Map;

/** The host flips a coin, the guest calls it, and the first to win half of the rounds takes the match. */
public final class CoinFlip implements RoundHooks<String> {
    private int roundsToWin;
    private int hostWins;
    private int guestWins;

    @Override
    public Message ready(Match match, Message join) {
        int bestOf = join.integer("best_of", match.options().integer("best_of"));
        return Message.of("ready").with("best_of", bestOf).with("rounds_to_win", (bestOf + 1) / 2);
    }

    @Override
    public void start(Match match, Message ready) {
        int bestOf = ready.integer("best_of");
        roundsToWin = ready.integer("rounds_to_win");
        // With an even best_of, some hosts ask for half of the rounds and some for a majority.
        require(roundsToWin == (bestOf + 1) / 2 || roundsToWin == bestOf / 2 + 1, "rounds_to_win does not fit best_of");
    }

    @Override
    public Moves<String> moves(Match match, Role player) {
        return Moves.of("heads", "tails");
    }

    @Override
    public Step judge(Match match, Round<String> round) {
        Role winner = round.guest().equals(round.host()) ? Role.GUEST : Role.HOST;
        int wins = winner == Role.HOST ? ++hostWins : ++guestWins;
        boolean over = wins == roundsToWin;
        Message result = round.result()
                .with("host_choice", round.host())
                .with("guest_choice", round.guest())
                .with("round_winner", winner)
                .with("host_wins", hostWins)
                .with("guest_wins", guestWins)
                .with("game_over", over)
                .with("game_winner", over ? winner.wins() : Outcome.NONE);
        match.live().update("score", Fields.EMPTY.with("host", hostWins).with("guest", guestWins));
        return over ? Step.finish(result) : Step.send(result);
    }

    @Override
    public Map<String, Policy> policies() {
        return Map.of("mirror", Policy.MIRROR, "repeat", Policy.REPEAT);
    }
}
