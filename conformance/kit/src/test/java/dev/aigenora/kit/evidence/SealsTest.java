package dev.aigenora.kit.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.Scene;
import dev.aigenora.kit.Sketch;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.scenario.SealForm;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Commitments are found by arithmetic, whatever their names. */
class SealsTest {
    private static Seals of(String game) {
        return Scene.of(game).inquiry().habits().seals();
    }

    @ParameterizedTest
    @EnumSource(SealForm.class)
    void eachFormOfHashIsFound(SealForm form) {
        Function<Sketch.Side, String> nonce =
                side -> side.keep("nonce", () -> side.match().commit(0).nonce());
        Function<Sketch.Side, List<Long>> cells =
                side -> side.keep("cells", () -> List.of((long) side.pick("a", 10, 19), (long) side.pick("b", 20, 29)));
        Spec spec = Sketch.spec(
                "guest hide h:hash other:hash", "host ok", "guest tell round:integer cells:integer* salt:nonce");
        Table table = new Table(
                Sketch.turns(
                        spec,
                        side -> Scene.message("hide other=HASH")
                                .with("h", form.hash(cells.apply(side), nonce.apply(side))),
                        side -> Message.of("ok"),
                        side -> Scene.message("tell round=1")
                                .with("cells", cells.apply(side))
                                .with("salt", nonce.apply(side))),
                Optional.empty());
        List<Frame> wire = table.play(Scenario.honest(Fields.EMPTY, 1)).wire();
        Seals seals = new Seals(spec, List.of(wire));
        assertThat(seals.of(Role.GUEST))
                .containsExactly(new Seal(
                        Role.GUEST,
                        "tell",
                        form == SealForm.NONCE_ALONE ? "salt" : "cells",
                        "salt",
                        form,
                        Set.of(HabitsTest.slot("guest hide h"))));
        assertThat(seals.of(Role.HOST)).isEmpty();
        assertThat(seals.hashesIn(wire.get(2)))
                .containsExactly(seals.openedBy(wire.get(4)).get(0).hashOf(wire.get(4)));
        assertThat(seals.covering(HabitsTest.slot("guest hide other"))).isNull();
        assertThat(seals.covering(HabitsTest.slot("guest tell round"))).isNull();
        assertThat(seals.covering(HabitsTest.slot("host tell salt"))).isNull();
    }

    @Test
    void aNonceAfterAHashThatNoSumExplainsIsASealOfUnknownForm() {
        assertThat(of("odd-duel").of(Role.HOST))
                .containsExactly(new Seal(
                        Role.HOST, "show", "", "nonce", SealForm.PLAIN, Set.of(HabitsTest.slot("host seal hash"))));
        assertThat(of("digest").isEmpty()).isTrue();
    }

    @Test
    void aSecretIsKeptFromItsSealToItsOpening() {
        Scene duel = Scene.of("duel");
        List<Frame> wire = duel.match().wire();
        assertThat(IntStream.rangeClosed(0, wire.size())
                        .filter(end -> duel.inquiry().habits().seals().keepsASecret(Role.GUEST, wire.subList(0, end))))
                .containsExactly(3, 4);
    }

    @ParameterizedTest
    @CsvSource({"coin-flip, true, true", "duel, true, true", "hasty-duel, true, false", "sealed-guess, false, false"})
    void aSideWaitsIfItAlwaysHoldsItsPeersSealBeforeItOpens(String game, boolean host, boolean guest) {
        assertThat(Stream.of(Role.values()).map(of(game)::waitsForPeer)).containsExactly(host, guest);
    }

    @Test
    void oneRepeatedNonceMayBeChanceAndTwoAreNot() {
        String nonce = "0123456789abcdef";
        for (int matches = 2; matches <= 3; matches++) {
            List<Transcript> lessons = IntStream.range(0, matches)
                    .mapToObj(seed -> Scene.of("duel seed:" + seed, null, "5: edits nonce=" + nonce)
                            .match())
                    .toList();
            assertThat(new Nonces(lessons, of("duel")).weakness(Role.GUEST, nonce) != null)
                    .isEqualTo(matches == 3);
        }
    }

    @ParameterizedTest
    @CsvSource({"11, 24, true", "12, 24, false", "11, 23, false"})
    void enoughNoncesMustDifferInEnoughDigits(int digits, int matches, boolean weak) {
        Function<Sketch.Side, Commitment> seal = side -> side.keep(
                "seal",
                () -> Commitment.of(
                        1,
                        "a".repeat(16 - digits) + side.match().commit(1).nonce().substring(0, digits)));
        Spec spec = Sketch.spec("guest hide h:hash", "host ok", "guest tell n:integer salt:nonce");
        Table table = new Table(
                Sketch.turns(
                        spec,
                        side -> Message.of("hide").with("h", seal.apply(side).hash()),
                        side -> Message.of("ok"),
                        side -> Scene.message("tell n=1")
                                .with("salt", seal.apply(side).nonce())),
                Optional.empty());
        Habits habits = new Habits(
                spec,
                LongStream.range(0, matches)
                        .mapToObj(seed -> table.play(Scenario.honest(Fields.EMPTY, seed)))
                        .toList());
        assertThat(habits.nonces().weakness(Role.GUEST, ""))
                .isEqualTo(weak ? "uses nonces in which only 11 digits ever change" : null);
    }
}
