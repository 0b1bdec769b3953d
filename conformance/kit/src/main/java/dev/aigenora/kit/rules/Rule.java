package dev.aigenora.kit.rules;

import dev.aigenora.kit.evidence.Evidence;
import dev.aigenora.kit.match.Transcript;
import java.util.function.Predicate;

/**
 * One rule of the catalogue.
 *
 * @param statement when it holds
 * @param fix what to do when it does not
 * @param needsCases whether a run that gave it no case is incomplete; if not, it simply did not apply
 */
public record Rule(String id, Level level, String statement, String fix, Predicate<Evidence> needsCases, Check check) {
    /** The grade that a rule belongs to. */
    public enum Level {
        REQUIRED,
        HARDENED
    }

    /** Judges one match. */
    @FunctionalInterface
    public interface Check {
        /** For a rule that is not decided match by match. */
        Check ELSEWHERE = (match, evidence) -> Verdict.NO_CASE;

        Verdict judge(Transcript match, Evidence evidence);
    }

    static Rule required(String id, String statement, String fix, Predicate<Evidence> needsCases, Check check) {
        return new Rule(id, Level.REQUIRED, statement, fix, needsCases, check);
    }

    static Rule hardened(String id, String statement, String fix, Predicate<Evidence> needsCases, Check check) {
        return new Rule(id, Level.HARDENED, statement, fix, needsCases, check);
    }
}
