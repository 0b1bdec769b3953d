package dev.aigenora.kit.search;

import dev.aigenora.kit.evidence.Seal;
import dev.aigenora.kit.evidence.Seals;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.SealForm;
import dev.aigenora.kit.scenario.Values;
import dev.aigenora.kit.search.Attack.Aim;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The attacks on a commitment, where the kit seals a value of its own or copies the other side's. */
final class SealAttacks {
    /** What a missing value turns into in the languages that protocols are written in. */
    private static final List<String> ABSENT = List.of("None", "null", "undefined", "");

    private static final List<String> NONCES = List.of(
            "0123456789abcdef0",
            "0".repeat(15) + "1",
            "fedcba9876543210".repeat(4),
            "a".repeat(15),
            "ABCDEF0123456789",
            "a".repeat(65),
            "0123456789abcdef\n",
            "0123456789abcdeg",
            "0123456789abcde" + Values.OTHER_DIGIT);

    private SealAttacks() {}

    /** A forged commitment to a value. */
    static Edit recommit(Seal seal, String hashField, Object value, String nonce) {
        Object sealed = seal.form() == SealForm.NONCE_ALONE ? nonce : value;
        return Edit.of(
                Edit.Op.RECOMMIT, hashField, fields(seal).with("value", sealed).with("nonce", nonce));
    }

    private static Fields fields(Seal seal) {
        Fields fields = Fields.EMPTY.with("value_field", seal.valueField()).with("nonce_field", seal.nonceField());
        return seal.form() == SealForm.PLAIN ? fields : fields.with("form", seal.form());
    }

    /** The attacks on each commitment in one frame of an honest match that goes on to open it. */
    static List<Attack> on(Spec spec, Seals seals, List<Frame> wire, int step, List<Long> constants) {
        Frame commit = wire.get(step);
        List<Attack> attacks = new ArrayList<>();
        for (Seal seal : seals.hashesIn(commit).isEmpty() ? List.<Seal>of() : seals.of(commit.from())) {
            for (Slot slot : seal.hashes()) {
                Object hash =
                        slot.action().equals(commit.action()) ? commit.message().find(slot.field()) : null;
                Optional<Frame> opening = wire.subList(step + 1, wire.size()).stream()
                        .filter(frame -> hash != null
                                && seal.opens(frame)
                                && (!seal.isKnown() || seal.hashOf(frame).equals(hash)))
                        .findFirst();
                if (opening.isPresent()) {
                    mirrors(seals, seal, slot, commit, opening.get(), attacks);
                    if (seal.isKnown()) {
                        forgeries(spec, seal, slot, commit, opening.get(), constants, attacks);
                    }
                }
            }
        }
        return attacks;
    }

    private static void forgeries(
            Spec spec, Seal seal, Slot hash, Frame commit, Frame opening, List<Long> constants, List<Attack> attacks) {
        Field field = Objects.requireNonNull(spec.field(seal.from(), seal.openAction(), seal.valueField()));
        Object real = opening.message().get(seal.valueField());
        if (seal.form() == SealForm.NONCE_ALONE) {
            return;
        }
        NONCES.forEach(
                nonce -> attacks.add(Attack.of(Aim.HARMLESS, commit, recommit(seal, hash.field(), real, nonce))));
        List<Long> near = new ArrayList<>(real instanceof Long number ? List.of(number) : List.of());
        near.addAll(constants);
        List<Object> values = new ArrayList<>(Values.valid(field, near));
        if (real instanceof List<?> elements && field.kind() == Kind.ARRAY) {
            values.addAll(ValueAttacks.arrays(field, elements, constants));
        }
        Values.invalid(field, real).stream()
                .filter(value -> !(value instanceof List))
                .limit(3)
                .forEach(values::add);
        values.remove(real);
        values.forEach(value -> attacks.add(Attack.of(
                field.accepts(value) ? Aim.FORGERY : Aim.INVALID,
                commit,
                recommit(seal, hash.field(), value, NONCES.get(0)))));
        for (String absent : ABSENT) {
            Edit seals = Edit.of(Edit.Op.SET, hash.field(), Commitment.sha256(absent + ":" + absent));
            attacks.add(new Attack(
                    Aim.ABSENT_REVEAL,
                    List.of(
                            new Fault(seal.from(), commit.action(), 0, seals),
                            new Fault(seal.from(), seal.openAction(), 0, Edit.of(Edit.Op.REPLACE, commit.message())))));
        }
    }

    private static void mirrors(Seals seals, Seal seal, Slot hash, Frame commit, Frame opening, List<Attack> attacks) {
        for (Seal peer : seals.of(seal.from().peer())) {
            Fields settings = seal.isKnown() && peer.isKnown()
                    ? fields(seal)
                            .with("peer_value_field", peer.valueField())
                            .with("peer_nonce_field", peer.nonceField())
                    : Fields.EMPTY
                            .with("opening", seal.openAction())
                            .with("nonce_field", seal.nonceField())
                            .with("fields", opening.message().body().names());
            peer.hashes().stream()
                    .map(Slot::field)
                    .distinct()
                    .forEach(field -> attacks.add(Attack.of(
                            Aim.MIRROR,
                            commit,
                            Edit.of(Edit.Op.MIRROR, hash.field(), settings.with("peer_hash_field", field)))));
        }
    }
}
