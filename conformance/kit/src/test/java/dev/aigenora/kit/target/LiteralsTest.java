package dev.aigenora.kit.target;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.os.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiteralsTest {
    static final class Sample {
        private Sample() {}

        static boolean isSpecial(int move, long total, double share, String id) {
            return move == 42
                    || move > 7777
                    || move == 100_000
                    || total == 1L << 40
                    || share > 0.5
                    || id.equals("root:");
        }
    }

    @Test
    void aClassFileGivesItsConstantsOfEverySize() throws IOException {
        try (InputStream in = Sample.class.getResourceAsStream("LiteralsTest$Sample.class")) {
            Literals found = Literals.inClass(in.readAllBytes());
            assertThat(found.numbers()).contains(42L, 7777L, 100_000L, 1L << 40);
            assertThat(found.words()).containsExactly("root:");
        }
    }

    @Test
    void sourceGivesWhatItComparesWith(@TempDir Path folder) {
        Path file = folder.resolve("driver.py");
        Disk.write(file, "LIMIT = 300\nif bid == 777 or name.startswith('/nick') or x > 0.5:\n    log('other', 12)\n");
        assertThat(Literals.inSource(List.of(file, folder.resolve("--flag"))))
                .isEqualTo(new Literals(List.of(300L, 777L), List.of("/nick")));
    }
}
