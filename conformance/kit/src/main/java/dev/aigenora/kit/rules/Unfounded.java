package dev.aigenora.kit.rules;

import dev.aigenora.kit.evidence.Evidence;
import dev.aigenora.kit.evidence.Standing;
import dev.aigenora.kit.evidence.Topic;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Cause;
import java.util.List;

/** The check that several rules share: a side takes only what an honest peer could have sent. */
final class Unfounded {
    private Unfounded() {}

    /** A rule's own check first, and where that has no case, the evidence on one topic. */
    static Rule.Check or(Topic topic, Rule.Check own) {
        return (match, evidence) -> {
            Verdict verdict = own.judge(match, evidence);
            return verdict.equals(Verdict.NO_CASE) ? judge(topic, match, evidence) : verdict;
        };
    }

    static Verdict judge(Topic topic, Transcript match, Evidence evidence) {
        Verdict verdict = Verdict.NO_CASE;
        for (Standing standing : match.isHonest() ? List.<Standing>of() : evidence.standings(match)) {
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
