package dev.aigenora.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineReaderTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7, 1 << 14})
    void charactersAndLineEndsMayStraddleReads(int chunk) throws IOException {
        RandomGenerator random = new SplittableRandom(chunk);
        List<String> lines = Stream.generate(
                        () -> JsonTest.text(random, random.nextInt(300)).replace("\n", ""))
                .limit(300)
                .toList();
        String text = lines.stream()
                .map(line -> line + (random.nextBoolean() ? "\n" : "\r\n"))
                .collect(Collectors.joining());
        InputStream in = new ByteArrayInputStream((text + "last").getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] buffer, int offset, int length) {
                return super.read(buffer, offset, Math.min(length, chunk));
            }
        };
        LineReader reader = new LineReader(in, 2000);
        for (String line : lines) {
            assertThat(reader.next()).hasToString(line);
        }
        assertThat(reader.next()).hasToString("last");
        assertThat(reader.next()).isNull();
    }

    @Test
    void anOverlongLineIsReturnedBeforeItEnds() throws IOException {
        InputStream in = new ByteArrayInputStream(new byte[1 << 20]);
        assertThat(new LineReader(in, 100).next().length()).isGreaterThan(100);
        assertThat(in.available()).isGreaterThan(1 << 19);
    }
}
