package cases;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

/** The host seals a code and the guest has a few tries to break it. */
public final class Rules implements TurnHooks {
    private record Score(int bulls, int cows) {}

    private record Clue(int guess, Score score) {}

    private final List<Integer> codes = new ArrayList<>();
    private final List<Clue> clues = new ArrayList<>();
    private int length, colours, tries, attempt, secret, lastGuess;
    private boolean repeats;
    private Commitment seal;
    private String sealHash;

    @Override
    public void start(Match match, Message ready) {
        if (match.role() == Role.GUEST) {
            for (String term : List.of("length", "colours", "tries", "repeats")) {
                ready.expect(term, match.options().get(term));
            }
        }
        length = ready.integer("length");
        colours = ready.integer("colours");
        tries = ready.integer("tries");
        repeats = ready.bool("repeats");
        require(repeats || colours >= length, "too few colours");
        enumerate(0, 0);
    }

    @Override
    public Message firstAction(Match match) {
        return Message.of("begin").with("player", "breaker-1");
    }

    @Override
    public Step host(Match match, Message action) {
        if (seal == null) {
            action.expect("action", "begin");
            match.show("Playing " + action.text("player", "anonymous"));
            secret = match.choose("secret", Moves.of(codes));
            seal = match.commit(secret);
            return Step.send(Message.of("sealed").with("hash", seal.hash()));
        }
        action.expect("action", "guess");
        action.expect("attempt", ++attempt);
        List<Integer> pegs = action.list("pegs", Integer.class);
        require(pegs.size() == length, "wrong number of pegs");
        require(Collections.max(pegs) <= colours, "no such colour");
        require(repeats || new HashSet<>(pegs).size() == pegs.size(), "a colour is repeated");
        int guess = pegs.stream().reduce(0, (a, b) -> 10 * a + b);
        if (guess == secret || attempt == tries) {
            return Step.finish(Message.of("open").with("attempt", attempt).with("code", secret).with("nonce", seal.nonce())
                    .with("winner", guess == secret ? Role.GUEST : Role.HOST));
        }
        Score score = score(secret, guess);
        return Step.send(Message.of("score").with("attempt", attempt).with("bulls", score.bulls()).with("cows", score.cows()));
    }

    @Override
    public Step guest(Match match, Message answer) {
        if (sealHash == null) {
            answer.expect("action", "sealed");
            sealHash = answer.text("hash");
            return nextGuess(match);
        }
        require(answer.is("score") || answer.is("open"), "unexpected_action", "already sealed");
        answer.expect("attempt", attempt);
        if (answer.is("score")) {
            require(attempt < tries, "the seal is due to be opened");
            Score score = new Score(answer.integer("bulls"), answer.integer("cows"));
            require(score.bulls() < length, "a broken code must be opened");
            clues.add(new Clue(lastGuess, score));
            require(codes.stream().anyMatch(this::fitsClues), "no code fits these scores");
            return nextGuess(match);
        }
        int code = answer.integer("code");
        Commitment.verify(sealHash, code, answer.text("nonce"));
        require(codes.contains(code), "the sealed code is not legal");
        require(fitsClues(code), "a score was false");
        require(code == lastGuess || attempt == tries, "there are tries left");
        answer.expect("winner", code == lastGuess ? Role.GUEST : Role.HOST);
        return Step.finish();
    }

    private Step nextGuess(Match match) {
        lastGuess = match.choose("guess", Moves.of(codes));
        return Step.send(Message.of("guess").with("attempt", ++attempt).with("pegs", pegsOf(lastGuess)));
    }

    private boolean fitsClues(int code) {
        return clues.stream().allMatch(clue -> score(code, clue.guess()).equals(clue.score()));
    }

    private void enumerate(int prefix, int placed) {
        if (placed == length) {
            codes.add(prefix);
            return;
        }
        for (int peg = 1; peg <= colours; peg++) {
            if (repeats || !pegsOf(prefix).contains(peg)) enumerate(10 * prefix + peg, placed + 1);
        }
    }

    private static List<Integer> pegsOf(int code) {
        List<Integer> digits = new ArrayList<>();
        for (int rest = code; rest > 0; rest /= 10) digits.add(0, rest % 10);
        return digits;
    }

    private static Score score(int code, int guess) {
        int bulls = 0, shared = 0;
        int[] inCode = new int[10], inGuess = new int[10];
        for (int a = code, b = guess; a > 0 && b > 0; a /= 10, b /= 10) {
            if (a % 10 == b % 10) bulls++;
            inCode[a % 10]++;
            inGuess[b % 10]++;
        }
        for (int peg = 0; peg < 10; peg++) shared += Math.min(inCode[peg], inGuess[peg]);
        return new Score(bulls, shared - bulls);
    }
}
