package cases;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements TurnHooks {
    private int spalten, zeilen, reihe, zug, steine;
    private Role[][] brett;
    private int[] hoehe;
    private Outcome stand = Outcome.NONE;

    @Override
    public void start(Match partie, Message ready) {
        if (partie.role() == Role.GUEST) {
            for (String mass : List.of("spalten", "zeilen", "reihe")) {
                ready.expect(mass, partie.options().integer(mass));
            }
        }
        spalten = ready.integer("spalten");
        zeilen = ready.integer("zeilen");
        reihe = ready.integer("reihe");
        require(reihe <= Math.max(spalten, zeilen), "die Reihe passt nicht aufs Brett");
        brett = new Role[spalten][zeilen];
        hoehe = new int[spalten];
    }

    @Override
    public Message firstAction(Match partie) {
        int spalte = waehle(partie);
        setze(spalte, Role.GUEST);
        zug++;
        return Message.of("wurf").with("zug", zug).with("spalte", spalte);
    }

    @Override
    public Step host(Match partie, Message wurf) {
        wurf.expect("action", "wurf");
        require(wurf.integer("zug") == zug + 1, "falsche Zugnummer");
        zug++;
        int seine = wurf.integer("spalte");
        require(seine < spalten, "diese Spalte gibt es nicht");
        require(hoehe[seine] < zeilen, "die Spalte ist voll");
        if (wurf.has("bedenkzeit")) {
            partie.show("Bedenkzeit: " + wurf.integer("bedenkzeit") + " s");
        }
        setze(seine, Role.GUEST);
        if (stand != Outcome.NONE) {
            return Step.finish(Message.of("schluss").with("zug", zug).with("winner", stand));
        }
        int meine = waehle(partie);
        int zeile = setze(meine, Role.HOST);
        if (stand != Outcome.NONE) {
            return Step.finish(Message.of("letzter_wurf").with("zug", zug).with("spalte", meine).with("winner", stand));
        }
        return Step.send(Message.of("antwort").with("zug", zug).with("spalte", meine).with("zeile", zeile));
    }

    @Override
    public Step guest(Match partie, Message m) {
        m.expect("zug", zug);
        if (stand != Outcome.NONE) {
            m.expect("action", "schluss");
            m.expect("winner", stand);
            return Step.finish();
        }
        require(!m.is("schluss"), "das Spiel ist nicht zu Ende");
        int s = m.integer("spalte");
        require(s < spalten && hoehe[s] < zeilen, "dort ist kein Platz");
        int z = setze(s, Role.HOST);
        if (m.is("letzter_wurf")) {
            require(stand != Outcome.NONE && m.text("winner").equals(stand.toString()), "falsches Ergebnis");
            return Step.finish();
        }
        require(stand == Outcome.NONE, "das Spiel ist schon entschieden");
        m.expect("zeile", z);
        return Step.send(firstAction(partie));
    }

    private int waehle(Match partie) {
        List<Integer> frei = new ArrayList<>();
        for (int s = 0; s < spalten; s++) {
            if (hoehe[s] < zeilen) frei.add(s);
        }
        return partie.choose("spalte", Moves.of(frei));
    }

    private int setze(int s, Role wer) {
        int z = hoehe[s]++;
        brett[s][z] = wer;
        if (++steine == spalten * zeilen) stand = Outcome.DRAW;
        for (int[] r : new int[][] {{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
            if (1 + lauf(s, z, r[0], r[1]) + lauf(s, z, -r[0], -r[1]) >= reihe) stand = wer.wins();
        }
        return z;
    }

    private int lauf(int s, int z, int ds, int dz) {
        int n = 0;
        for (int a = s + ds, b = z + dz; a >= 0 && a < spalten && b >= 0 && b < zeilen; a += ds, b += dz) {
            if (brett[a][b] != brett[s][z]) break;
            n++;
        }
        return n;
    }
}
