package dev.aigenora.kit.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TraceTest {
    @Test
    void aStackTraceIsReadFromTheTop() {
        assertThat(Trace.of("TypeError: no cell\n    at game.js:12:3\n    at main.js:4:1")
                        .gist())
                .isEqualTo("TypeError: no cell | at game.js:12:3");
    }

    @Test
    void aPythonTracebackIsReadFromTheBottom() {
        String traceback = """
                Traceback (most recent call last):
                  File "driver.py", line 9, in step
                    cell = frame["cell"]
                           ~~~~~^^^^^^^^
                KeyError: 'cell'
                """;

        assertThat(Trace.of(traceback).gist())
                .isEqualTo("File \"driver.py\", line 9, in step | cell = frame[\"cell\"] | KeyError: 'cell'");
    }

    @Test
    void crashesDifferByTheirPlaceAndNotByTheirValues() {
        String place = Trace.of("IndexError: 9 is out at Game.java:12").place();

        assertThat(Trace.of("IndexError: 10 is out at Game.java:12").place()).isEqualTo(place);
        assertThat(Trace.of("IndexError: 9 is out at Game.java:40").place()).isNotEqualTo(place);
    }

    @Test
    void aHugeDetailWithControlCodesBecomesOneShortPrintableLine() {
        assertThat(Trace.of("\u001b[2J" + "a".repeat(1_000_000)).gist())
                .doesNotContain("\u001b")
                .hasSizeLessThan(700);
    }
}
