package dev.aigenora;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;

/** The reference data beside the checkout. A test that needs it is skipped without it, except in CI. */
public final class Shared {
    private Shared() {}

    /** A file or folder of the shared data. */
    public static Path path(String relative) {
        Path shared = Path.of(System.getProperty("checkout", "../.."), "..", "shared")
                .toAbsolutePath()
                .normalize();
        boolean present = Files.isDirectory(shared);
        if (!present && "true".equals(System.getenv("CI"))) {
            throw new AssertionError("CI needs the shared data in " + shared);
        }
        Assumptions.assumeTrue(present, "there is no shared data in " + shared);
        return shared.resolve(relative);
    }

    /** The objects of a JSON Lines file; at least one. */
    public static List<Fields> lines(String relative) {
        try {
            List<Fields> lines = Files.readAllLines(path(relative)).stream()
                    .map(line -> Line.of(line).object())
                    .toList();
            assertThat(lines).as(relative).isNotEmpty();
            return lines;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
