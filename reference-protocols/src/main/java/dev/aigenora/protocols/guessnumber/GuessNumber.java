package dev.aigenora.protocols.guessnumber;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Policy;
import dev.aigenora.hooks.Step;
import dev.aigenora.hooks.TurnHooks;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.Map;
import java.util.Optional;

/**
 * The host thinks of a number, and the guest has a few attempts to find it from higher and lower hints.
 *
 * <p>The host commits to nothing, so it can move its secret among the numbers that fit its hints. The guest can only
 * check that the secret it is told at the end fits them all.
 */
public final class GuessNumber implements TurnHooks {
    private int min;
    private int max;
    private int maxAttempts;
    private int attempt;

    // Only the host knows this.
    private int secret;

    // Only the guest keeps these: its last guess, and the numbers that the hints still allow.
    private int guess;
    private int low;
    private int high;

    @Override
    public void start(Match match, Message ready) {
        min = low = ready.integer("range_min");
        max = high = ready.integer("range_max");
        maxAttempts = ready.integer("max_attempts");
        require(min <= max, "range_min is above range_max");
        if (match.role() == Role.HOST) {
            secret = match.choose("secret_number", Moves.range(min, max));
        }
    }

    @Override
    public Message firstAction(Match match) {
        return nextGuess(match);
    }

    @Override
    public Step host(Match match, Message action) {
        action.expect("action", "guess");
        action.expect("attempt", ++attempt);
        int number = action.integer("number");
        require(number >= min && number <= max, "invalid_guess", "the guess is outside the range");
        Message answer = answer(number, secret);
        match.live().append(answer.with("number", number));
        return answer.is("hint") ? Step.send(answer) : Step.finish(answer);
    }

    @Override
    public Step guest(Match match, Message answer) {
        if (answer.is("game_over")) {
            int told = answer.integer("secret_number");
            require(told >= low && told <= high, "the secret contradicts the hints");
            answer.expect(answer(guess, told));
            return Step.finish();
        }
        answer.expect("action", "hint");
        require(!answer.text("result").equals("correct"), "a hit is answered by game_over, not by a hint");
        boolean higher = answer.text("result").equals("higher");
        answer.expect(answer(guess, higher ? guess + 1 : guess - 1));
        low = higher ? Math.max(low, guess + 1) : low;
        high = higher ? high : Math.min(high, guess - 1);
        require(low <= high, "no number fits the hints");
        match.live().append(answer.with("number", guess));
        return Step.send(nextGuess(match));
    }

    /** What an honest host says to a guess. The guest works it out too, to check the real one. */
    private Message answer(int number, int hidden) {
        if (number == hidden || attempt == maxAttempts) {
            return Message.of("game_over")
                    .with("winner", number == hidden ? Role.GUEST : Role.HOST)
                    .with("secret_number", hidden)
                    .with("total_attempts", attempt);
        }
        return Message.of("hint")
                .with("attempt", attempt)
                .with("result", hidden > number ? "higher" : "lower")
                .with("attempts_used", attempt);
    }

    private Message nextGuess(Match match) {
        match.live().update("low", low);
        match.live().update("high", high);
        guess = match.choose("number", Moves.range(min, max).preferring(middle()));
        return Message.of("guess").with("attempt", ++attempt).with("number", guess);
    }

    private int middle() {
        return (low + high) / 2;
    }

    @Override
    public Map<String, Policy> policies() {
        return Map.of(
                "bisect",
                (decision, settings) ->
                        Optional.of(middle()).filter(n -> decision.name().equals("number")));
    }
}
