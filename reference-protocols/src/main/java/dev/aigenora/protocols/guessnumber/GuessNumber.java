package dev.aigenora.protocols.guessnumber;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Model;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Policy;
import dev.aigenora.hooks.Secret;
import dev.aigenora.hooks.Turn;
import dev.aigenora.protocols.guessnumber.Messages.GameOver;
import dev.aigenora.protocols.guessnumber.Messages.Guess;
import dev.aigenora.protocols.guessnumber.Messages.Hint;
import dev.aigenora.protocols.guessnumber.Messages.Ready;
import dev.aigenora.protocols.guessnumber.Messages.Result;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.Map;
import java.util.Optional;

/**
 * The host thinks of a number, and the guest has a few attempts to find it from higher and lower hints.
 *
 * <p>The spec has no commitment, so the host can move its secret among the numbers that fit its hints. The guest can
 * only check that the secret it is told at the end fits them all.
 */
public final class GuessNumber extends Model<GuessNumber.Hunt> {
    /** The numbers from low to high that the hints still allow, and the guess that waits for one. */
    public record Hunt(Ready terms, int attempt, int guess, int low, int high) {
        int middle() {
            return (low + high) / 2;
        }
    }

    @Override
    public Hunt initial(Message ready) {
        Ready terms = Ready.from(ready);
        require(terms.rangeMin() <= terms.rangeMax(), "range_min is above range_max");
        return new Hunt(terms, 0, 0, terms.rangeMin(), terms.rangeMax());
    }

    @Override
    public Hunt turn(Hunt hunt, Turn turn) {
        Ready terms = hunt.terms();
        Moves<Integer> range = Moves.range(terms.rangeMin(), terms.rangeMax());
        if (turn.mover() == Role.GUEST) {
            int number = turn.choose("number", range.preferring(hunt.middle()));
            turn.send(new Guess(hunt.attempt() + 1, number));
            return new Hunt(terms, hunt.attempt() + 1, number, hunt.low(), hunt.high());
        }
        Secret<Integer> secret = Secret.of("secret_number", range);
        int guess = hunt.guess();
        // The answer is the sign of the secret less the guess, and it must leave some number.
        Moves<Integer> signs = Moves.range(Integer.compare(hunt.low(), guess), Integer.compare(hunt.high(), guess));
        int sign = turn.answer(secret, signs, number -> Integer.compare(number, guess));
        if (sign == 0 || hunt.attempt() == terms.maxAttempts()) {
            turn.finish(new GameOver(
                    sign == 0 ? Outcome.GUEST : Outcome.HOST, turn.open(secret).value(), hunt.attempt()));
            return hunt;
        }
        turn.send(new Hint(hunt.attempt(), sign > 0 ? Result.HIGHER : Result.LOWER, hunt.attempt()));
        int low = sign > 0 ? Math.max(hunt.low(), guess + 1) : hunt.low();
        return new Hunt(terms, hunt.attempt(), 0, low, sign > 0 ? hunt.high() : Math.min(hunt.high(), guess - 1));
    }

    @Override
    public void reached(Match match, Hunt hunt) {
        match.live().update("low", hunt.low());
        match.live().update("high", hunt.high());
    }

    @Override
    public String illegalMove() {
        return "invalid_guess";
    }

    @Override
    public Map<String, Policy> policies() {
        return Map.of(
                "bisect",
                (decision, settings) -> Optional.of(state().middle())
                        .filter(n -> decision.name().equals("number")));
    }
}
