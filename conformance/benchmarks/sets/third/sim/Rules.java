package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;

import static dev.aigenora.wire.Refusal.require;

public final class Rules implements TurnHooks {
    private final Role[][] e = new Role[8][8];
    private int v, n;

    public void start(Match m, Message r) { v = r.integer("dots"); }
    public Message firstAction(Match m) { return mine(m).message().orElseThrow(); }
    public Step host(Match m, Message x) { return theirs(m, x); }
    public Step guest(Match m, Message x) { return theirs(m, x); }

    private Step theirs(Match m, Message x) {
        require(x.is("line"), "not a line");
        int a = x.integer("a"), b = x.integer("b");
        require(x.integer("n") == n + 1, "count");
        require(a < b, "order");
        require(b < v, "no such dot");
        require(e[a][b] == null, "taken");
        Outcome w = put(m.role().peer(), a, b);
        Outcome said = Outcome.of(x.text("winner"));
        require(said == w, "winner");
        return said == Outcome.NONE ? mine(m) : Step.finish();
    }

    private Step mine(Match m) {
        int a = m.choose("a", Moves.where(0, v - 2, i -> open(i)));
        int b = m.choose("b", Moves.where(a + 1, v - 1, j -> e[a][j] == null));
        Outcome w = put(m.role(), a, b);
        Message x = Message.of("line").with("n", n).with("a", a).with("b", b).with("winner", w.toString());
        return w == Outcome.NONE ? Step.send(x) : Step.finish(x);
    }

    private boolean open(int i) {
        for (int j = i + 1; j < v; j++) if (e[i][j] == null) return true;
        return false;
    }

    private Outcome put(Role p, int a, int b) {
        e[a][b] = e[b][a] = p;
        n++;
        for (int c = 0; c < v; c++) if (c != a && c != b && e[a][c] == p && e[b][c] == p) return p.peer().wins();
        return n == v * (v - 1) / 2 ? Outcome.DRAW : Outcome.NONE;
    }
}
