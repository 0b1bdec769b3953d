package dev.aigenora.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CanonicalTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.0",
                "-0.0",
                "1.0",
                "0.1",
                "0.0001",
                "1e-05",
                "1e+16",
                "1000000000000000.0",
                "1e+23",
                "2e+23",
                "5e-324",
                "1.7976931348623157e+308",
                "-2.5e-07",
                "5.960464477539063e-08",
                "6.189700196426902e+26"
            })
    void spellsFloatsAsPythonDoes(String python) {
        assertThat(Canonical.json(Double.parseDouble(python))).isEqualTo(python);
    }

    @Test
    void everyFloatReadsBackTheSame() {
        new SplittableRandom(1)
                .longs(2000)
                .mapToDouble(Double::longBitsToDouble)
                .filter(Double::isFinite)
                .forEach(number -> {
                    String text = Canonical.json(number);
                    assertThat(text).matches("-?(\\d+\\.\\d+|\\d(\\.\\d*[1-9])?e[+-]\\d{2,3})");
                    assertThat(Double.parseDouble(text)).isEqualTo(number);
                });
    }

    @Test
    void sortsKeysByCodePointAndEscapesOnlyWhatItMust() {
        Fields fields = Fields.EMPTY.with("😀", 1).with("Ａ", "é\n\u0001/");
        assertThat(Canonical.json(fields)).isEqualTo("{\"Ａ\":\"é\\n\\u0001/\",\"😀\":1}");
    }
}
