package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

/** Bite corners off a wafer. The opening messages stand last in the spec. */
public final class Rules implements TurnHooks {
    private record Cell(int row, int col) {}

    private final List<Cell> edible = new ArrayList<>();
    private int rows;
    private int cols;
    private int turn;

    @Override
    public Message join(Match match) {
        return Message.of("knock");
    }

    @Override
    public Message ready(Match match, Message knock) {
        Refusal.require(knock.is("knock"), "a knock is due");
        return Message.of("tray").with("rows", match.options().integer("rows")).with("cols", match.options().integer("cols"));
    }

    @Override
    public void start(Match match, Message tray) {
        Refusal.require(tray.is("tray"), "a tray is due");
        rows = tray.integer("rows");
        cols = tray.integer("cols");
        for (int at = 1; at < rows * cols; at++) edible.add(new Cell(at / cols, at % cols));
    }

    @Override
    public Message firstAction(Match match) {
        return bite(match, "guest");
    }

    @Override
    public Step host(Match match, Message frame) {
        return answer(match, frame, "host", "guest");
    }

    @Override
    public Step guest(Match match, Message frame) {
        return answer(match, frame, "guest", "host");
    }

    private Step answer(Match match, Message frame, String me, String peer) {
        Refusal.require(frame.is("bite"), "a bite is due");
        turn++;
        frame.expect("turn", turn);
        Cell cell = new Cell(frame.integer("row"), frame.integer("col"));
        Refusal.require(edible.contains(cell), "that cell cannot be bitten");
        remove(cell);
        frame.expect("left", edible.size() + 1);
        frame.expect("winner", edible.isEmpty() ? peer : "none");
        if (edible.isEmpty()) return Step.finish();
        Message own = bite(match, me);
        return edible.isEmpty() ? Step.finish(own) : Step.send(own);
    }

    private Message bite(Match match, String me) {
        Cell cell = edible.get(match.choose("cell", Moves.range(0, edible.size() - 1)));
        remove(cell);
        return Message.of("bite").with("turn", ++turn).with("row", cell.row()).with("col", cell.col())
                .with("left", edible.size() + 1).with("winner", edible.isEmpty() ? me : "none");
    }

    private void remove(Cell corner) {
        edible.removeIf(other -> other.row() >= corner.row() && other.col() >= corner.col());
    }
}
