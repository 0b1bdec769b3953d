package cases;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements TurnHooks {
    private int rows;
    private int cols;
    private int placed;
    private final BitSet covered = new BitSet();

    @Override
    public void start(Match match, Message ready) {
        rows = ready.integer("rows");
        cols = ready.integer("cols");
        if (match.role() == Role.GUEST) {
            ready.expect("rows", match.options().integer("rows"));
            ready.expect("cols", match.options().integer("cols"));
        }
    }

    @Override
    public Message firstAction(Match match) {
        return place(match);
    }

    @Override
    public Step host(Match match, Message action) {
        return turn(match, action);
    }

    @Override
    public Step guest(Match match, Message answer) {
        return turn(match, answer);
    }

    private Step turn(Match match, Message in) {
        Role me = match.role();
        Role peer = me.peer();
        if (in.is("stuck")) {
            require(openings(peer).isEmpty(), "you can still place a domino");
            in.expect("dominoes", placed);
            in.expect("winner", me);
            return Step.finish();
        }
        in.expect("action", "place");
        require(in.integer("ply") == placed + 1, "wrong ply");
        int row = in.integer("row");
        int col = in.integer("col");
        require(row + (peer == Role.GUEST ? 1 : 0) < rows, "below the board");
        require(col + (peer == Role.HOST ? 1 : 0) < cols, "right of the board");
        int at = row * cols + col;
        require(!covered.get(at) && !covered.get(at + stride(peer)), "cell is taken");
        cover(at, peer);
        if (openings(me).isEmpty()) {
            return Step.finish(Message.of("stuck").with("dominoes", placed).with("winner", peer));
        }
        return Step.send(place(match));
    }

    private Message place(Match match) {
        int cell = match.choose("cell", Moves.of(openings(match.role())));
        cover(cell, match.role());
        return Message.of("place").with("ply", placed).with("row", cell / cols).with("col", cell % cols);
    }

    private void cover(int cell, Role who) {
        covered.set(cell);
        covered.set(cell + stride(who));
        placed++;
    }

    private int stride(Role who) {
        return who == Role.GUEST ? cols : 1;
    }

    private List<Integer> openings(Role who) {
        List<Integer> cells = new ArrayList<>();
        for (int c = 0; c < rows * cols; c++) {
            boolean fits = who == Role.GUEST ? c / cols < rows - 1 : c % cols < cols - 1;
            if (fits && !covered.get(c) && !covered.get(c + stride(who))) {
                cells.add(c);
            }
        }
        return cells;
    }
}
