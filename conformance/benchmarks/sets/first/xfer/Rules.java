package cases;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;

public final class Rules implements TurnHooks {
    private final StringBuilder got = new StringBuilder();
    private String name, sum, blob;
    private int mtu, room, size, off;

    @Override
    public Message ready(Match m, Message join) {
        Fields o = m.options();
        return Message.of("ready").with("mtu", Math.min(join.integer("mtu"), o.integer("mtu"))).with("room", o.integer("room"));
    }

    @Override
    public void start(Match m, Message ready) {
        mtu = ready.integer("mtu");
        room = ready.integer("room");
        require(mtu <= m.options().integer("mtu"), "mtu raised");
    }

    @Override
    public Message firstAction(Match m) {
        size = m.choose("size", Moves.range(1, room + room / 4));
        byte[] raw = new byte[size];
        m.random().nextBytes(raw);
        blob = Commitment.hex(raw);
        sum = Commitment.sha256(blob);
        name = "blob_" + size + ".bin";
        return Message.of("put").with("name", name).with("size", size).with("sum", sum);
    }

    @Override
    public Step host(Match m, Message in) {
        in.expect("action", name == null ? "put" : "dat");
        if (in.is("put")) {
            name = in.text("name");
            size = in.integer("size");
            sum = in.text("sum");
            if (size > room) return Step.finish(Message.of("full").with("room", room));
        } else {
            require(in.integer("off") == off, "bad offset");
            String hex = in.text("hex").toLowerCase(java.util.Locale.ROOT);
            int len = hex.length() / 2;
            require(len > 0, "empty dat");
            require(len <= mtu, "dat over mtu");
            require(off + len <= size, "dat past the end");
            require(!in.bool("eof", false) || off + len == size, "early eof");
            got.append(hex);
            off += len;
            if (off == size) {
                require(Commitment.sha256(got.toString()).equals(sum), "bad sum");
                return Step.finish(ok());
            }
        }
        return Step.send(Message.of("more").with("off", off));
    }

    @Override
    public Step guest(Match m, Message in) {
        if (in.is("full")) {
            require(size > room, "it fits");
            in.expect("room", room);
            return Step.finish();
        }
        require(size <= room, "it cannot fit");
        if (in.is("ok")) {
            require(off == size, "ok before the last dat");
            in.expect(ok());
            return Step.finish();
        }
        require(off < size, "nothing left");
        in.expect("off", off);
        int most = Math.min(mtu, size - off);
        int n = m.choose("len", Moves.range(1, most).preferring(most));
        Message dat = Message.of("dat").with("off", off).with("hex", blob.substring(2 * off, 2 * (off + n)));
        off += n;
        return Step.send(off == size ? dat.with("eof", true) : dat);
    }

    private Message ok() {
        return Message.of("ok").with("name", name).with("sum", sum);
    }
}
