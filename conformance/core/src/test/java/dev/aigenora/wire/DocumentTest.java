package dev.aigenora.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void readsTheSameHoweverItWasSaved(String encoding) {
        for (String mark : List.of("", "\ufeff")) {
            for (String newline : List.of("\n", "\r\n")) {
                String text = mark + String.join(newline, "{", "\"a\": [", "\"石头\"]}", "");
                Document document = Document.parse("f", text.getBytes(Charset.forName(encoding)));
                assertThat(document.root()).isEqualTo(Fields.EMPTY.with("a", List.of("石头")));
                assertThat(document.line("$.a[0]")).isEqualTo(3);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {~// why~}          | f:2: JSON has no comments
            {"a":1~/* why */}   | f:2: JSON has no comments
            {"a":1,~}           | f:2: JSON allows no trailing comma
            {"a":[1,~]}         | f:2: JSON allows no trailing comma
            {"a":1,~"a":2}      | f:2: the key "a" appears twice
            {}~{}               | f:2: more text follows
            []                  | f:1: $: expected a JSON object
            ~                   | f:2: there is no JSON value
            {"a":               | f:1: Unexpected end-of-input
            """)
    void namesTheLineAndTheCause(String text, String message) {
        assertThatThrownBy(() -> Document.parse("f", text.replace('~', '\n').getBytes(UTF_8)))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void namesAWrongEncodingAndAMissingFile(@TempDir Path dir) {
        assertThatThrownBy(() -> Document.parse("f", new byte[] {'{', '"', 'a', '"', ':', '"', (byte) 0xe9, '"', '}'}))
                .hasMessage("f:1: the text is not UTF-8");
        assertThatThrownBy(() -> Document.read(dir.resolve("x"), 1)).hasMessageEndingWith("x: no such file");
    }
}
