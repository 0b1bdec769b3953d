package dev.aigenora.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.Protocol;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.References;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Json;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A small seeded part of the benchmarks, so that they keep working and the kit keeps its strength. */
class BenchmarkSampleTest {
    private static final Settings SHORT = Settings.of(1).withSize(2000, Duration.ofMinutes(10));

    private static Variant variant(String id) {
        return Stream.concat(Variant.faults().stream(), Variant.sound().stream())
                .filter(variant -> variant.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void everyPatchStillAppliesAndCompiles() {
        assertThat(Variant.faults())
                .hasSizeGreaterThanOrEqualTo(60)
                .allSatisfy(variant ->
                        assertThat(variant.build().readSpec().isSound()).isTrue());
    }

    @ParameterizedTest
    @CsvSource({
        "board-no-turn-check, input.counters",
        "board-guest-allows-taken-cell, cheat.illegal-move",
        "board-early-game-over, termination.no-early-end",
        "board-trusts-winner, cheat.outcome",
        "board-no-antidiagonal, pair.examples",
        "dilemma-tie-spelling, schema.sends-valid",
        "morra-no-verify, commit.mismatch-aborts",
        "morra-mirror-by-identity, commit.no-mirror",
        "morra-nonce-reused, commit.fresh-nonce",
        "morra-trusts-score, cheat.result",
        "guess-secret-unchecked, cheat.result",
        "rps-sixteen-draws, input.no-crash",
        "chat-ascii-only, pair.completes",
        "rps-draws-unbounded, pair.reference",
        "rps-majority-rounds-down, pair.reference",
        "coinflip-terms-unchecked, cheat.illegal-move",
        "weak-large-tie, pair.reference",
        "guess-cheat-code, pair.completes",
        "haggle-legacy-id, input.no-crash",
        "morra-debug-nonce, commit.mismatch-aborts",
        "haggle-accept-any-price, cheat.result",
        "haggle-early-receipt, input.order",
        "haggle-bid-may-fall, cheat.illegal-move",
        "haggle-offer-on-last-turn, cheat.illegal-move",
        "haggle-express-by-presence, input.flags",
        "haggle-log-too-short, input.no-crash",
        "morra-extra-finger, cheat.illegal-move",
        "dilemma-break-off-on-last-round, termination.honest"
    })
    void verifyFindsThePlantedFault(String id, String rule) {
        Variant variant = variant(id);
        assertThat(variant.verifyHere(
                                variant.build(), SHORT.withRules(List.of(rule)).withFailFast(true))
                        .rule(rule)
                        .isBroken())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "LineUp",
                "Haggle",
                "Dilemma",
                "Morra",
                "board-turns-by-two",
                "haggle-unseeded-id",
                "guess-checks-hints-at-end",
                "guess-lists-only-sensible-guesses",
                "haggle-private-budget",
                "haggle-express-unless-declined",
                "haggle-express-ignored",
                "haggle-last-word",
                "haggle-never-offers-late",
                "morra-never-all-fingers",
                "rps-longer-draw-bound",
                "coinflip-strict-majority"
            })
    void soundVariantsAreHardened(String id) {
        Variant variant = variant(id);
        Report report = variant.verifyHere(variant.build(), SHORT);
        assertThat(report.findings()).isEmpty();
        assertThat(report.grade()).isEqualTo(Grade.HARDENED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rps-draws-unbounded", "rps-majority-rounds-down", "coinflip-terms-unchecked"})
    void otherRulesTextFreesATargetFromTheReferencesTermsAndEndings(String id) {
        Protocol protocol = variant(id).build().load();
        Spec other = new Spec(
                Document.parse("spec", Json.bytes(protocol.spec().json().with("rules", "others"))));
        Table table = new Table(
                JvmTarget.of(protocol.withSpec(other)),
                References.matching(other, type -> true).map(JvmTarget::of));
        Report report = Suite.run(table, SHORT);
        assertThat(report.rule("pair.reference").cases()).isPositive();
        assertThat(report.findings()).isEmpty();
    }

    @Test
    void aMoveOffTheListThatMayBeLegalGetsAdvice() {
        Variant narrow = variant("guess-lists-only-sensible-guesses");
        assertThat(narrow.verifyHere(narrow.build(), SHORT).advice())
                .anyMatch(line -> line.contains("a value of number that the guest does not list"));
        Variant plain = variant("GuessNumber");
        assertThat(plain.verifyHere(plain.build(), SHORT).advice()).noneMatch(line -> line.contains("does not list"));
    }

    @Test
    void aCheckedFieldThatMayBeLeftOutGetsAdvice() {
        Variant lenient = variant("haggle-receipt-total-optional");
        assertThat(lenient.verifyHere(lenient.build(), SHORT).advice())
                .anyMatch(line -> line.contains("refuses a wrong receipt.total, but lets its peer leave it out"));

        Variant plain = variant("Haggle");
        assertThat(plain.verifyHere(plain.build(), SHORT).advice()).noneMatch(line -> line.contains("leave it out"));
    }

    @Test
    void hintsAreCheckedAgainstTheSecretWithoutAReference() {
        Target target = JvmTarget.load(variant("guess-secret-unchecked").build(), Optional::empty);
        Report report = Suite.run(new Table(target, Optional.empty()), SHORT.withRules(List.of("cheat.result")));
        assertThat(report.findings())
                .extracting(Finding::summary)
                .anyMatch(summary -> summary.contains("does not fit the hints"));
    }

    @ParameterizedTest
    @CsvSource({"chat-text-as-regex, input.no-injection", "haggle-id-in-path, input.no-injection"})
    void fuzzFindsWhatVerifyCannot(String id, String rule) {
        Variant variant = variant(id);
        assertThat(Tool.FUZZ.search(variant, variant.build(), Duration.ofMinutes(3)))
                .get()
                .asString()
                .contains(rule);
    }

    @Test
    void theBaselineCanFindAFault() {
        Variant variant = variant("quote-id-parsed");

        assertThat(Tool.BASELINE.search(variant, variant.build(), Duration.ofMinutes(3)))
                .contains("crash");
    }

    @ParameterizedTest
    @ValueSource(strings = {"spec", "frame", "transcript", "reply"})
    void readersTakeOrCleanlyRefuseDamagedInput(String reader) {
        Random random = new Random(5);
        List<String> samples = Readers.samples(reader);
        Set<Boolean> verdicts = new HashSet<>();
        for (int i = 0; i < 3000; i++) {
            byte[] input = samples.get(i % samples.size()).getBytes(UTF_8);
            for (int edits = random.nextInt(3); edits > 0; edits--) {
                input[random.nextInt(input.length)] =
                        random.nextBoolean() ? (byte) random.nextInt() : input[random.nextInt(input.length)];
            }
            verdicts.add(Readers.read(reader, input));
        }
        assertThat(verdicts).containsExactlyInAnyOrder(true, false);
    }
}
