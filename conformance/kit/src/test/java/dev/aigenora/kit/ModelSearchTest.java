package dev.aigenora.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Model;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Turn;
import dev.aigenora.kit.evidence.StateSearch;
import dev.aigenora.kit.evidence.StateSearchTest;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.result.RuleResult;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.References;
import dev.aigenora.protocols.board.LineGame;
import dev.aigenora.protocols.connect4.ConnectFour;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class ModelSearchTest {
    private static StateSearch.Result search(Protocol protocol, Message ready, int plies) {
        return StateSearch.run(protocol.model().orElseThrow(), protocol.spec(), ready, Long.MAX_VALUE, plies, () -> {});
    }

    private static Protocol reference(String name) {
        return Protocol.of(References.named(name).orElseThrow());
    }

    @Test
    void ticTacToeHasItsPublishedCounts() {
        StateSearch.Result result = search(reference("tic-tac-toe"), Message.of("ready"), 99);
        assertThat(result.total()).isEqualTo(5478);
        assertThat(result.games()).isEqualTo(255_168);
        assertThat(result.bound()).isEmpty();
    }

    /** OEIS A212693. A won position also names its last move, so this counts the boards that the invariant is shown. */
    @Test
    void connectFourHasItsPublishedPositions() {
        ConnectFour rules = new ConnectFour();
        Map<Integer, Set<String>> boards = new TreeMap<>();
        Model<LineGame.Position> watched = new Model<>() {
            @Override
            public LineGame.Position initial(Message ready) {
                return rules.initial(ready);
            }

            @Override
            public LineGame.Position turn(LineGame.Position state, Turn turn) {
                return rules.turn(state, turn);
            }

            @Override
            public Map<String, Predicate<LineGame.Position>> invariants() {
                return Map.of("seen", position -> {
                    boards.computeIfAbsent(position.turns(), ply -> new HashSet<>())
                            .add(position.board().cells());
                    return true;
                });
            }
        };
        Message ready = Message.of("ready").with("cols", 7).with("rows", 6).with("first", "guest");
        StateSearch.Result result = search(Protocol.of(reference("connect4").spec(), () -> watched), ready, 9);
        assertThat(boards.values().stream().map(Set::size))
                .containsExactly(1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186);
        assertThat(result.bound()).isEqualTo("stopped at ply 9");
    }

    @Test
    void reversiHasItsPublishedSequences() {
        Message ready = Message.of("ready").with("board_size", 8).with("first", "guest");
        assertThat(search(reference("reversi"), ready, 8).plays())
                .containsExactly(1L, 4L, 12L, 56L, 244L, 1396L, 8200L, 55092L, 390216L);
    }

    /** Rules on the spec of tic-tac-toe, whose state is a number. */
    private static Protocol counting(BiFunction<Integer, Turn, Integer> rule) {
        return Protocol.of(reference("tic-tac-toe").spec(), () -> StateSearchTest.counting(rule));
    }

    private static int add(int sum, Turn turn, Moves<Integer> moves, int goal) {
        int cell = turn.choose("cell", moves);
        boolean over = sum + cell >= goal && turn.mover() == Role.HOST;
        turn.send(Message.of("mark").with("cell", cell).with("winner", over ? "host" : "none"), over);
        return sum + cell;
    }

    @Test
    void aBrokenInvariantFailsItsRule() {
        BiFunction<Integer, Turn, Integer> rule = (sum, turn) -> add(sum, turn, Moves.of(1, 5), 12);

        assertThat(Suite.run(new Table(JvmTarget.of(counting(rule)), Optional.empty()), Trials.settings("model"))
                        .rule("model.invariants")
                        .status())
                .isEqualTo(RuleResult.Status.FAILED);
    }

    @Test
    void aStateWithoutAMoveFailsItsRule() {
        BiFunction<Integer, Turn, Integer> rule =
                (sum, turn) -> add(sum, turn, Moves.where(2, 4, cell -> cell != 3 && sum != 6), 12);

        assertThat(Suite.run(new Table(JvmTarget.of(counting(rule)), Optional.empty()), Trials.settings("model"))
                        .rule("model.ends")
                        .status())
                .isEqualTo(RuleResult.Status.FAILED);
    }

    @Test
    void aFirstTurnThatEndsTheMatchIsExplained() {
        Protocol hasty = counting((sum, turn) -> {
            turn.finish(Message.of("mark").with("cell", 0).with("winner", "guest"));
            return sum;
        });
        Endpoint guest = hasty.seat(Role.GUEST).open();
        guest.start();
        assertThat(guest.receive(Line.of(Message.of("ready"))).detail()).contains("first turn cannot end");
    }
}
