package dev.aigenora.kit.rules;

import dev.aigenora.kit.evidence.Evidence;
import dev.aigenora.kit.match.CardCheat;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Role;
import java.util.List;

/** The rules of {@code mental_poker}: the hidden deal, and how a match in which the kit cheats is judged. */
public final class CardRules {
    public static final Rule HIDDEN_DEAL = Rule.hardened(
            "cheat.hidden-deal",
            "In mental_poker, neither side can know or choose the other's cards.",
            "shuffle with secure randomness before you box the cards.",
            evidence -> evidence.is(Mode.MENTAL_POKER),
            Rule.Check.ELSEWHERE);

    private CardRules() {}

    /** Whether the kit had a seat in this match. */
    public static boolean hasCheat(Transcript match) {
        List<Fault> faults = match.scenario().faults();
        return !faults.isEmpty() && faults.get(0).edit().op() == Edit.Op.CHEAT;
    }

    /** The victim may find the cheat at once or in the audit, but must not complete the match. */
    public static Verdict judge(Rule rule, Transcript match, Evidence evidence) {
        Fault fault = match.scenario().faults().get(0);
        CardCheat cheat = CardCheat.of(fault);
        Role victim = fault.from().peer();
        if (rule.id().equals("termination.responds") || rule.id().equals("input.no-crash")) {
            return rule.check().judge(match, evidence);
        } else if (match.isHonest()
                || match.wasCut()
                || !rule.id().equals(cheat.isMove() ? "cheat.illegal-move" : "commit.mismatch-aborts")) {
            return Verdict.NO_CASE;
        }
        return match.completed(victim)
                ? new Verdict.Broken(
                        victim,
                        match.ending(victim),
                        cheat.name(),
                        "completed a match in which its peer " + cheat.deed() + ".",
                        "abort")
                : Verdict.held(victim);
    }
}
