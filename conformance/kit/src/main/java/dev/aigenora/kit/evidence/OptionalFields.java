package dev.aigenora.kit.evidence;

import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Fingerprint;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Message;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What a side makes of a field that honest play sometimes leaves out. The spec does not say what an absent field
 * means, so the kit only compares how the side treats the field's values with how it treats its absence.
 */
public final class OptionalFields {
    private static final int MOST_TRIALS = 60;
    private static final int ENOUGH_DIFFERENCES = 3;

    private OptionalFields() {}

    /**
     * Whether a side may not insist on an optional field. One that goes with a variant of a message, such as the price of
     * a counter-offer, may be needed there, but not in every variant.
     */
    static boolean isUnconditional(Slot slot, Inquiry inquiry) {
        if (slot.action().equals("join")) {
            return true;
        } else if (inquiry.habits().seals().covering(slot) != null
                || inquiry.is(Mode.MENTAL_POKER)
                || !inquiry.habits().isAlwaysSent(slot)) {
            return false;
        }
        List<Field> switches =
                Objects.requireNonNull(inquiry.spec().schema(slot.from(), slot.action())).fields().stream()
                        .filter(field -> !field.name().equals(slot.field())
                                && (field.kind() == Kind.BOOLEAN
                                        || field.values().size() > 1))
                        .toList();
        return switches.isEmpty()
                || inquiry.holds(List.of("needed", slot), () -> isNeededInEveryVariant(slot, switches, inquiry));
    }

    private static boolean isNeededInEveryVariant(Slot slot, List<Field> switches, Inquiry inquiry) {
        Set<List<Object>> variants = new HashSet<>();
        for (Transcript honest : inquiry.honest()) {
            for (Event event : Trial.deliveries(honest, slot)) {
                Message message = Objects.requireNonNull(event.original()).message();
                List<Object> variant = switches.stream()
                        .map(field -> Objects.requireNonNullElse(message.find(field.name()), Json.NULL))
                        .toList();
                if (variants.add(variant)
                        && !Trial.met(Transcript.Reaction.REFUSED, Trial.play(honest, event, removal(slot), inquiry))) {
                    return false;
                }
            }
        }
        return IntStream.range(0, switches.size()).allMatch(i -> {
            List<Object> seen =
                    variants.stream().map(variant -> variant.get(i)).distinct().toList();
            return switches.get(i).kind() == Kind.BOOLEAN
                    ? seen.size() > 1
                    : seen.containsAll(switches.get(i).values());
        });
    }

    /** Whatever an absent flag means, true and false cannot both mean something else. */
    static int readsPresence(Transcript match, Tamper tamper, Inquiry inquiry) {
        Slot slot = Slot.of(tamper.frame(), tamper.changed().get(0));
        return inquiry.holds(List.of("flag", slot), () -> onlyPresenceMatters(slot, inquiry))
                ? differenceWithout(slot, tamper.event(), match, inquiry)
                : -1;
    }

    /** Whether true and false play alike wherever the frame is sent, while no value plays otherwise in several places. */
    private static boolean onlyPresenceMatters(Slot slot, Inquiry inquiry) {
        int trials = 0;
        int differences = 0;
        for (Scenario scenario : inquiry.habits().flags().raising(slot)) {
            Transcript honest = inquiry.table().play(scenario);
            for (Event event : Trial.deliveries(honest, new Slot(slot.from(), slot.action(), "action"))) {
                Transcript raised = Trial.play(honest, event, Edit.of(Edit.Op.SET, slot.field(), true), inquiry);
                Transcript lowered = Trial.play(honest, event, Edit.of(Edit.Op.SET, slot.field(), false), inquiry);
                if (inquiry.table().isLate() || Fingerprint.firstDifference(inquiry.spec(), raised, lowered) >= 0) {
                    return false;
                }
                differences += differenceWithout(slot, event, raised, inquiry) >= 0 ? 1 : 0;
                if (++trials == MOST_TRIALS) {
                    return differences >= ENOUGH_DIFFERENCES;
                }
            }
        }
        return differences >= ENOUGH_DIFFERENCES;
    }

    /** Where play differs once a field is left out; -1 if it does not, or if the frame is then refused. */
    private static int differenceWithout(Slot slot, Event event, Transcript match, Inquiry inquiry) {
        Transcript without = Trial.play(match, event, removal(slot), inquiry);
        return !Trial.met(Transcript.Reaction.REFUSED, without)
                ? Fingerprint.firstDifference(inquiry.spec(), match, without)
                : -1;
    }

    /**
     * Advice, if a side that refuses a wrong value in a field completes without it. That is no failure: the spec makes
     * the field optional, and only the prose can say where it is needed.
     */
    public static Optional<String> advice(Transcript match, Inquiry inquiry) {
        Tamper tamper = match.onlyTamper();
        if (tamper == null
                || tamper.edit().op() != Edit.Op.REMOVE
                || !tamper.frame().isValid()
                || !match.agreed()) {
            return Optional.empty();
        }
        Slot slot = Slot.of(tamper.frame(), tamper.edit().field());
        if (inquiry.habits().isAlwaysSent(slot) || tamper.frame().isHandshake()) {
            return Optional.empty();
        }
        return inquiry.once(List.of("omission", slot), () -> {
            List<Edit> others = Trial.otherValues(tamper.event(), slot, inquiry);
            boolean checked = !others.isEmpty()
                    && others.stream()
                            .allMatch(edit -> Trial.met(
                                    Transcript.Reaction.REFUSED, Trial.play(match, tamper.event(), edit, inquiry)));
            return checked
                    ? Optional.of("The " + tamper.victim() + " refuses a wrong " + slot.action() + "." + slot.field()
                            + ", but lets its peer leave it out. If the rules demand it there, refuse that too.")
                    : Optional.empty();
        });
    }

    private static Edit removal(Slot slot) {
        return Edit.of(Edit.Op.REMOVE, slot.field(), Json.NULL);
    }
}
