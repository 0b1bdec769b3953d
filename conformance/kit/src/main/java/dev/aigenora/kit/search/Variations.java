package dev.aigenora.kit.search;

import dev.aigenora.kit.evidence.Inquiry;
import dev.aigenora.kit.evidence.Seal;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.KitGuest;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.scenario.SealForm;
import dev.aigenora.kit.target.Choice;
import dev.aigenora.spec.Field;
import dev.aigenora.wire.Role;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * What unguided search may vary about a target's matches. A fuzzer's bytes and jqwik's arbitraries both pick from this.
 *
 * @param frames the length at which most matches are cut
 */
public record Variations(Inquiry inquiry, Honest honest, Attacks attacks, int frames) {
    /** Whether the kit can take the guest's seat, where it cannot steer the target's own. */
    boolean hasKitGuest() {
        return !inquiry.isSteerable() && KitGuest.values(inquiry.spec()).isPresent();
    }

    /** Whether a match has frames of the target's own to attack. */
    static boolean canBeAttacked(Transcript base) {
        return !base.wire().isEmpty()
                && base.scenario().cast() == Scenario.Cast.TARGET
                && !base.wentUnanswered()
                && !base.refusedAtOnce();
    }

    /** A chat in which the guest says a text. */
    static Scenario saying(Scenario scenario, String text) {
        return Honest.chat(scenario, List.of(text.replaceAll("[\r\n]|^\\s*/", ""), "still here"), Role.GUEST);
    }

    /** The field whose value an attacker can pick through a field of a frame: itself, or what it seals. */
    Optional<Field> aim(Frame frame, Field field) {
        Field aimed = sealIn(frame, field)
                .map(seal -> inquiry.spec().field(frame.from(), seal.openAction(), seal.valueField()))
                .orElse(field);
        boolean pause = FieldAttacks.asksForAPause(frame, aimed.name(), inquiry.waits());
        return pause || aimed.name().equals("action") ? Optional.empty() : Optional.of(aimed);
    }

    /** The attack that gives that field a value. */
    Attack setting(Frame frame, Field field, Object value, long nonce) {
        return Attack.of(
                Attack.Aim.ALTERED,
                frame,
                sealIn(frame, field)
                        .map(seal -> SealAttacks.recommit(
                                seal, field.name(), value, HexFormat.of().toHexDigits(nonce)))
                        .orElseGet(() -> Edit.of(Edit.Op.SET, field.name(), value)));
    }

    private Optional<Seal> sealIn(Frame frame, Field field) {
        Slot slot = Slot.of(frame, field.name());
        return Optional.ofNullable(inquiry.habits().seals().covering(slot))
                .filter(seal -> seal.isKnown() && seal.hashes().contains(slot) && seal.form() != SealForm.NONCE_ALONE);
    }

    /** The match with one of its choices off its list, in a few ways. */
    List<Scenario> lies(Transcript base, Choice choice, long seed) {
        int nth = base.choices(choice.by()).indexOf(choice);
        return Lies.offTheList(inquiry, base, choice, new SplittableRandom(seed)).stream()
                .map(value -> Lies.told(base.scenario(), choice, nth, value))
                .toList();
    }

    /** The second match with the first one's attack too, for faults that take two steps. */
    static Scenario both(Scenario first, Scenario second) {
        return second.withFaults(
                Stream.concat(first.faults().stream(), second.faults().stream()).toList());
    }
}
