package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

/** A small register store. The client keeps a replica, and holds each reply against it. */
public final class Rules implements TurnHooks {
    private static final class Register {
        int version = 1;
        int value;
    }

    private final Map<String, Register> live = new LinkedHashMap<>();
    private final Set<String> everNamed = new HashSet<>();
    private int slots;
    private int maxOps;
    private int seq;
    private Message predicted;

    @Override
    public void start(Match match, Message ready) {
        slots = ready.integer("slots");
        maxOps = ready.integer("max_ops");
    }

    @Override
    public Step host(Match match, Message op) {
        Refusal.require(List.of("create", "cas", "drop", "scan", "quit").contains(op.action()), "not an operation");
        Refusal.require(op.integer("seq") == ++seq, "out of sequence");
        if (op.is("quit")) {
            Refusal.require(seq > 1, "nothing was asked yet");
            return Step.finish(apply(op));
        }
        Refusal.require(seq <= maxOps, "too many operations");
        if (op.is("create")) {
            Refusal.require(everNamed.add(op.text("id")), "the id was used before");
        } else if (op.is("cas") || op.is("drop")) {
            Refusal.require(live.containsKey(op.text("id")), "no such register");
        }
        return Step.send(apply(op));
    }

    @Override
    public Message firstAction(Match match) {
        return nextOperation(match);
    }

    @Override
    public Step guest(Match match, Message reply) {
        Refusal.require(reply.is(predicted.action()), "the wrong kind of reply");
        reply.expect("seq", seq);
        if (reply.is("bye")) {
            reply.expect("sum", predicted.integer("sum"));
            return Step.finish();
        }
        if (reply.is("listing")) {
            List<String> got = reply.list("ids", String.class);
            List<String> want = predicted.list("ids", String.class);
            Refusal.require(got.equals(want), "the listing is wrong");
        } else {
            reply.expect("status", predicted.text("status"));
            Refusal.require(reply.integer("version", -1) == predicted.integer("version", -1), "wrong version");
            Refusal.require(reply.integer("value", -1) == predicted.integer("value", -1), "wrong value");
        }
        return Step.send(nextOperation(match));
    }

    private Message nextOperation(Match match) {
        seq++;
        List<String> kinds = new ArrayList<>();
        if (seq <= maxOps) {
            kinds.addAll(List.of("create", "scan"));
            if (!live.isEmpty()) kinds.addAll(List.of("cas", "drop"));
        }
        if (seq > 1) kinds.add("quit");
        Message op = Message.of(match.choose("action", Moves.of(kinds))).with("seq", seq);
        if (op.is("create")) {
            op = op.with("id", "r" + seq + "-" + Long.toHexString(match.random().nextLong()));
        } else if (!op.is("scan") && !op.is("quit")) {
            List<String> ids = new ArrayList<>(live.keySet());
            op = op.with("id", match.choose("id", Moves.of(ids)));
        }
        if (op.is("cas")) op = op.with("expect", match.choose("expect", Moves.range(1, 4)));
        if (op.is("create") || op.is("cas")) op = op.with("value", match.choose("value", Moves.range(0, 99)));
        predicted = apply(op);
        return op;
    }

    private Message apply(Message op) {
        Message ack = Message.of("ack").with("seq", seq);
        switch (op.action()) {
            case "create" -> {
                if (live.size() >= slots) return ack.with("status", "full");
                Register made = new Register();
                made.value = op.integer("value");
                live.put(op.text("id"), made);
                return ack.with("status", "ok").with("version", 1).with("value", made.value);
            }
            case "cas" -> {
                Register held = live.get(op.text("id"));
                boolean hit = held.version == op.integer("expect");
                if (hit) {
                    held.version++;
                    held.value = op.integer("value");
                }
                return ack.with("status", hit ? "ok" : "stale").with("version", held.version).with("value", held.value);
            }
            case "drop" -> {
                live.remove(op.text("id"));
                return ack.with("status", "ok");
            }
            case "scan" -> {
                return Message.of("listing").with("seq", seq).with("ids", new ArrayList<>(live.keySet()));
            }
            default -> {
                return Message.of("bye").with("seq", seq).with("sum", live.values().stream().mapToInt(r -> r.value).sum());
            }
        }
    }
}
