package dev.aigenora.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.job.Conditions;
import dev.aigenora.kit.job.Subject;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.Surroundings;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.result.RuleResult;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.target.PythonClient;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.BadInput;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The known faults of the Python client's base protocols. It runs where python3 can import the client. */
class RealClientTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @CsvSource({
        "coin-flip, commit.no-mirror commit.reveal-order input.no-crash input.counters termination.no-early-end cheat.result cheat.outcome termination.final input.order input.terms",
        "rps, commit.no-mirror schema.sends-valid input.terms termination.bounded",
        "weak-wins-all, commit.no-mirror cheat.illegal-move",
        "guess-number, input.no-crash cheat.result termination.no-early-end input.counters input.order",
        "human-chat, input.order",
        "connect4, cheat.result",
        "gomoku, cheat.result",
        "reversi, cheat.result",
        "hero-duel, commit.no-mirror",
        "crazy-eights, cheat.hidden-deal",
        "briscola, cheat.hidden-deal"
    })
    void theKnownFaultsAreFoundAndCrossPlayHolds(String family, String rules) {
        PythonClient client = client();
        Path spec = client.searchPath().stream()
                .flatMap(entry -> Disk.files(Path.of(entry, "aigenora", "protocols"), null).stream())
                .filter(file -> Disk.name(file).equals("spec.json")
                        && Spec.read(file).family().equals(family))
                .findFirst()
                .orElseThrow();
        Conditions conditions =
                new Conditions(scratch, Surroundings.OWN_JVM, List.of(), List.of(), true, List.of(), false, 10);
        try (Target target = Subject.of("", false, spec, List.of(), Optional.of(client))
                .open(conditions, scratch, Spec.read(spec), false)) {
            Report report = Suite.run(Trials.table(target), Settings.of(1));
            assertThat(report.findings()).extracting(Finding::rule).contains(rules.split(" "));
            assertThat(report.questions()).isEmpty();
            assertThat(report.rule("pair.reference").status()).isEqualTo(RuleResult.Status.PASSED);
            assertThat(Math.min(
                            report.rule("pair.reference").hostCases(),
                            report.rule("pair.reference").guestCases()))
                    .isPositive();
        }
    }

    static PythonClient client() {
        try {
            return PythonClient.find(System.getProperty("aigenora.python", "python3"));
        } catch (BadInput absent) {
            return Assumptions.abort("the Aigenora client cannot be imported");
        }
    }
}
