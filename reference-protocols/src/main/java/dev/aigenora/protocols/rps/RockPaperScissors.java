package dev.aigenora.protocols.rps;

import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Policy;
import dev.aigenora.hooks.Round;
import dev.aigenora.hooks.RoundHooks;
import dev.aigenora.hooks.Step;
import dev.aigenora.protocols.rps.Messages.Choice;
import dev.aigenora.protocols.rps.Messages.Join;
import dev.aigenora.protocols.rps.Messages.Options;
import dev.aigenora.protocols.rps.Messages.Ready;
import dev.aigenora.protocols.rps.Messages.RoundResult;
import dev.aigenora.protocols.rps.Messages.Termination;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.Map;
import java.util.Objects;

/** Rock, paper, scissors: played until one side has enough wins, or for a fixed number of rounds. */
public final class RockPaperScissors implements RoundHooks<Choice> {
    private static final Map<Choice, Choice> BEATEN_BY =
            Map.of(Choice.ROCK, Choice.PAPER, Choice.PAPER, Choice.SCISSORS, Choice.SCISSORS, Choice.ROCK);

    /** Draws count for nobody, so without this limit a first-to-win match could go on for ever. */
    private static final int MAX_DRAWS_IN_A_ROW = 100;

    private int hostWins;
    private int guestWins;
    private int drawsInARow;

    @Override
    public Message ready(Match match, Message join) {
        int bestOf = Join.from(join).bestOf();
        Options own = Options.from(match.options());
        int toWin = Objects.requireNonNullElse(own.roundsToWin(), bestOf / 2 + 1);
        return new Ready(bestOf, toWin, own.termination(), own.roundDelaySeconds()).message();
    }

    @Override
    public Moves<Choice> moves(Match match, Role player) {
        return Moves.of(Choice.values());
    }

    @Override
    public Step judge(Match match, Round<Choice> round) {
        Outcome winner = round.host() == round.guest()
                ? Outcome.DRAW
                : round.host() == BEATEN_BY.get(round.guest()) ? Outcome.HOST : Outcome.GUEST;
        hostWins += winner == Outcome.HOST ? 1 : 0;
        guestWins += winner == Outcome.GUEST ? 1 : 0;
        drawsInARow = winner == Outcome.DRAW ? drawsInARow + 1 : 0;

        boolean over = isOver(Ready.from(match.ready()), round.number() + 1);
        RoundResult result = new RoundResult(
                round.number(),
                round.host(),
                round.guest(),
                winner,
                hostWins,
                guestWins,
                over,
                over ? Outcome.byScore(hostWins, guestWins) : Outcome.NONE);
        match.live().update("score", Fields.EMPTY.with("host", hostWins).with("guest", guestWins));
        match.live().append(result.message());
        return over ? Step.finish(result) : Step.send(result);
    }

    private boolean isOver(Ready terms, int roundsPlayed) {
        if (terms.termination() == Termination.FIXED_ROUNDS) {
            return roundsPlayed == terms.bestOf();
        }
        return Math.max(hostWins, guestWins) == terms.roundsToWin() || drawsInARow == MAX_DRAWS_IN_A_ROW;
    }

    @Override
    public Map<String, Policy> policies() {
        return Map.of(
                "mirror", Policy.MIRROR,
                "repeat", Policy.REPEAT,
                "counter", (decision, settings) -> decision.peerLast().map(BEATEN_BY::get));
    }
}
