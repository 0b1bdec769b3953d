package dev.aigenora.kit.rules;

import dev.aigenora.kit.learn.Seal;
import dev.aigenora.kit.learn.Slot;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.target.Steering;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.Objects;

/**
 * Finds a side that is shown a sealed secret and holds no earlier answer against it. The rules may allow an answer some
 * slack, so a side that refuses any false one once it knows the secret counts as checking.
 */
final class Audit {
    private static final int LEAST_TRIALS = 20;
    private static final int MOST_TRIALS = 200;

    private Audit() {}

    /** Whether a false answer was no move of its sender's, and its victim had the means and a reason to check. */
    static boolean isMissing(Transcript match, Tamper tamper, Slot slot, Lab lab) {
        Message honest = Objects.requireNonNull(tamper.original()).message();
        boolean chosen = match.choices().stream()
                .map(Steering.Choice::listing)
                .anyMatch(listing -> listing != null
                        && listing.at() == tamper.at() - 1
                        && (listing.name().equals(slot.field()) || !honest.has(listing.name())));
        return honest.has(slot.field())
                && !chosen
                && match.outcome(tamper.victim()) != tamper.victim().wins()
                && sawSecret(match, slot, lab)
                && lab.holds(List.of("audit", slot), () -> takesEveryAnswer(slot, lab));
    }

    private static boolean takesEveryAnswer(Slot slot, Lab lab) {
        Role victim = slot.from().peer();
        int trials = 0;
        for (Transcript honest : lab.honest(Scenario.honest(Fields.EMPTY, 0))) {
            for (Event event : Trial.deliveries(honest, slot)) {
                for (Edit lie : trials < MOST_TRIALS ? Trial.otherValues(event, slot, lab) : List.<Edit>of()) {
                    Transcript trial = Trial.play(honest, event, lie, lab);
                    boolean opened = sawSecret(trial, slot, lab);
                    if (lab.table().isLate() || (opened && !trial.completed(victim))) {
                        return false;
                    }
                    trials += opened ? 1 : 0;
                }
            }
        }
        return trials >= LEAST_TRIALS;
    }

    private static boolean sawSecret(Transcript match, Slot slot, Lab lab) {
        Seal seal = Objects.requireNonNull(lab.habits().seals().of(slot.from()));
        return match.wireBefore(match.ending(slot.from().peer()) + 1).stream().anyMatch(seal::opens);
    }
}
