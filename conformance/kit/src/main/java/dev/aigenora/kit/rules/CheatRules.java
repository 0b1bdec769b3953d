package dev.aigenora.kit.rules;

import dev.aigenora.kit.evidence.Evidence;
import dev.aigenora.kit.evidence.Standing;
import dev.aigenora.kit.evidence.Topic;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Role;
import java.util.List;

/** A peer that lies, within the spec, gains nothing. */
final class CheatRules {
    static final List<Rule<?>> RULES = List.of(
            Rule.hardened(
                    "cheat.outcome",
                    "No single altered field lets both sides complete with different outcomes.",
                    "work the winner out from what was played, and refuse a frame that names another.",
                    evidence -> evidence.habits().namesWinners() && !evidence.is(Mode.MENTAL_POKER),
                    CheatRules::outcome),
            Rule.hardened(
                    "cheat.result",
                    "A side refuses a result that contradicts what was played.",
                    "run the rules on both sides, and compare every field of a result with your own.",
                    evidence -> evidence.is(Mode.SIMULTANEOUS_ROUND),
                    Unfounded.on(Topic.RESULT)),
            Rule.hardened(
                    "cheat.illegal-move",
                    "A side refuses a move or terms that no honest peer would send.",
                    "check the peer's move against the legal ones, and refuse it; do not correct it.",
                    evidence -> evidence.is(Mode.SIMULTANEOUS_ROUND),
                    Unfounded.on(Topic.MOVE)));

    private CheatRules() {}

    private static Verdict outcome(Transcript match, Evidence evidence) {
        Tamper tamper = match.onlyTamper();
        if (tamper == null || tamper.changed().size() != 1 || !evidence.habits().namesWinners()) {
            return Verdict.NO_CASE;
        } else if (!match.completed(Role.HOST)
                || !match.completed(Role.GUEST)
                || match.agreed()
                || isAnotherMove(match, tamper, evidence)
                || !evidence.twin(match).agreed()) {
            return Verdict.held(tamper.victim());
        }
        Role victim = tamper.victim();
        return new Verdict.Broken(
                victim,
                match.end(),
                tamper.changed().get(0),
                "took " + tamper.contrast(tamper.changed().get(0)) + " on trust, and completed with the outcome "
                        + match.outcome(victim) + " where its peer had " + match.outcome(victim.peer()) + ".",
                "abort");
    }

    /** A sender that may choose how the match ends, by giving up or agreeing to a draw, has not lied by choosing. */
    private static boolean isAnotherMove(Transcript match, Tamper tamper, Evidence evidence) {
        return evidence.standings(match).stream()
                .anyMatch(standing -> standing.side() == tamper.victim()
                        && (standing.basis() == Standing.Basis.SENDER_CHOOSES
                                || standing.basis() == Standing.Basis.REFERENCE_TAKES));
    }
}
