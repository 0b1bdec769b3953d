package dev.aigenora.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.aigenora.engine.Protocol;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.result.RuleResult;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.protocols.guessnumber.GuessNumber;
import dev.aigenora.wire.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExamplesTest {
    private static final String EXAMPLE = """
            {"format": 1, "options": {"range_min": 1, "range_max": 9, "max_attempts": 2}, "outcome": "guest", "wire": [
              {"from": "guest", "message": {"action": "join", "max_attempts": 2}},
              {"from": "host", "message": {"action": "ready", "range_min": 1, "range_max": 9, "max_attempts": 2}},
              {"from": "guest", "message": {"action": "guess", "attempt": 1, "number": 2}},
              {"from": "host", "message": {"action": "hint", "attempt": 1, "result": "higher", "attempts_used": 1}},
              {"from": "guest", "message": {"action": "guess", "attempt": 2, "number": 8}},
              {"from": "host", "message": {"action": "game_over", "winner": "guest", "secret_number": 8, "total_attempts": 2}}
            ]}
            """;

    @TempDir
    Path folder;

    private RuleResult run(byte[] example) {
        Disk.write(folder.resolve("example.json"), example);
        Table table = new Table(JvmTarget.of(Protocol.of(GuessNumber.class)), Optional.empty());
        return Suite.run(table, Trials.settings("pair.examples").withExamples(folder, "Guess Number"))
                .rule("pair.examples");
    }

    private RuleResult run(String example) {
        return run(example.getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aWorkedExamplePassesHoweverItWasSaved(String charset) throws IOException {
        assertThat(run(("\uFEFF" + EXAMPLE.replace("\n", "\r\n")).getBytes(charset))
                        .status())
                .isEqualTo(RuleResult.Status.PASSED);
    }

    @Test
    void anExampleThatTheRulesContradictFailsAtItsFrame() {
        assertThat(run(EXAMPLE.replace("higher", "lower")).findings().get(0).summary())
                .startsWith("example.json: The host sent")
                .contains("in place of frame");
        assertThat(run(EXAMPLE.replace("\"outcome\": \"guest\"", "\"outcome\": \"host\""))
                        .findings()
                        .get(0)
                        .summary())
                .contains("not completed with host");
    }

    @Test
    void anExampleCanDemandARefusal() {
        String demand = EXAMPLE.replace("\"outcome\"", "\"refused_by\"");
        assertThat(run(demand).findings().get(0).summary()).contains("The guest did not refuse frame 6");
        assertThat(run(demand.replace("\"secret_number\": 8", "\"secret_number\": 1"))
                        .status())
                .isEqualTo(RuleResult.Status.PASSED);
    }

    @Test
    void anExampleCanDemandTheErrorOfARefusal() {
        String demand = """
        {"format": 1, "options": {"range_max": 9}, "refused_by": "host", "wire": [
          {"from": "guest", "message": {"action": "join"}},
          {"from": "host", "message": {"action": "ready", "range_min": 1, "range_max": 9, "max_attempts": 7}},
          {"from": "guest", "message": {"action": "guess", "attempt": 1, "number": 10}},
          {"from": "host", "message": {"action": "error", "reason": "invalid_guess"}}
        ]}
        """;

        assertThat(run(demand).status()).isEqualTo(RuleResult.Status.PASSED);
        assertThat(run(demand.replace("invalid_guess", "timeout"))
                        .findings()
                        .get(0)
                        .summary())
                .contains(
                        "refused frame 3 with action=error reason=invalid_guess in place of action=error reason=timeout");
    }

    @Test
    void aFileFromALaterReleaseOrWithACommentIsRefusedByName() {
        assertThatThrownBy(() -> run(EXAMPLE.replace("\"format\": 1", "\"format\": 2")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("has format 2");
        assertThatThrownBy(() -> run("\n// mine\n" + EXAMPLE))
                .hasMessageContaining("example.json:2: JSON has no comments");
    }

    @ParameterizedTest
    @CsvSource({"Outcome, outcome", "refusedBy, refused_by"})
    void aMisspeltKeyDoesNotTakeItsAssertionWithIt(String key, String meant) {
        assertThatThrownBy(() -> run(EXAMPLE.replace("outcome", key))).hasMessageContaining("Did you mean " + meant);
        assertThat(run(EXAMPLE.replace("\"format\"", "\"comment\": \"mine\", \"format\""))
                        .status())
                .isEqualTo(RuleResult.Status.PASSED);
    }

    @Test
    void anExampleRunsOnlyAgainstTheProtocolThatItNames() {
        Disk.write(
                folder.resolve("example.json"), EXAMPLE.replace("\"format\"", "\"protocol\": \"Guess\", \"format\""));
        Settings all = Trials.settings().withExamples(folder, "");
        assertThat(all.among(List.of("Guess", "Coin"), "Guess").examples()).hasSize(1);
        assertThat(all.among(List.of("Guess", "Coin"), "Coin").examples()).isEmpty();
        assertThatThrownBy(() -> all.among(List.of("Guest", "Coin"), "Coin"))
                .hasMessageContaining("no protocol \"Guess\"");
    }

    /** The file is as 0.1.0 wrote it, and must open in every later release. */
    @Test
    void aStoredFindingIsARegressionTest() throws IOException {
        try (InputStream stored = ExamplesTest.class.getResourceAsStream("finding-format-1.json")) {
            Disk.write(folder.resolve("mirror.json"), stored.readAllBytes());
        }
        Settings settings = Trials.settings("pair.examples").withExamples(folder, "Coin Flip");
        assertThat(Suite.run(Trials.table(new PlainCoin(Flaw.ALLOWS_MIRROR)), settings)
                        .findings()
                        .get(0)
                        .summary())
                .contains("a copy of its own commitment");
        assertThat(Suite.run(Trials.table(new PlainCoin(Quirk.NONE)), settings)
                        .rule("pair.examples")
                        .status())
                .isEqualTo(RuleResult.Status.PASSED);
    }
}
