package dev.aigenora.kit.rules;

import dev.aigenora.kit.evidence.Evidence;
import dev.aigenora.kit.match.Transcript;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * One rule of the catalogue.
 *
 * @param statement when it holds
 * @param fix what to do when it does not
 * @param needsCases whether a run that gave it no case is incomplete; if not, it simply did not apply
 * @param <C> the function that decides it: for most a {@link Check} of one match
 */
public record Rule<C>(String id, Level level, String statement, String fix, Predicate<Evidence> needsCases, C check) {
    /** The grade that a rule belongs to. */
    public enum Level {
        REQUIRED,
        HARDENED
    }

    /** Judges one match. */
    @FunctionalInterface
    public interface Check {
        Verdict judge(Transcript match, Evidence evidence);
    }

    static Rule<Check> required(String id, String statement, String fix, Predicate<Evidence> needsCases, Check check) {
        return new Rule<>(id, Level.REQUIRED, statement, fix, needsCases, check);
    }

    static Rule<Check> hardened(String id, String statement, String fix, Predicate<Evidence> needsCases, Check check) {
        return new Rule<>(id, Level.HARDENED, statement, fix, needsCases, check);
    }

    /** Whether a match with a fault in it can be a case of this rule. */
    public boolean judgesAttacks() {
        return check instanceof Check && !(check instanceof OnHonestPlay);
    }

    /** This rule, if single matches decide it. */
    public Optional<Rule<Check>> byMatch() {
        return check instanceof Check onMatch
                ? Optional.of(new Rule<>(id, level, statement, fix, needsCases, onMatch))
                : Optional.empty();
    }
}
