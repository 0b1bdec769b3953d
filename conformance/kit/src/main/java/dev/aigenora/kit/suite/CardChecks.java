package dev.aigenora.kit.suite;

import dev.aigenora.kit.evidence.Shuffles;
import dev.aigenora.kit.match.CardCheat;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.rules.CardRules;
import dev.aigenora.kit.rules.Rule;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The part of a run that only a card game has. */
final class CardChecks {
    /** Some cheats need the right cards, so each gets a few deals to happen in. */
    private static final int MOST_DEALS = 8;

    private CardChecks() {}

    static void run(StudiedTarget study, Tally tally, Function<Scenario, Transcript> player) {
        Table table = study.inquiry().table();
        for (Role side : Role.values()) {
            hiddenDeal(side, study, tally);
        }
        if (table.cardGame().isEmpty()) {
            tally.gaps.add(
                    "Cheats with valid cryptography, for which the kit needs the game's rules in Java. Name them in aigenora.reference.");
            return;
        }
        for (CardCheat cheat : CardCheat.values()) {
            for (Role side : Role.values()) {
                // A cheat counts once its victim has decided, and the cheater has not merely got stuck.
                for (int deal = 0; deal < MOST_DEALS && !table.isLate(); deal++) {
                    Transcript match =
                            player.apply(study.honest().of(Fields.EMPTY, deal).withFaults(List.of(cheat.by(side))));
                    if (!match.isHonest()
                            && (match.completed(side.peer())
                                    || match.events()
                                                    .get(Math.max(0, match.firstEnding()))
                                                    .to()
                                            != side)) {
                        break;
                    }
                }
            }
        }
    }

    private static void hiddenDeal(Role side, StudiedTarget study, Tally tally) {
        Rule<CardRules.Check> rule = CardRules.HIDDEN_DEAL;
        List<List<?>> orders = Shuffles.of(side, study.lessons());
        if (orders.size() < 2) {
            return;
        }
        tally.held(rule.id(), orders.size());
        rule.check()
                .judge(side, orders)
                .ifPresent(what -> tally.add(new Finding(
                        rule.id(),
                        Optional.of(side),
                        "",
                        what,
                        (rule.fix() + "\n" + study.inquiry().table().target().hint(rule.id(), "")).strip(),
                        Optional.empty())));
    }
}
