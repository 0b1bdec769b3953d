package dev.aigenora.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.aigenora.Toys;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecTest {
    private static final String BROKEN = """
            {
              "flow": {"mode": "simultaneous_round",
                "round": {"value_field": "pick", "value_type_ref": "reveal.fields.pick"}},
              "parameters": {
                "rounds": {"type": "integer", "min": 1, "max": 9, "default": 10},
                "size": {"type": "intger"}
              },
              "messages": [
                {"direction": "both", "fields": {
                  "action": {"type": "enum", "values": ["join", "ready", "round_result", "end"]},
                  "name": {"type": "string"},
                  "note": {"type": "text"}}},
                {"name": "reveal", "direction": "both", "fields": {
                  "action": {"type": "enum", "values": ["commit", "reveal"]},
                  "round": {"type": "integer"}, "pick": {"type": "boolean"}, "nonce": {"type": "nonce"},
                  "hash": {"type": "id"}}}
              ]
            }
            """;

    private static Spec broken() {
        return new Spec(Document.parse("spec.json", BROKEN.getBytes(UTF_8)));
    }

    @Test
    void listsEveryFaultWithItsPlace() {
        assertThat(broken().problems())
                .extracting(Problem::category, Problem::line, Problem::path)
                .containsExactly(
                        tuple(Problem.Category.MALFORMED, 5, "$.parameters.rounds.default"),
                        tuple(Problem.Category.MALFORMED, 6, "$.parameters.size.type"),
                        tuple(Problem.Category.FREE_STRING, 11, "$.messages[0].fields.name.type"),
                        tuple(Problem.Category.TEXT_OUTSIDE_CHAT, 12, "$.messages[0].fields.note"),
                        tuple(Problem.Category.COMMIT_SHAPE, 16, "$.messages[1].fields.hash"));
    }

    @Test
    void refusesToPlayABrokenSpecAndSaysHowToMendIt() {
        assertThatThrownBy(() -> broken().requireSound())
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith(
                        "spec.json:5: $.parameters.rounds.default: rounds is 10, not an integer from 1 to 9\n")
                .hasMessageContainingAll("Did you mean integer?", "use enum", "needs the field hash, of the type hash");
    }

    @Test
    void aTextIsMeasuredInUtf8AndALoneSurrogateNeverFits() {
        Field text = new Field("text", Kind.TEXT, true, null, null, Set.of(), 4, List.of());
        assertThat(List.of("", "abc?", "éé", "石a", "😀")).allMatch(text::accepts);
        assertThat(List.of("abcde", "ééa", "石é", "😀a", "\ud83d", "?\ude00")).noneMatch(text::accepts);
    }

    @Test
    void textOutsideAChatLeavesTheSpecPlayable() {
        Spec spec = Toys.spec(Toys.chat().spec().json().with("type", "game"));
        assertThat(spec.problems()).extracting(Problem::category).containsExactly(Problem.Category.TEXT_OUTSIDE_CHAT);
        assertThat(spec.isSound()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'spec_version':'2.0'}                                       | $.spec_version: is "2.0"
            {'messages':[]}                                              | $.messages: is empty
            {'flow':{'mode':'fre'}}                                      | Did you mean free?
            {'flow':{'phases':[{'exchange':[{'message':'comit'}]}]}}     | Did you mean commit?
            {'parameters':{'n':{'type':'integer','min':2,'max':1}}}      | the range is empty
            {'parameters':{'e':{'type':'enum','values':[]}}}             | no value is valid
            {'profiles':{'p':{'rounds':0}}}                              | $.profiles.p.rounds: rounds is 0
            {'timing':{'mode':'none','min_think_seconds':2,'max_think_seconds':1}} | is above max_think_seconds
            """)
    void namesTheCause(String change, String cause) {
        Spec spec = Toys.spec(Toys.roundsJson().withAll(Toys.object(change)));
        assertThatThrownBy(spec::requireSound).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"rounds, 1", "until end, 1", "until game_over, 0"})
    void aRepeatThatTheClientRefusesIsAProblemButCanBePlayed(String repeat, int problems) {
        Fields flow = Toys.roundsJson().object("flow").with("phases", List.of(Fields.EMPTY.with("repeat", repeat)));
        Spec spec = Toys.spec(Toys.roundsJson().with("flow", flow));

        assertThat(spec.problems())
                .hasSize(problems)
                .allMatch(problem -> problem.cause().contains("Python client"));
        assertThat(spec.isSound()).isTrue();
    }

    @Test
    void anyValueOfTheWrongTypeIsAProblemAndNeverAnException() {
        Fields json = Toys.roundsJson();
        for (String key : List.of("messages", "flow", "parameters", "profiles", "timing", "name")) {
            for (Object wrong : List.of(7, true, List.of(List.of()))) {
                assertThat(Toys.spec(json.with(key, wrong)).problems())
                        .anyMatch(problem -> problem.path().startsWith("$." + key));
            }
        }
    }

    @Test
    void helpsWithMisspeltOptionsAndProfiles() {
        Parameters parameters = Toys.rounds().spec().parameters();
        assertThat(parameters.warnings(Fields.EMPTY.with("ronds", 1)))
                .singleElement()
                .asString()
                .endsWith("Did you mean rounds?");
        assertThatThrownBy(() -> parameters.profile("lng")).hasMessageEndingWith("Did you mean long?");
    }

    @Test
    void refusesASpecOverFourMebibytes(@TempDir Path dir) throws IOException {
        Path file = Files.writeString(dir.resolve("spec.json"), "{}" + " ".repeat((4 << 20) - 2));
        assertThat(Spec.read(file).isSound()).isFalse();
        Files.writeString(file, " ", StandardOpenOption.APPEND);
        assertThatThrownBy(() -> Spec.read(file)).hasMessage(file + ": larger than the limit of 4 MiB");
    }
}
