package dev.aigenora.kit.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.Scene;
import dev.aigenora.kit.match.Transcript;
import java.util.List;
import org.junit.jupiter.api.Test;

class NarratorTest {
    private static List<String> told(String faults, int last) {
        Transcript match = Scene.of("coin-flip", faults, null).match();
        return Narrator.rows(match, last, "").stream()
                .filter(row -> row.isFrame())
                .map(row -> (row.action() + " " + row.note()).strip())
                .toList();
    }

    @Test
    void aReplyComesAfterWhatItsSenderHadAlreadySent() {
        assertThat(told("guest join twice", 3))
                .containsExactly("join", "ready not delivered", "commit not delivered", "join sent again", "error");
    }

    @Test
    void aDroppedFrameIsShown() {
        assertThat(told("host ready drop", 3)).startsWith("join", "ready not delivered", "commit");
    }

    @Test
    void aFrameThatIsMerelyOnItsWayIsNot() {
        assertThat(told(null, 3)).containsExactly("join", "ready");
    }
}
