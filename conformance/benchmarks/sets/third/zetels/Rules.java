package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements RequestHooks {
    private int partijen, zetels;

    public void start(Match m, Message ready) {
        partijen = ready.integer("partijen");
        zetels = ready.integer("zetels");
    }

    public Message request(Match m) {
        List<Integer> s = new ArrayList<>();
        while (s.size() < partijen) {
            int minst = s.size() == partijen - 1 && som(s) == 0 ? 1 : 0;
            s.add(m.choose("stemmen", Moves.range(minst, 500)));
        }
        Message vraag = Message.of("uitslag").with("stemmen", s);
        return m.choose("drempel", Moves.of(false, true)) ? vraag.with("drempel", true) : vraag;
    }

    public Message respond(Match m, Message vraag) {
        Refusal.require(vraag.is("uitslag"), "geen uitslag");
        List<Integer> stemmen = vraag.list("stemmen", Integer.class);
        Refusal.require(stemmen.size() == partijen, "verkeerd aantal partijen");
        Refusal.require(som(stemmen) > 0, "niemand heeft gestemd");
        boolean metDrempel = vraag.bool("drempel", false);
        List<Integer> uit = verdeel(stemmen, metDrempel);
        Message antwoord = Message.of("verdeling").with("toegekend", uit).with("totaal", som(stemmen));
        return baas(uit) < 0 ? antwoord : antwoord.with("meerderheid", baas(uit));
    }

    public void check(Match m, Message vraag, Message antwoord) {
        Refusal.require(antwoord.is("verdeling"), "geen verdeling");
        List<Integer> s = vraag.list("stemmen", Integer.class);
        List<Integer> juist = verdeel(s, vraag.bool("drempel", false));
        List<Integer> gekregen = antwoord.list("toegekend", Integer.class);
        Refusal.require(gekregen.size() == juist.size(), "verkeerde lengte");
        for (int p = 0; p < juist.size(); p++) {
            Refusal.require(gekregen.get(p).equals(juist.get(p)), "verkeerde zetels");
        }
        Refusal.require(antwoord.integer("totaal") == som(s), "verkeerd totaal");
        Refusal.require(antwoord.integer("meerderheid", -1) == baas(juist), "verkeerde meerderheid");
    }

    private List<Integer> verdeel(List<Integer> s, boolean drempel) {
        List<Integer> z = new ArrayList<>(Collections.nCopies(s.size(), 0));
        int alle = som(s);
        for (int k = 0; k < zetels; k++) {
            int beste = -1;
            for (int i = 0; i < s.size(); i++) {
                int procent = 100 * s.get(i) / alle;
                if (drempel && procent < 10) continue;
                if (beste < 0 || s.get(i) * (z.get(beste) + 1) > s.get(beste) * (z.get(i) + 1)) beste = i;
            }
            z.set(beste, z.get(beste) + 1);
        }
        return z;
    }

    private int baas(List<Integer> z) {
        for (int i = 0; i < z.size(); i++) if (2 * z.get(i) > zetels) return i;
        return -1;
    }

    private static int som(List<Integer> l) {
        return l.stream().mapToInt(Integer::intValue).sum();
    }
}
