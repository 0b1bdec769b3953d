package dev.aigenora.protocols.gomoku;

import dev.aigenora.hooks.Turn;
import dev.aigenora.protocols.board.Board;
import dev.aigenora.protocols.board.LineGame;
import dev.aigenora.protocols.gomoku.Messages.Move;
import dev.aigenora.protocols.gomoku.Messages.Ready;
import dev.aigenora.protocols.gomoku.Messages.RoundResult;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Typed;

/** Stones go on any free point, and five or more in a line win. */
public final class Gomoku extends LineGame {
    /** The rules. */
    public Gomoku() {
        super(5);
    }

    @Override
    public Position initial(Message ready) {
        int size = Ready.from(ready).boardSize();
        return new Position(size, size);
    }

    @Override
    protected Board.Cell choose(Board board, Turn turn) {
        return board.choose(turn, board::isFree);
    }

    @Override
    protected Typed move(int turn, Board.Cell cell) {
        return new Move(turn, cell.row(), cell.col());
    }

    @Override
    protected Typed result(int turn, Board.Cell cell, Role player, boolean over, Outcome winner) {
        return new RoundResult(turn, cell.row(), cell.col(), player, over, winner);
    }

    @Override
    public String illegalMove() {
        return "occupied";
    }
}
