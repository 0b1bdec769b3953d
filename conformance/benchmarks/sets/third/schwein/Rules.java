package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements TurnHooks {
    private final Set<String> gesehen = new HashSet<>();
    private final int[] punkte = new int[2];
    private int ziel, wuerfe, topf, meinZusatz;
    private int nr = 1;
    private String faellig = "wurf";
    private String fremderHash;
    private Commitment eigenes;
    private int eigeneZahl;

    @Override public void start(Match spiel, Message ready) {
        ziel = ready.integer("ziel");
        wuerfe = ready.integer("wuerfe");
    }

    @Override public Message firstAction(Match spiel) { return werfen(spiel); }
    @Override public Step host(Match spiel, Message n) { return empfangen(spiel, n); }
    @Override public Step guest(Match spiel, Message n) { return empfangen(spiel, n); }

    private Step empfangen(Match spiel, Message n) {
        pruefe(n.is(faellig), "falsche Nachricht");
        pruefe(n.integer("nr") == nr, "falsche Nummer");
        switch (n.action()) {
            case "wurf":
                fremderHash = n.text("hash");
                pruefe(gesehen.add(fremderHash), "Hash schon benutzt");
                meinZusatz = spiel.choose("zusatz", Moves.range(0, 5));
                faellig = "aufdecken";
                return Step.send(Message.of("zusatz").with("nr", nr).with("zahl", meinZusatz));
            case "zusatz":
                return aufdecken(spiel, n.integer("zahl"));
            case "aufdecken":
                return nachrechnen(spiel, n);
            case "weiter":
                nr++;
                return Step.send(werfen(spiel));
            default:
                throw new Refusal("unbekannt");
        }
    }

    private Message werfen(Match spiel) {
        eigeneZahl = spiel.choose("zahl", Moves.range(0, 5));
        eigenes = spiel.commit(eigeneZahl);
        gesehen.add(eigenes.hash());
        faellig = "zusatz";
        return Message.of("wurf").with("nr", nr).with("hash", eigenes.hash());
    }

    private Step aufdecken(Match spiel, int zusatz) {
        int augen = (eigeneZahl + zusatz) % 6 + 1;
        boolean halte = augen != 1 && spiel.choose("halten", Moves.of(false, true));
        Outcome sieger = buchen(spiel.role(), augen, halte);
        Message m = Message.of("aufdecken").with("nr", nr).with("zahl", eigeneZahl).with("nonce", eigenes.nonce())
                .with("augen", augen).with("stand", punkte[spiel.role().ordinal()]).with("winner", sieger.toString());
        if (halte) m = m.with("halten", true);
        if (sieger != Outcome.NONE) return Step.finish(m);
        if (halte || augen == 1) {
            nr++;
            faellig = "wurf";
        } else {
            faellig = "weiter";
        }
        return Step.send(m);
    }

    private Step nachrechnen(Match spiel, Message n) {
        Role gegner = spiel.role().peer();
        int zahl = n.integer("zahl");
        Commitment.verify(fremderHash, zahl, n.text("nonce"));
        int augen = n.integer("augen");
        pruefe(augen == (zahl + meinZusatz) % 6 + 1, "falsche Augen");
        boolean haelt = n.bool("halten", false);
        pruefe(!(haelt && augen == 1), "nach einer Eins wird nicht gehalten");
        Outcome sieger = buchen(gegner, augen, haelt);
        pruefe(n.integer("stand") == punkte[gegner.ordinal()], "falscher Stand");
        pruefe(n.text("winner").equals(sieger.toString()), "falscher Sieger");
        if (sieger != Outcome.NONE) return Step.finish();
        nr++;
        if (haelt || augen == 1) return Step.send(werfen(spiel));
        faellig = "wurf";
        return Step.send(Message.of("weiter").with("nr", nr - 1));
    }

    private Outcome buchen(Role wer, int augen, boolean halten) {
        topf = augen == 1 ? 0 : topf + augen;
        if (halten) {
            punkte[wer.ordinal()] += topf;
            topf = 0;
        }
        if (punkte[wer.ordinal()] >= ziel) return wer.wins();
        return nr >= wuerfe ? Outcome.byScore(punkte[Role.HOST.ordinal()], punkte[Role.GUEST.ordinal()]) : Outcome.NONE;
    }

    private static void pruefe(boolean gilt, String grund) {
        if (!gilt) throw new Refusal(grund);
    }
}
