package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements TurnHooks {
    int bok, rundy, sprinty, runda, mysz, kot;

    public void start(Match gra, Message r) {
        bok = r.integer("bok");
        rundy = r.integer("rundy");
        sprinty = r.integer("sprinty");
        kot = bok * bok - 1;
    }

    public Message firstAction(Match gra) { return uciekaj(gra); }

    public Step host(Match gra, Message w) {
        musi(w.is("mysz"), "ruch myszy");
        musi(w.integer("runda") == ++runda, "runda");
        List<Integer> droga = w.list("droga", Integer.class);
        boolean sprint = w.bool("sprint", false);
        musi(droga.size() == (sprint ? 3 : 1), "liczba krokow");
        if (sprint) musi(sprinty-- > 0, "brak sprintow");
        musi(!droga.contains(kot), "pole kota");
        for (int p : droga) {
            musi(sasiedzi(mysz).contains(p), "krok myszy");
            mysz = p;
        }
        List<Integer> moja = new ArrayList<>();
        do {
            kot = gra.choose("krok", Moves.of(sasiedzi(kot)));
            moja.add(kot);
        } while (kot != mysz && moja.size() < 2 && gra.choose("dalej", Moves.of(true, false)));
        Message m = Message.of("kot").with("runda", runda).with("droga", moja).with("winner", wynik());
        return wynik().equals("none") ? Step.send(m) : Step.finish(m);
    }

    public Step guest(Match gra, Message w) {
        musi(w.is("kot"), "ruch kota");
        musi(w.integer("runda") == runda, "runda kota");
        for (int p : w.list("droga", Integer.class)) {
            musi(kot != mysz, "mysz juz zlapana");
            musi(sasiedzi(kot).contains(p), "krok kota");
            kot = p;
        }
        String kto = w.text("winner");
        musi(kto.equals(wynik()), "wynik");
        return kto.equals("none") ? Step.send(uciekaj(gra)) : Step.finish();
    }

    Message uciekaj(Match gra) {
        boolean biegnie = sprinty > 0 && gra.choose("sprint", Moves.of(false, true));
        if (biegnie) sprinty -= 1;
        List<Integer> d = new ArrayList<>();
        while (d.size() < (biegnie ? 3 : 1)) {
            List<Integer> wolne = sasiedzi(mysz);
            wolne.remove(Integer.valueOf(kot));
            mysz = gra.choose("krok", Moves.of(wolne));
            d.add(mysz);
        }
        runda += 1;
        Message m = Message.of("mysz").with("runda", runda).with("droga", d);
        return biegnie ? m.with("sprint", true) : m;
    }

    String wynik() { return kot == mysz ? "host" : runda == rundy ? "guest" : "none"; }

    List<Integer> sasiedzi(int p) {
        List<Integer> s = new ArrayList<>();
        if (p >= bok) s.add(p - bok);
        if (p % bok > 0) s.add(p - 1);
        if (p % bok < bok - 1) s.add(p + 1);
        if (p + bok < bok * bok) s.add(p + bok);
        return s;
    }

    static void musi(boolean ok, String co) { Refusal.require(ok, co); }
}
