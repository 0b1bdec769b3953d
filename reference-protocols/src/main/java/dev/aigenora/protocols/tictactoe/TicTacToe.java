package dev.aigenora.protocols.tictactoe;

import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Model;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Turn;
import dev.aigenora.protocols.tictactoe.Messages.Mark;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Three marks in a line win. The state is the board, row by row, with a dot for each free cell. */
public final class TicTacToe extends Model<String> {
    private static final int[][] LINES = {
        {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
    };

    @Override
    public String initial(Message ready) {
        return ".........";
    }

    @Override
    public String turn(String board, Turn turn) {
        char mark = turn.mover() == Role.GUEST ? 'X' : 'O';
        int cell = turn.choose("cell", Moves.where(0, 8, i -> board.charAt(i) == '.'));
        String next = board.substring(0, cell) + mark + board.substring(cell + 1);
        Outcome winner = hasLine(next, mark) ? turn.mover().wins() : next.contains(".") ? Outcome.NONE : Outcome.DRAW;
        turn.send(new Mark(cell, winner), winner != Outcome.NONE);
        return next;
    }

    private static boolean hasLine(String board, char mark) {
        return Stream.of(LINES).anyMatch(line -> IntStream.of(line).allMatch(i -> board.charAt(i) == mark));
    }

    @Override
    public Map<String, Predicate<String>> invariants() {
        return Map.of("at most one side has a line", board -> !(hasLine(board, 'X') && hasLine(board, 'O')));
    }

    @Override
    public void reached(Match match, String board) {
        match.live().update("board", board);
    }
}
