package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements TurnHooks {
    int n, cap, t;
    int[] b;
    boolean done;

    public void start(Match x, Message r) {
        n = r.integer("pits");
        cap = r.integer("cap");
        b = new int[2 * n + 2];
        Arrays.fill(b, r.integer("seeds"));
        b[n] = b[2 * n + 1] = 0;
    }

    public Message firstAction(Match x) {
        int p = pick(x, 0);
        sow(0, p);
        return Message.of("mv").with("t", ++t).with("p", p);
    }

    public Step host(Match x, Message m) {
        if (m.is("gg")) {
            if (!done) throw new Refusal("not over");
            m.expect(Message.of("gg").with("t", t).with("winner", win()));
            return Step.finish();
        }
        if (done) throw new Refusal("over");
        m.expect("t", ++t);
        int p = m.integer("p");
        if (p >= n || b[p] == 0) throw new Refusal("bad pit");
        sow(0, p);
        if (dry()) return Step.finish(fin());
        int q = pick(x, n + 1);
        sow(n + 1, q);
        done = dry() || t == cap;
        return Step.send(Message.of("st").with("t", t).with("p", q).with("b", snap()));
    }

    public Step guest(Match x, Message m) {
        if (dry()) {
            m.expect(fin());
            return Step.finish();
        }
        m.expect("action", "st");
        m.expect("t", t);
        int q = m.integer("p");
        if (q >= n || b[n + 1 + q] == 0) throw new Refusal("bad pit");
        sow(n + 1, q);
        if (!m.list("b", Integer.class).equals(snap())) throw new Refusal("bad board");
        if (dry() || t == cap) return Step.finish(Message.of("gg").with("t", t).with("winner", win()));
        return Step.send(firstAction(x));
    }

    int pick(Match x, int o) {
        List<Integer> l = new ArrayList<>();
        for (int i = 0; i < n; i++) if (b[o + i] > 0) l.add(i);
        return x.choose("p", Moves.of(l));
    }

    void sow(int o, int p) {
        int i = o + p, k = b[i], skip = o == 0 ? 2 * n + 1 : n;
        b[i] = 0;
        while (k > 0) {
            i = (i + 1) % b.length;
            if (i != skip) { b[i]++; k--; }
        }
        if (i >= o && i < o + n && b[i] == 1 && b[2 * n - i] > 0) {
            b[o + n] += 1 + b[2 * n - i];
            b[i] = b[2 * n - i] = 0;
        }
    }

    int row(int o) { return Arrays.stream(b, o, o + n).sum(); }
    boolean dry() { return row(0) == 0 || row(n + 1) == 0; }
    Outcome win() { return Outcome.byScore(row(n + 1) + b[2 * n + 1], row(0) + b[n]); }
    List<Integer> snap() { return Arrays.stream(b).boxed().toList(); }
    Message fin() { return Message.of("fin").with("t", t).with("b", snap()).with("winner", win()); }
}
