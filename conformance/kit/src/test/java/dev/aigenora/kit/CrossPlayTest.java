package dev.aigenora.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.Protocol;
import dev.aigenora.engine.State;
import dev.aigenora.hooks.Model;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Turn;
import dev.aigenora.kit.crossplay.CrossPlay;
import dev.aigenora.kit.crossplay.OddFrames;
import dev.aigenora.kit.crossplay.SpecChanges;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.StudiedTarget;
import dev.aigenora.kit.suite.Tally;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.protocols.coinflip.CoinFlip;
import dev.aigenora.protocols.tictactoe.TicTacToe;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CrossPlayTest {
    private static StudiedTarget study(Protocol protocol) {
        Settings settings = Trials.settings();
        return StudiedTarget.of(new Table(JvmTarget.of(protocol), Optional.empty()), new Tally(settings), settings, 40);
    }

    private static Optional<Transcript> disagreement(Protocol one, Protocol other) {
        return new CrossPlay(new Table(JvmTarget.of(one), Optional.of(JvmTarget.of(other))), study(one), study(other))
                .disagreement();
    }

    /** Tic-tac-toe that may lack one diagonal, and may let a side mark a cell that is taken. */
    private static Protocol variant(boolean diagonal, boolean strict) {
        return Protocol.of(Protocol.of(TicTacToe.class).spec(), () -> new Model<String>() {
            @Override
            public String initial(Message ready) {
                return ".........";
            }

            @Override
            public String turn(String board, Turn turn) {
                char mark = turn.mover() == Role.GUEST ? 'X' : 'O';
                int cell = turn.choose(
                        "cell",
                        Moves.where(0, 8, i -> !strict || board.charAt(i) == '.')
                                .preferring(board.indexOf('.')));
                String next = board.substring(0, cell) + mark + board.substring(cell + 1);
                boolean won = Stream.of("012", "345", "678", "036", "147", "258", "048", diagonal ? "246" : "048")
                        .anyMatch(line -> line.chars().allMatch(at -> next.charAt(at - '0') == mark));
                Outcome winner = won ? turn.mover().wins() : next.contains(".") ? Outcome.NONE : Outcome.DRAW;
                turn.send(Message.of("mark").with("cell", cell).with("winner", winner), winner != Outcome.NONE);
                return next;
            }
        });
    }

    @Test
    void anotherStrategyAgreesAndAMissingDiagonalDoesNot() {
        assertThat(disagreement(Protocol.of(TicTacToe.class), variant(true, true)))
                .isEmpty();
        assertThat(disagreement(Protocol.of(TicTacToe.class), variant(false, true))
                        .orElseThrow()
                        .frames())
                .isBetween(7, 9);
    }

    @Test
    void anOddFrameThatOnlyOneTakesIsListed() {
        StudiedTarget strict = study(Protocol.of(TicTacToe.class));
        assertThat(OddFrames.between(
                        strict, study(variant(true, true)).inquiry().table()))
                .isEmpty();
        assertThat(OddFrames.between(
                                strict, study(variant(true, false)).inquiry().table())
                        .values())
                .isNotEmpty()
                .allMatch(found -> !found.sourceTakes() && found.frame().startsWith("mark"));
    }

    @Test
    void anAddedFieldBreaksTheOldSide() {
        Protocol old = Protocol.of(CoinFlip.class);
        Spec added = new Spec(Document.parse(
                "spec",
                old.spec()
                        .json()
                        .toString()
                        .replaceFirst(
                                "(\"values\":\\[\"join\"\\],\"required\":true\\},)",
                                "$1\"stake\":{\"type\":\"integer\",\"min\":1,\"max\":9},")
                        .replace(
                                "\"parameters\":{",
                                "\"parameters\":{\"stake\":{\"type\":\"integer\",\"min\":1,\"max\":9,\"default\":1},")
                        .getBytes(UTF_8)));
        assertThat(SpecChanges.sentBy("new", added, "old", old.spec()))
                .containsExactly("old as the host refuses the field join.stake, which new may send.");
        assertThat(SpecChanges.sentBy("old", old.spec(), "new", added)).isEmpty();
        assertThat(disagreement(old.withSpec(added), old).orElseThrow().state(Role.HOST))
                .isEqualTo(State.ABORTED);
    }
}
