package dev.aigenora.protocols.board;

import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Turn;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * A grid of cells as a value. Row 0 is the top.
 *
 * @param cells row by row: {@code g} for the guest, {@code h} for the host, and a dot where it is free
 */
public record Board(int rows, int cols, String cells) {
    private static final char FREE = '.';

    /** A board with every cell free. */
    public static Board empty(int rows, int cols) {
        return new Board(rows, cols, String.valueOf(FREE).repeat(rows * cols));
    }

    private static char mark(Role player) {
        return player == Role.HOST ? 'h' : 'g';
    }

    /** The board with one cell set. */
    public Board with(int row, int col, Role player) {
        char[] next = cells.toCharArray();
        next[row * cols + col] = mark(player);
        return new Board(rows, cols, new String(next));
    }

    /** Whether nobody has the cell. */
    public boolean isFree(int row, int col) {
        return cells.charAt(row * cols + col) == FREE;
    }

    /** Whether no cell is free. */
    public boolean isFull() {
        return cells.indexOf(FREE) < 0;
    }

    /** Whether the cell is on the board and the player's. */
    public boolean holds(int row, int col, Role player) {
        return row >= 0 && row < rows && col >= 0 && col < cols && cells.charAt(row * cols + col) == mark(player);
    }

    /** How many cells the player has. */
    public int count(Role player) {
        int count = 0;
        for (int i = 0; i < cells.length(); i++) {
            count += cells.charAt(i) == mark(player) ? 1 : 0;
        }
        return count;
    }

    /** How many of the player's cells follow a cell without a gap, in one direction. */
    public int run(int row, int col, int down, int across, Role player) {
        int length = 0;
        while ((down != 0 || across != 0) && holds(row + (length + 1) * down, col + (length + 1) * across, player)) {
            length++;
        }
        return length;
    }

    /** Whether a line of at least this many of the player's cells goes through one of them. */
    public boolean hasLine(int row, int col, Role player, int length) {
        return line(row, col, 0, 1, player) >= length
                || line(row, col, 1, 0, player) >= length
                || line(row, col, 1, 1, player) >= length
                || line(row, col, 1, -1, player) >= length;
    }

    private int line(int row, int col, int down, int across, Role player) {
        return 1 + run(row, col, down, across, player) + run(row, col, -down, -across, player);
    }

    /** Lets the mover pick a row and then a column, among the cells that pass a test. */
    public Cell choose(Turn turn, BiPredicate<Integer, Integer> legal) {
        int row = turn.choose(
                "row", Moves.where(0, rows - 1, r -> IntStream.range(0, cols).anyMatch(c -> legal.test(r, c))));
        return new Cell(row, turn.choose("col", Moves.where(0, cols - 1, c -> legal.test(row, c))));
    }

    /** The rows as lines of text. */
    public List<String> picture() {
        return IntStream.range(0, rows)
                .mapToObj(row -> cells.substring(row * cols, (row + 1) * cols))
                .toList();
    }

    /** A place on a board. */
    public record Cell(int row, int col) {}
}
