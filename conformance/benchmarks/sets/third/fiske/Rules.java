package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements RoundHooks<Integer> {
    private final EnumMap<Role, Integer> samlet = new EnumMap<>(Map.of(Role.HOST, 0, Role.GUEST, 0));
    private final EnumMap<Role, Integer> sist = new EnumMap<>(Map.of(Role.HOST, 0, Role.GUEST, 0));
    private int tak, fisk, kvote, konsesjon, sesonger, spilt;

    @Override
    public Message ready(Match spill, Message join) {
        Fields valg = spill.options();
        return Message.of("ready")
                .with("bestand", valg.integer("bestand"))
                .with("kvote", valg.integer("kvote"))
                .with("konsesjon", valg.integer("konsesjon"))
                .with("sesonger", join.integer("sesonger", valg.integer("sesonger")));
    }

    @Override
    public void start(Match spill, Message ready) {
        tak = fisk = ready.integer("bestand");
        kvote = ready.integer("kvote");
        konsesjon = ready.integer("konsesjon");
        sesonger = ready.integer("sesonger");
    }

    @Override
    public Moves<Integer> moves(Match spill, Role hvem) {
        if (hvem == spill.role()) {
            int egen = sist.get(hvem) == kvote ? kvote / 2 : kvote;
            return Moves.range(0, Math.min(egen, Math.min(fisk / 2, konsesjon - samlet.get(hvem))));
        }
        // Kontroll av den andre baaten.
        int grense = kvote;
        if (sist.get(hvem) >= kvote) grense = kvote / 2;
        grense = Math.min(grense, fisk / 2);
        int brukt = samlet.get(hvem);
        grense = Math.min(grense, konsesjon - brukt);
        return Moves.range(0, grense);
    }

    @Override
    public Step judge(Match spill, Round<Integer> runde) {
        for (Role r : Role.values()) {
            int fangst = runde.of(r);
            samlet.merge(r, fangst, Integer::sum);
            sist.put(r, fangst);
            fisk = Math.max(0, fisk - fangst);
        }
        fisk = Math.min(tak, fisk + fisk / 4);
        boolean slutt = ++spilt == sesonger || fisk < 2;
        int h = samlet.get(Role.HOST), g = samlet.get(Role.GUEST);
        Message svar = runde.result().with("igjen", fisk).with("sum_host", h).with("sum_guest", g)
                .with("winner", slutt ? Outcome.byScore(h, g).toString() : "none");
        return slutt ? Step.finish(svar) : Step.send(svar);
    }
}
