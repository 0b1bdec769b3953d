package dev.aigenora.kit.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TurnsTest {
    private final Random random = new Random(1);

    /** A turn is some rolls and a hold. The round goes up at random, and the step never does. */
    private List<Frame> match() {
        List<Frame> wire = new ArrayList<>();
        int round = 0;
        for (int turn = 1; turn <= 5; turn++) {
            for (int left = 1 + random.nextInt(3); left >= 0; left--) {
                round += random.nextInt(2);
                Message message = Message.of(left == 0 ? "hold" : "roll")
                        .with("turn", turn)
                        .with("round", round)
                        .with("step", 1);
                wire.add(new Frame(Role.GUEST, Line.of(message), message, null));
            }
        }
        return wire;
    }

    @Test
    void onlyAFieldThatRisesByRuleCountsTurns() {
        assertThat(Turns.find(Stream.generate(this::match).limit(20).toList(), name -> true))
                .containsExactlyInAnyOrder(new Slot(Role.GUEST, "roll", "turn"), new Slot(Role.GUEST, "hold", "turn"));
    }

    @Test
    void oneMatchProvesNothing() {
        assertThat(Turns.find(List.of(match()), name -> true)).isEmpty();
    }
}
