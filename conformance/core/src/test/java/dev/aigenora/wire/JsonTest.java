package dev.aigenora.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {
    private static final int[] CODE_POINTS =
            "a\"\\/\n\0\u007fé石😀\u2028".codePoints().toArray();

    static String text(RandomGenerator random, int length) {
        int[] picked = random.ints(length, 0, CODE_POINTS.length)
                .map(i -> CODE_POINTS[i])
                .toArray();
        return new String(picked, 0, length);
    }

    private static Object value(RandomGenerator random, int depth) {
        return switch (random.nextInt(depth == 0 ? 6 : 8)) {
            case 0 -> random.nextLong() >> random.nextInt(64);
            case 1 -> BigInteger.valueOf(random.nextLong()).shiftLeft(random.nextInt(80));
            case 2 -> random.nextDouble() * Math.pow(10, random.nextInt(-30, 30));
            case 3 -> random.nextBoolean();
            case 4 -> Json.NULL;
            case 5 -> text(random, random.nextInt(8));
            case 6 ->
                Stream.generate(() -> value(random, depth - 1))
                        .limit(random.nextInt(4))
                        .toList();
            default -> object(random, depth - 1);
        };
    }

    private static Fields object(RandomGenerator random, int depth) {
        Fields fields = Fields.EMPTY;
        for (int i = random.nextInt(depth == 2 ? 40 : 4); i > 0; i--) {
            fields = fields.with(text(random, 3), value(random, depth));
        }
        return fields;
    }

    @Test
    void whatIsWrittenReadsBackTheSame() {
        RandomGenerator random = new SplittableRandom(1);
        for (int i = 0; i < 500; i++) {
            Fields fields = object(random, 2);
            assertThat(Line.of(Json.bytes(fields)).object()).isEqualTo(fields).hasSameHashCodeAs(fields);
            assertThat(Line.of(Json.pretty(fields, i % 4)).object()).isEqualTo(fields);
        }
    }

    @Test
    void aNumberTooLargeForADoubleReadsBack() {
        Fields huge = Line.of("{\"a\":[1e400,-1e400]}").object();

        assertThat(Line.of(Json.bytes(huge)).object()).isEqualTo(huge);
    }

    @Test
    void nestingStopsAtSixtyFour() {
        IntFunction<Line> nested = depth -> Line.of("{\"a\":" + "[".repeat(depth - 1) + "]".repeat(depth - 1) + "}");
        assertThat(nested.apply(64).message()).isPresent();
        for (int depth : new int[] {65, 100_000}) {
            assertThatThrownBy(nested.apply(depth)::parse).hasMessageContaining("deeper than the limit of 64");
        }
    }

    @Test
    void aFrameStopsAtEightMebibytes() {
        String longest = "{}" + " ".repeat(Line.MAX_BYTES - 2);
        assertThat(Line.of(longest).message()).isPresent();
        assertThatThrownBy(Line.of(longest + " ")::parse).hasMessage("the frame is longer than 8 MiB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "[]", "null", "{", "{}{}", "{\"a\":1,\"a\":1}", "{\"a\":NaN}", "\ufeff{}", "{\0}\0"})
    void aFrameIsExactlyOneObjectInUtf8(String text) {
        assertThatThrownBy(Line.of(text)::parse).isInstanceOf(Refusal.class);
    }

    @Test
    void textThatCouldActOnATerminalIsSpeltOut() {
        assertThat(Text.printable("\033[2J\n\u202e石😀")).isEqualTo("\\u001b[2J\\u000a\\u202e石😀");
    }
}
