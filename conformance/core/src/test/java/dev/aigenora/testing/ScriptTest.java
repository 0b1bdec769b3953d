package dev.aigenora.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.aigenora.Toys;
import dev.aigenora.engine.State;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScriptTest {
    private final Script script = Script.of(Toys.rounds());

    @Test
    void playsTheScriptedMovesInOrder() {
        Script.Result match =
                script.option("rounds", 2).host(2, 0).guest(1).guest(1).play();
        assertThat(match.frames())
                .filteredOn(frame -> frame.is("reveal"))
                .map(frame -> frame.integer("pick"))
                .containsExactly(2, 1, 0, 1);
        assertThat(match.outcome()).isEqualTo(Outcome.GUEST);
        assertThat(match.state(Role.HOST)).isEqualTo(State.COMPLETED);
        assertThat(match.last("round_result").integer("round")).isEqualTo(1);
    }

    @Test
    void playsTheSameUntilTheSeedChanges() {
        List<Message> first = script.profile("long").play().frames();
        assertThat(first).hasSize(2 + 5 * 5 + 1).isEqualTo(script.play().frames());
        assertThat(script.seed(2).play().frames()).isNotEqualTo(first);
    }

    @Test
    void failsOnAnIllegalMove() {
        assertThatThrownBy(script.guest(3)::play)
                .isInstanceOf(AssertionError.class)
                .hasMessage("The guest cannot play 3 as pick 1; the legal moves are 0 to 2.");
    }

    @Test
    void failsOnUnusedMoves() {
        assertThatThrownBy(script.host(0, 1, 2)::play)
                .isInstanceOf(AssertionError.class)
                .hasMessageStartingWith("The host completed before it played [1, 2].");
    }

    @Test
    void saysWhyAFrameIsMissing() {
        Script.Result match = script.option("rounds", 0).play();
        assertThat(match.outcome()).isEqualTo(Outcome.NONE);
        assertThatThrownBy(() -> match.last("end")).hasMessageContainingAll("No end was sent", "rounds is 0");
    }

    @Test
    void aChatsMovesAreItsLines() {
        Script.Result match =
                Script.of(Toys.chat()).guest("hi", "bye").host("hello").play();
        assertThat(match.shown(Role.HOST)).containsExactly("hi", "bye");
        assertThat(match.shown(Role.GUEST)).containsExactly("hello");
        assertThat(match.state(Role.HOST)).isEqualTo(State.COMPLETED);
    }
}
