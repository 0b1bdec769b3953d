package dev.aigenora.protocols.board;

import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Model;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Turn;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Typed;
import java.util.Optional;

/** A game that a line of stones wins, in which only the host's frames name a result. */
public abstract class LineGame extends Model<LineGame.Position> {
    /**
     * The board after so many turns.
     *
     * @param ending the guest's move if it ended the game, which the host has yet to confirm
     */
    public record Position(Board board, int turns, Optional<Board.Cell> ending) {
        /** The start. */
        public Position(int rows, int cols) {
            this(Board.empty(rows, cols), 0, Optional.empty());
        }
    }

    private final int line;

    protected LineGame(int line) {
        this.line = line;
    }

    /** Lets the mover pick where its stone goes. */
    protected abstract Board.Cell choose(Board board, Turn turn);

    /** The guest's frame. */
    protected abstract Typed move(int turn, Board.Cell cell);

    /** The host's frame. */
    protected abstract Typed result(int turn, Board.Cell cell, Role player, boolean over, Outcome winner);

    @Override
    public final Position turn(Position position, Turn turn) {
        if (position.ending().isPresent()) {
            Board.Cell last = position.ending().get();
            Board board = position.board();
            Outcome winner = winner(board, last, Role.GUEST);
            // The Python client's host confirms a full board with a turn of its own, which names the centre.
            boolean repeats = winner != Outcome.NONE
                    || turn.choose("player", Moves.of(Role.GUEST, Role.HOST).preferring(Role.GUEST)) == Role.GUEST;
            turn.finish(
                    repeats
                            ? result(position.turns(), last, Role.GUEST, true, winner)
                            : result(
                                    position.turns() + 1,
                                    new Board.Cell(board.rows() / 2, board.cols() / 2),
                                    Role.HOST,
                                    true,
                                    winner));
            return position;
        }
        Role mover = turn.mover();
        Board.Cell cell = choose(position.board(), turn);
        Board board = position.board().with(cell.row(), cell.col(), mover);
        Outcome winner = winner(board, cell, mover);
        boolean over = winner != Outcome.NONE || board.isFull();
        int number = position.turns() + 1;
        if (mover == Role.GUEST) {
            turn.send(move(number, cell));
        } else {
            turn.send(result(number, cell, mover, over, winner), over);
        }
        return new Position(board, number, over && mover == Role.GUEST ? Optional.of(cell) : Optional.empty());
    }

    private Outcome winner(Board board, Board.Cell last, Role player) {
        return board.hasLine(last.row(), last.col(), player, line) ? player.wins() : Outcome.NONE;
    }

    @Override
    public final void reached(Match match, Position position) {
        match.live().update("board", position.board().picture());
    }

    @Override
    public final Message ready(Match match, Message join) {
        return super.ready(match, join).with("first", Role.GUEST);
    }
}
