package dev.aigenora.protocols.rps;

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

/** Rock, paper, scissors: played until one side has enough wins, or for a fixed number of rounds. */
public final class RockPaperScissors implements RoundHooks<String> {
    private static final Map<String, String> BEATEN_BY =
            Map.of("rock", "paper", "paper", "scissors", "scissors", "rock");

    /** Draws count for nobody, so without this limit a first-to-win match could go on for ever. */
    private static final int MAX_DRAWS_IN_A_ROW = 100;

    private int hostWins;
    private int guestWins;
    private int drawsInARow;

    @Override
    public Message ready(Match match, Message join) {
        int bestOf = join.integer("best_of");
        return match.fill("ready", match.options())
                .with("best_of", bestOf)
                .with("rounds_to_win", match.options().integer("rounds_to_win", bestOf / 2 + 1));
    }

    @Override
    public Moves<String> moves(Match match, Role player) {
        return Moves.of("rock", "paper", "scissors");
    }

    @Override
    public Step judge(Match match, Round<String> round) {
        Outcome winner = round.host().equals(round.guest())
                ? Outcome.DRAW
                : round.host().equals(BEATEN_BY.get(round.guest())) ? Outcome.HOST : Outcome.GUEST;
        hostWins += winner == Outcome.HOST ? 1 : 0;
        guestWins += winner == Outcome.GUEST ? 1 : 0;
        drawsInARow = winner == Outcome.DRAW ? drawsInARow + 1 : 0;

        boolean over = isOver(match.terms(), round.number() + 1);
        Message result = round.result()
                .with("host_choice", round.host())
                .with("guest_choice", round.guest())
                .with("round_winner", winner)
                .with("host_wins", hostWins)
                .with("guest_wins", guestWins)
                .with("game_over", over)
                .with("game_winner", over ? Outcome.byScore(hostWins, guestWins) : Outcome.NONE);
        match.live().update("score", Fields.EMPTY.with("host", hostWins).with("guest", guestWins));
        match.live().append(result);
        return over ? Step.finish(result) : Step.send(result);
    }

    private boolean isOver(Fields terms, int roundsPlayed) {
        if (terms.text("termination").equals("fixed_rounds")) {
            return roundsPlayed == terms.integer("best_of");
        }
        return Math.max(hostWins, guestWins) == terms.integer("rounds_to_win") || drawsInARow == MAX_DRAWS_IN_A_ROW;
    }

    @Override
    public Map<String, Policy> policies() {
        return Map.of(
                "mirror", Policy.MIRROR,
                "repeat", Policy.REPEAT,
                "counter", (decision, settings) -> decision.peerLast().map(last -> BEATEN_BY.get(last.toString())));
    }
}
