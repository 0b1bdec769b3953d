package cases;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements TurnHooks {
    final Deque<String> q = new ArrayDeque<>();
    final List<String> held = new ArrayList<>();
    final Map<String, Integer> fails = new HashMap<>();
    int cap, retry, sq, done, dead;
    Message want;

    public void start(Match m, Message r) {
        cap = r.integer("cap");
        retry = r.integer("retry");
        for (int i = 1; i <= r.integer("jobs"); i++) { q.add("j" + i); fails.put("j" + i, 0); }
    }

    public Message firstAction(Match m) {
        List<String> ops = new ArrayList<>(held);
        int room = Math.min(q.size(), cap - held.size());
        if (room > 0) ops.add("pull");
        String op = m.choose("op", Moves.of(ops));
        sq++;
        if (op.equals("pull")) {
            int k = m.choose("n", Moves.range(1, room));
            want = pull(k);
            return Message.of("pull").with("sq", sq).with("n", k);
        }
        boolean e = m.choose("err", Moves.of(false, true));
        want = fin(op, e);
        Message f = Message.of("fin").with("sq", sq).with("id", op);
        return e ? f.with("err", true) : f;
    }

    public Step host(Match m, Message a) {
        a.expect("sq", ++sq);
        if (a.is("pull")) {
            int n = a.integer("n");
            require(n <= q.size(), "queue too short");
            require(held.size() + n <= cap, "over cap");
            return Step.send(pull(n));
        }
        a.expect("action", "fin");
        String id = a.text("id");
        require(held.contains(id), "not leased");
        Message r = fin(id, a.bool("err", false));
        return r.is("bye") ? Step.finish(r) : Step.send(r);
    }

    public Step guest(Match m, Message a) {
        a.expect(want);
        return a.is("bye") ? Step.finish() : Step.send(firstAction(m));
    }

    Message pull(int n) {
        List<String> ids = new ArrayList<>();
        while (ids.size() < n) ids.add(q.remove());
        held.addAll(ids);
        return Message.of("got").with("sq", sq).with("ids", ids);
    }

    Message fin(String id, boolean err) {
        held.remove(id);
        if (!err) done++;
        else if (fails.merge(id, 1, Integer::sum) > retry) dead++;
        else q.add(id);
        if (q.isEmpty() && held.isEmpty()) return Message.of("bye").with("sq", sq).with("done", done).with("dead", dead);
        return Message.of("ack").with("sq", sq).with("q", q.size());
    }
}
