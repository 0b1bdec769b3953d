package dev.aigenora.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.aigenora.Shared;
import dev.aigenora.engine.Protocol;
import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.os.CommandLine;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.scenario.Spelling;
import dev.aigenora.kit.scenario.Values;
import dev.aigenora.kit.search.ScenarioDecoder;
import dev.aigenora.kit.stored.Records;
import dev.aigenora.kit.suite.StudiedTarget;
import dev.aigenora.kit.suite.Tally;
import dev.aigenora.kit.target.Driver;
import dev.aigenora.kit.target.DriverProtocol;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.References;
import dev.aigenora.kit.target.Steering;
import dev.aigenora.protocols.coinflip.CoinFlip;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded properties of the kit's own parts. */
class PropertiesTest {
    @ParameterizedTest
    @ValueSource(strings = {"rps", "guess-number", "human-chat"})
    void anyBytesAreScenariosThatSurviveStorageAndRaiseNoAlarm(String name) {
        Table table =
                Trials.table(JvmTarget.of(Protocol.of(References.named(name).orElseThrow())));
        StudiedTarget study = StudiedTarget.of(table, new Tally(Trials.settings()), Trials.settings());
        Random random = new Random(7);
        for (int i = 0; i < 200; i++) {
            byte[] bytes = new byte[random.nextInt(400)];
            random.nextBytes(bytes);
            study.decoder().run(ScenarioDecoder.genes(bytes), scenario -> {
                assertThat(Records.read(
                                Line.of(Json.write(Records.write(scenario))).object(), Scenario.class))
                        .isEqualTo(scenario);
                return study.judge().play(scenario);
            });
        }
        assertThat(study.judge().findings()).isZero();
    }

    @Test
    void harmlessSpellingsReadAsTheSameMessageAndTheOthersDoNot() {
        Message message =
                Message.of("chat").with("text", "a \"\u77f3\" \ud83d\ude00\n").with("seq", 1);
        for (Spelling spelling : Spelling.values()) {
            assertThat(Line.of(spelling.apply(message))
                            .message()
                            .filter(message::equals)
                            .isPresent())
                    .as(spelling.name())
                    .isEqualTo(spelling.isHarmless());
        }
    }

    @Test
    void everyFieldTypeHasValidAndInvalidValues() {
        for (Field field : Spec.read(Shared.path("vectors/every-type.json"))
                .schemas()
                .get(0)
                .fields()) {
            assertThat(field.accepts(Values.sample(field))).as(field.name()).isTrue();
            assertThat(Values.invalid(field, Values.sample(field)))
                    .as(field.name())
                    .hasSizeGreaterThan(2);
        }
    }

    @Test
    void someInvalidArrayIsValidButForItsLastElement() {
        String array = "{\"type\":\"array\",\"max_items\":5,\"items\":{\"type\":\"integer\",\"min\":1,\"max\":9}}";
        Spec spec = new Spec(Document.parse(
                "spec",
                PlainCoin.SPEC
                        .json()
                        .toString()
                        .replace("{\"type\":\"boolean\",\"required\":true}", array)
                        .getBytes(UTF_8)));
        assertThat(Values.invalid(spec.field(Role.HOST, "round_result", "game_over"), List.of()))
                .contains(List.of(1L, 1L, 10L), List.of(1L, 1L, true));
    }

    @Test
    void quotedWordsSplitBackIntoThemselves() {
        Random random = new Random(3);
        for (int i = 0; i < 500; i++) {
            List<String> words = Stream.generate(() -> random.ints(random.nextInt(6), 0, 9)
                            .mapToObj(at -> "a \"$\\(;\u00e9-".substring(at, at + 1))
                            .collect(Collectors.joining()))
                    .limit(1 + random.nextInt(4))
                    .toList();
            assertThat(CommandLine.split(words.stream().map(CommandLine::quote).collect(Collectors.joining(" "))))
                    .isEqualTo(words);
        }
        assertThatThrownBy(() -> CommandLine.split("node 'driver.js")).hasMessageContaining("not closed");
    }

    @Test
    void ourEngineServesAsADriver() throws IOException {
        String requests = """
                {"op":"open","role":"host","options":{"best_of":1},"seed":7,"unknown":true}
                {"op":"frame","line":"{\\"action\\":\\"join\\"}"}
                {"op":"frame","line":"not json"}
                {"op":"close"}
                """;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Driver.serve(
                JvmTarget.of(Protocol.of(CoinFlip.class)), new ByteArrayInputStream(requests.getBytes(UTF_8)), out);
        List<Reply> replies = out.toString(UTF_8)
                .lines()
                .map(line -> DriverProtocol.read(Line.of(line), Steering.none(Role.HOST)))
                .toList();
        assertThat(replies)
                .extracting(Reply::state)
                .containsExactly(State.OPEN, State.OPEN, State.ABORTED, State.ABORTED);
        assertThat(replies).extracting(reply -> reply.send().size()).containsExactly(0, 2, 1, 0);
    }
}
