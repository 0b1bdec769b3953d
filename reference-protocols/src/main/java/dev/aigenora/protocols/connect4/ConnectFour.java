package dev.aigenora.protocols.connect4;

import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Turn;
import dev.aigenora.protocols.board.Board;
import dev.aigenora.protocols.board.LineGame;
import dev.aigenora.protocols.connect4.Messages.Move;
import dev.aigenora.protocols.connect4.Messages.Ready;
import dev.aigenora.protocols.connect4.Messages.RoundResult;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Typed;

/** Discs fall down columns, and four in a line win. */
public final class ConnectFour extends LineGame {
    /** The rules. */
    public ConnectFour() {
        super(4);
    }

    @Override
    public Position initial(Message ready) {
        Ready terms = Ready.from(ready);
        return new Position(terms.rows(), terms.cols());
    }

    @Override
    protected Board.Cell choose(Board board, Turn turn) {
        int col = turn.choose("col", Moves.where(0, board.cols() - 1, c -> board.isFree(0, c)));
        int row = board.rows() - 1;
        while (!board.isFree(row, col)) {
            row--;
        }
        return new Board.Cell(row, col);
    }

    @Override
    protected Typed move(int turn, Board.Cell cell) {
        return new Move(turn, cell.col());
    }

    @Override
    protected Typed result(int turn, Board.Cell cell, Role player, boolean over, Outcome winner) {
        return new RoundResult(turn, cell.col(), cell.row(), player, over, winner);
    }

    @Override
    public String illegalMove() {
        return "invalid_column";
    }
}
