package dev.aigenora.kit.rules;

import dev.aigenora.kit.evidence.Evidence;
import dev.aigenora.kit.match.Transcript;

/** A check that only matches without interference are put to, so that a run for such rules alone needs no attack. */
record OnHonestPlay(Rule.Check check) implements Rule.Check {
    @Override
    public Verdict judge(Transcript match, Evidence evidence) {
        return match.isHonest() ? check.judge(match, evidence) : Verdict.NO_CASE;
    }
}
