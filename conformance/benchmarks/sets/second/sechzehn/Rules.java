package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements TurnHooks {
    private int grenze, mindest, nr, meinBeitrag;
    private int meine, seine;
    private Set<String> erwartet = Set.of("wurf");
    private Commitment eigenes;
    private String fremderHash;
    private final Set<String> eigeneHashes = new HashSet<>();

    public void start(Match m, Message ready) {
        grenze = ready.integer("grenze");
        mindest = ready.integer("mindest");
        Refusal.require(mindest <= grenze, "mindest liegt ueber grenze");
    }

    public Message firstAction(Match m) { return wuerfle(m); }

    public Step host(Match m, Message n) { return zug(m, n); }

    public Step guest(Match m, Message n) { return zug(m, n); }

    private Message wuerfle(Match m) {
        eigenes = m.commit(m.choose("zahl", Moves.range(0, 5)));
        eigeneHashes.add(eigenes.hash());
        erwartet = Set.of("beitrag");
        return Message.of("wurf").with("nr", ++nr).with("hash", eigenes.hash());
    }

    private Message ende(Match m) {
        int wirt = m.role() == Role.HOST ? meine : seine;
        int gast = m.role() == Role.HOST ? seine : meine;
        Outcome sieger = Outcome.byScore(wirt > grenze ? -1 : wirt, gast > grenze ? -1 : gast);
        return Message.of("ende").with("gast", gast).with("wirt", wirt).with("winner", sieger);
    }

    private Step zug(Match m, Message n) {
        Refusal.require(erwartet.contains(n.action()), "unexpected_action", "nicht an der Reihe");
        switch (n.action()) {
            case "wurf":
                n.expect("nr", ++nr);
                fremderHash = n.text("hash");
                Refusal.require(!eigeneHashes.contains(fremderHash), "kopierter Hash");
                meinBeitrag = m.choose("beitrag", Moves.range(0, 5));
                erwartet = Set.of("offen");
                return Step.send(Message.of("beitrag").with("nr", nr).with("zahl", meinBeitrag));
            case "beitrag":
                n.expect("nr", nr);
                meine += (((Number) eigenes.value()).intValue() + n.integer("zahl")) % 6 + 1;
                erwartet = meine > grenze ? Set.of("ende") : Set.of("stand");
                return Step.send(Message.of("offen").with("nr", nr).with("zahl", eigenes.value()).with("nonce", eigenes.nonce()));
            case "offen":
                n.expect("nr", nr);
                int zahl = n.integer("zahl");
                Commitment.verify(fremderHash, zahl, n.text("nonce"));
                seine += (zahl + meinBeitrag) % 6 + 1;
                if (seine > grenze) return Step.finish(ende(m));
                erwartet = Set.of("wurf", "halt");
                return Step.send(Message.of("stand").with("summe", seine));
            case "stand":
                n.expect("summe", meine);
                if (meine < mindest || m.choose("weiter", Moves.of(true, false))) return Step.send(wuerfle(m));
                erwartet = Set.of(m.role() == Role.GUEST ? "wurf" : "ende");
                return Step.send(Message.of("halt"));
            case "halt":
                Refusal.require(seine >= mindest, "zu frueh gehalten");
                return m.role() == Role.HOST ? Step.send(wuerfle(m)) : Step.finish(ende(m));
            default:
                n.expect(ende(m));
                return Step.finish();
        }
    }
}
