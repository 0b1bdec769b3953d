package dev.aigenora.kit.stored;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.aigenora.kit.Scene;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.result.Row;
import dev.aigenora.kit.result.Waivers;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What users keep opens whole, and what they mistype is named. */
class StoredFormatsTest {
    @TempDir
    Path folder;

    private Path sample(String name) throws IOException {
        try (InputStream in = Scene.class.getResourceAsStream(name)) {
            Disk.write(folder.resolve(name), in.readAllBytes());
        }
        return folder.resolve(name);
    }

    @Test
    void aTranscriptOfTheFirstReleaseIsWrittenBackAsItWas() throws IOException {
        Path file = sample("finding-format-1.json");
        assertThat(Line.of(Recording.read(file).toText()).object())
                .isEqualTo(Document.read(file, 1).root());
    }

    @Test
    void waiversOfTheFirstReleaseOpen() throws IOException {
        Path file = sample("waivers-format-1.json");
        assertThat(Waivers.read(file, "Coin Flip", Catalogue.ids()).reasons())
                .containsOnlyKeys("commit.no-mirror", "input.order");
        assertThat(Waivers.read(file, "Other", Catalogue.ids()).reasons())
                .containsExactly(Map.entry("commit.no-mirror", "played among friends"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        {"wire": [{"from": "hots", "message": {}}]} | $.wire[0].from is "hots", not host or guest
        {"wire": [{"from": "host", "mesage": {}}]} | $.wire[0].mesage: there is no such key. Did you mean message?
        {"wire": [{"from": "host"}]} | $.wire[0]: a row needs from and a message, or side and an event
        {"wire": [{"from": "host", "message": 3}]} | $.wire[0].message is 3, not an object
        {"wire": [{"from": "host", "line": 3}]} | $.wire[0].line is 3, not a string
        {"wire": [{"from": "host", "line": "", "altered": "true"}]} | $.wire[0].altered is "true", not true or false
        {"wire": [null]} | $.wire[0] is null, not an object
        {"wire": {}} | $.wire is {}, not an array
        {"wire": [], "seed": 1.5} | $.seed is 1.5, not a whole number
        {"options": {}} | $.wire is missing
        {"wire": []} | wire has no frame
        {"format": 2, "frames": []} | this transcript has format 2, and this version of the kit reads up to 1
        """)
    void aMistakeIsNamedWithItsPlace(String json, String message) {
        assertThatThrownBy(() -> Recording.from(Line.of(json).object()))
                .isInstanceOf(Refusal.class)
                .hasMessage(message);
    }

    @Test
    void anyJsonValueSurvivesInAFrame() {
        Fields message = Line.of(
                        "{\"a\":[null,{\"b\":1e999}],\"c\":123456789012345678901234567890,\"d\":\"\\ud800\",\"_e\":-0.5}")
                .object();
        Row row = new Row(Role.HOST, message, "", true, "odd");
        assertThat(Records.read(Records.write(row), Row.class)).isEqualTo(row);
    }
}
