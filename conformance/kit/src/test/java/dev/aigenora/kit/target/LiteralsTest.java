package dev.aigenora.kit.target;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.os.Disk;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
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
                    || id.equals("root:")
                    || Helper.isMagic(move);
        }
    }

    static final class Helper {
        private Helper() {}

        static boolean isMagic(int move) {
            return switch (move) {
                case 613, 9001 -> true;
                default -> false;
            };
        }
    }

    @Test
    void aClassFileGivesItsConstantsOfEverySize() throws IOException {
        URL classes = Sample.class.getProtectionDomain().getCodeSource().getLocation();
        try (URLClassLoader place = new URLClassLoader(new URL[] {classes}, null)) {
            Literals found = ClassFiles.literals(Sample.class.getName().replace('.', '/'), place);
            assertThat(found.numbers()).contains(42L, 7777L, 100_000L, 1L << 40, 613L, 9001L);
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
