package dev.aigenora.protocols.reversi;

import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Model;
import dev.aigenora.hooks.Turn;
import dev.aigenora.protocols.board.Board;
import dev.aigenora.protocols.reversi.Messages.Move;
import dev.aigenora.protocols.reversi.Messages.Pass;
import dev.aigenora.protocols.reversi.Messages.Ready;
import dev.aigenora.protocols.reversi.Messages.RoundResult;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.stream.IntStream;

/** A disc turns the lines that it encloses, and the side with more discs wins when nobody can move. */
public final class Reversi extends Model<Reversi.Position> {
    /** The board after so many turns. */
    public record Position(Board board, int turns) {}

    @Override
    public Message ready(Match match, Message join) {
        return super.ready(match, join).with("first", Role.GUEST);
    }

    @Override
    public Position initial(Message ready) {
        int size = Ready.from(ready).boardSize();
        int m = size / 2;
        Board board = Board.empty(size, size).with(m - 1, m - 1, Role.HOST).with(m, m, Role.HOST);
        return new Position(board.with(m - 1, m, Role.GUEST).with(m, m - 1, Role.GUEST), 0);
    }

    @Override
    public Position turn(Position position, Turn turn) {
        Role mover = turn.mover();
        Board before = position.board();
        int number = position.turns() + 1;
        boolean passes = !canMove(before, mover);
        Board.Cell cell =
                passes ? new Board.Cell(0, 0) : before.choose(turn, (row, col) -> isLegal(before, row, col, mover));
        Board board = passes ? before : place(before, cell.row(), cell.col(), mover);
        if (mover == Role.GUEST) {
            turn.send(passes ? new Pass(number) : new Move(number, cell.row(), cell.col()));
        } else {
            int black = board.count(Role.GUEST);
            int white = board.count(Role.HOST);
            boolean over = !canMove(board, Role.GUEST) && !canMove(board, Role.HOST);
            Outcome winner = over && black != white ? Outcome.byScore(white, black) : Outcome.NONE;
            int flipped = before.count(Role.GUEST) - black;
            turn.send(
                    new RoundResult(number, cell.row(), cell.col(), mover, flipped, passes, over, winner, black, white),
                    over);
        }
        return new Position(board, number);
    }

    private static boolean canMove(Board board, Role player) {
        return IntStream.range(0, board.cells().length())
                .anyMatch(i -> isLegal(board, i / board.cols(), i % board.cols(), player));
    }

    private static boolean isLegal(Board board, int row, int col, Role player) {
        for (int way = 0; way < 9 && board.isFree(row, col); way++) {
            if (enclosed(board, row, col, way / 3 - 1, way % 3 - 1, player) > 0) {
                return true;
            }
        }
        return false;
    }

    private static Board place(Board board, int row, int col, Role player) {
        Board next = board.with(row, col, player);
        for (int way = 0; way < 9; way++) {
            int down = way / 3 - 1;
            int across = way % 3 - 1;
            for (int step = enclosed(board, row, col, down, across, player); step > 0; step--) {
                next = next.with(row + step * down, col + step * across, player);
            }
        }
        return next;
    }

    /** How many of the peer's discs a new one on a free cell would turn in one direction. */
    private static int enclosed(Board board, int row, int col, int down, int across, Role player) {
        int run = board.run(row, col, down, across, player.peer());
        return board.holds(row + (run + 1) * down, col + (run + 1) * across, player) ? run : 0;
    }

    @Override
    public void reached(Match match, Position position) {
        match.live().update("board", position.board().picture());
    }
}
