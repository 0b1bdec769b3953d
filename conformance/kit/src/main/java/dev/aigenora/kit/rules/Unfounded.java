package dev.aigenora.kit.rules;

import dev.aigenora.kit.evidence.Evidence;
import dev.aigenora.kit.evidence.Standing;
import dev.aigenora.kit.evidence.Topic;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Cause;
import java.util.Optional;

/**
 * The check that several rules share: a side takes only what an honest peer could have sent.
 *
 * @param topic the part of the evidence that belongs to the rule
 * @param own what the wire itself says on that topic, which goes first
 */
record Unfounded(Topic topic, Optional<Rule.Check> own) implements Rule.Check {
    static Rule.Check on(Topic topic) {
        return new Unfounded(topic, Optional.empty());
    }

    static Rule.Check or(Topic topic, Rule.Check own) {
        return new Unfounded(topic, Optional.of(own));
    }

    @Override
    public Verdict judge(Transcript match, Evidence evidence) {
        Verdict verdict = own.isPresent() ? own.get().judge(match, evidence) : Verdict.NO_CASE;
        if (!verdict.equals(Verdict.NO_CASE) || match.isHonest()) {
            return verdict;
        }
        for (Standing standing : evidence.standings(match)) {
            Cause cause = standing.cause();
            if (standing.topic() != topic) {
                continue;
            }
            if (cause == null) {
                verdict = verdict.equals(Verdict.NO_CASE) ? Verdict.held(standing.side()) : Verdict.BOTH_HELD;
            } else if (standing.basis() == Standing.Basis.REFERENCE_REFUSES) {
                return new Verdict.Broken(standing.side(), standing.at(), cause.base(), standing.what(), "abort");
            } else {
                return new Verdict.Undecided(cause, standing.at(), standing.what());
            }
        }
        return verdict;
    }
}
