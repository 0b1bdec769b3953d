package dev.aigenora.kit.rules;

import dev.aigenora.kit.evidence.Evidence;
import dev.aigenora.kit.evidence.Shuffles;
import dev.aigenora.kit.match.CardCheat;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.Optional;

/** The rules of {@code mental_poker}: the hidden deal, and how a match in which the kit cheats is judged. */
public final class CardRules {
    /** Says what a side's shuffles in several matches give away, if anything. */
    @FunctionalInterface
    public interface Check {
        Optional<String> judge(Role side, List<List<?>> orders);
    }

    public static final Rule<Check> HIDDEN_DEAL = new Rule<>(
            "cheat.hidden-deal",
            Rule.Level.HARDENED,
            "In mental_poker, neither side can know or choose the other's cards.",
            "shuffle with secure randomness before you box the cards.",
            evidence -> evidence.is(Mode.MENTAL_POKER),
            CardRules::hiddenDeal);

    private CardRules() {}

    private static Optional<String> hiddenDeal(Role side, List<List<?>> orders) {
        return Shuffles.foreseeable(orders).stream()
                .mapToObj(places -> "The " + side + "'s order of boxes is the same in " + places + " of "
                        + orders.get(0).size()
                        + " places from one match to another, where a shuffle keeps 1. So the " + side.peer()
                        + (side == Role.HOST
                                ? " knows the host's cards, and can choose the deal."
                                : " knows the guest's cards."))
                .findFirst();
    }

    /** Whether the kit had a seat in this match. */
    public static boolean hasCheat(Transcript match) {
        List<Fault> faults = match.scenario().faults();
        return !faults.isEmpty() && faults.get(0).edit().op() == Edit.Op.CHEAT;
    }

    /** The victim may find the cheat at once or in the audit, but must not complete the match. */
    public static Verdict judge(Rule<Rule.Check> rule, Transcript match, Evidence evidence) {
        Fault fault = match.scenario().faults().get(0);
        CardCheat cheat = CardCheat.of(fault);
        Role victim = fault.from().peer();
        if (rule.equals(Catalogue.RESPONDS) || rule.equals(Catalogue.NO_CRASH)) {
            return rule.check().judge(match, evidence);
        } else if (match.isHonest()
                || match.wasCut()
                || !rule.equals(cheat.isMove() ? Catalogue.ILLEGAL_MOVE : Catalogue.MISMATCH_ABORTS)) {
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
