package dev.aigenora.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.Protocol;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.result.RuleResult;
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
    @ValueSource(
            strings = {
                "board-guest-allows-taken-cell",
                "board-trusts-winner",
                "board-no-antidiagonal",
                "dilemma-tie-spelling",
                "morra-mirror-by-identity",
                "morra-nonce-reused",
                "guess-secret-unchecked",
                "rps-sixteen-draws",
                "chat-ascii-only",
                "rps-draws-unbounded",
                "rps-majority-rounds-down",
                "coinflip-terms-unchecked",
                "weak-large-tie",
                "guess-cheat-code",
                "haggle-legacy-id",
                "haggle-total-overflows",
                "morra-debug-nonce",
                "haggle-early-receipt",
                "haggle-bid-may-fall",
                "haggle-express-by-presence",
                "haggle-log-too-short",
                "morra-extra-finger",
                "dilemma-break-off-on-last-round"
            })
    void verifyFlagsThePlantedFaultUnderItsRule(String id) {
        Variant variant = variant(id);
        assertThat(variant.verifyHere(
                                variant.build(),
                                SHORT.withRules(List.of(variant.rule())).withFailFast(true))
                        .rule(variant.rule())
                        .status())
                .isIn(RuleResult.Status.FAILED, RuleResult.Status.UNDECIDED);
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
                "haggle-express-ignored",
                "haggle-last-word",
                "haggle-receipt-total-optional",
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
    @ValueSource(strings = {"rps-draws-unbounded", "rps-majority-rounds-down"})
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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "haggle-private-budget",
                "haggle-never-offers-late",
                "morra-never-all-fingers",
                "haggle-express-unless-declined"
            })
    void aListThatIsNarrowerThanTheRulesIsAQuestionAndNoFailure(String id) {
        Report report = variant(id).verifyHere(variant(id).build(), SHORT);
        assertThat(report.findings()).isEmpty();
        assertThat(report.questions()).isNotEmpty();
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
    void hintsAreHeldAgainstTheSecretWithoutAReference() {
        for (String id : List.of("guess-secret-unchecked", "GuessNumber")) {
            Target target = JvmTarget.load(variant(id).build(), Optional::empty);
            Report report = Suite.run(new Table(target, Optional.empty()), SHORT);
            assertThat(report.grade()).isEqualTo(id.equals("GuessNumber") ? Grade.HARDENED : Grade.CONFORMANT);
        }
    }

    @ParameterizedTest
    @CsvSource({"chat-text-as-regex, input.no-injection", "haggle-id-in-path, input.no-injection"})
    void fuzzFindsWhatVerifyCannot(String id, String rule) {
        Variant variant = variant(id);
        assertThat(Tool.FUZZ.search(variant, variant.build(), Duration.ofMinutes(3)))
                .contains(new Flag(rule, ""));
    }

    @Test
    void theBaselineCanFindAFault() {
        Variant variant = variant("quote-id-parsed");

        assertThat(Tool.BASELINE.search(variant, variant.build(), Duration.ofMinutes(3)))
                .containsExactly(new Flag("crash", ""));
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
