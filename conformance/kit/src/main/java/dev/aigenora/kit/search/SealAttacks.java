package dev.aigenora.kit.search;

import dev.aigenora.kit.learn.Seal;
import dev.aigenora.kit.learn.Seals;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Values;
import dev.aigenora.kit.search.Attack.Aim;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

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
    static Edit recommit(Seal seal, Object value, String nonce) {
        return Edit.of(
                Edit.Op.RECOMMIT,
                seal.hashField(),
                fields(seal).with("value", value).with("nonce", nonce));
    }

    private static Fields fields(Seal seal) {
        return Fields.EMPTY.with("value_field", seal.valueField()).with("nonce_field", seal.nonceField());
    }

    /** The attacks on a commitment that an honest match opened with the given frame. */
    static List<Attack> on(Spec spec, Seals seals, Frame commit, Frame opening, List<Long> constants) {
        Seal seal = Objects.requireNonNull(seals.of(commit.from()));
        Field field = Objects.requireNonNull(spec.field(seal.from(), seal.openAction(), seal.valueField()));
        Object real = opening.message().get(seal.valueField());
        List<Attack> attacks = new ArrayList<>();
        NONCES.forEach(nonce -> attacks.add(Attack.of(Aim.HARMLESS, commit, recommit(seal, real, nonce))));
        List<Long> near = new ArrayList<>(real instanceof Long number ? List.of(number) : List.of());
        near.addAll(constants);
        List<Object> values = new ArrayList<>(Values.valid(field, near));
        Values.invalid(field, real).stream()
                .filter(value -> !(value instanceof List))
                .limit(3)
                .forEach(values::add);
        values.remove(real);
        values.forEach(value -> attacks.add(Attack.of(
                field.accepts(value) ? Aim.FORGERY : Aim.INVALID, commit, recommit(seal, value, NONCES.get(0)))));
        Seal peer = seals.of(seal.from().peer());
        if (peer != null) {
            Fields settings = fields(seal)
                    .with("peer_hash_field", peer.hashField())
                    .with("peer_value_field", peer.valueField())
                    .with("peer_nonce_field", peer.nonceField());
            attacks.add(Attack.of(Aim.MIRROR, commit, Edit.of(Edit.Op.MIRROR, seal.hashField(), settings)));
        }
        for (String absent : ABSENT) {
            String hash = Commitment.sha256(absent + ":" + absent);
            attacks.add(new Attack(
                    Aim.ABSENT_REVEAL,
                    List.of(
                            new Fault(
                                    seal.from(), seal.commitAction(), 0, Edit.of(Edit.Op.SET, seal.hashField(), hash)),
                            new Fault(seal.from(), seal.openAction(), 0, Edit.of(Edit.Op.REPLACE, commit.message())))));
        }
        return attacks;
    }
}
