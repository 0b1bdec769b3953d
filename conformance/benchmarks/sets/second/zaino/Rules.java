package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements RequestHooks {

    public Message request(Match m) {
        int quanti = m.choose("quanti", Moves.range(1, m.terms().integer("pezzi")));
        var pesi = new ArrayList<Integer>();
        while (pesi.size() < quanti) pesi.add(m.choose("peso", Moves.range(1, 12)));
        return Message.of("problema").with("pesi", pesi).with("obiettivo", m.choose("obiettivo", Moves.range(1, somma(pesi))));
    }

    public Message respond(Match m, Message p) {
        p.expect("action", "problema");
        var pesi = p.list("pesi", Integer.class);
        int obiettivo = p.integer("obiettivo");
        Refusal.require(pesi.size() <= m.terms().integer("pezzi"), "troppi pesi");
        Refusal.require(obiettivo <= somma(pesi), "obiettivo oltre il totale");
        var trovati = cerca(pesi, obiettivo, m.terms().integer("scelti"));
        var r = trovati.isEmpty() ? Message.of("impossibile") : Message.of("soluzione").with("indici", trovati);
        return r.with("obiettivo", obiettivo);
    }

    public void check(Match m, Message p, Message r) {
        var pesi = p.list("pesi", Integer.class);
        int meta = p.integer("obiettivo"), scelti = m.terms().integer("scelti");
        r.expect("obiettivo", meta);
        if (r.is("impossibile")) {
            Refusal.require(cerca(pesi, meta, scelti).isEmpty(), "una soluzione esiste");
            return;
        }
        r.expect("action", "soluzione");
        var indici = r.list("indici", Integer.class);
        Refusal.require(indici.size() <= scelti, "troppi indici");
        var visti = new HashSet<Integer>();
        int totale = 0;
        for (int i : indici) {
            Refusal.require(i < pesi.size(), "indice fuori lista");
            Refusal.require(visti.add(i), "indice ripetuto");
            totale += pesi.get(i);
        }
        Refusal.require(totale == meta, "somma sbagliata");
    }

    private static int somma(List<Integer> v) {
        return v.stream().mapToInt(x -> x).sum();
    }

    private static List<Integer> cerca(List<Integer> pesi, int meta, int massimo) {
        for (int bit = 1; bit < 1 << pesi.size(); bit++) {
            if (Integer.bitCount(bit) > massimo) continue;
            var presi = new ArrayList<Integer>();
            int s = 0;
            for (int k = 0; k < pesi.size(); k++) {
                if ((bit >> k & 1) == 1) {
                    presi.add(k);
                    s += pesi.get(k);
                }
            }
            if (s == meta) return presi;
        }
        return List.of();
    }
}
