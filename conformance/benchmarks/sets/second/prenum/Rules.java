package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements TurnHooks {
    private int manader, bindning, avgift;
    private String plan;
    private int manad, aktiva, totalt, skuld;
    private boolean obetald, pausad;
    private Message vantat;

    @Override
    public void start(Match match, Message ready) {
        manader = ready.integer("manader");
        bindning = ready.integer("bindning");
        avgift = ready.integer("avgift");
        if (bindning > manader) throw new Refusal("bindningen ar langre an avtalet");
    }

    // Leverantoren

    @Override
    public Step host(Match match, Message in) {
        if (plan == null) {
            in.expect("action", "teckna");
            plan = in.text("plan");
            return Step.send(Message.of("klart").with("plan", plan));
        }
        if (obetald) {
            in.expect("action", "betala");
            in.expect("manad", manad);
            if (in.integer("belopp") != skuld) throw new Refusal("fel belopp");
            Message svar = bokfor();
            return svar.is("slut") ? Step.finish(svar) : Step.send(svar);
        }
        if (in.is("avsluta")) {
            if (aktiva < bindning) throw new Refusal("bindningstid kvar");
            return Step.finish(slut());
        }
        in.expect("action", "bruk");
        in.expect("manad", manad + 1);
        int enheter = in.integer("enheter");
        boolean pausa = in.bool("pausa", false);
        if (enheter > tak()) throw new Refusal("over taket");
        if (pausa && enheter != 0) throw new Refusal("bruk under paus");
        if (pausa && pausad) throw new Refusal("tva pauser i rad");
        return Step.send(fakturera(enheter, pausa));
    }

    // Kunden

    @Override
    public Message firstAction(Match match) {
        plan = match.choose("plan", Moves.of("bas", "plus"));
        vantat = Message.of("klart").with("plan", plan);
        return Message.of("teckna").with("plan", plan);
    }

    @Override
    public Step guest(Match match, Message in) {
        in.expect(vantat);
        if (in.is("slut")) return Step.finish();
        if (in.is("faktura")) {
            vantat = bokfor();
            return Step.send(Message.of("betala").with("manad", manad).with("belopp", skuld));
        }
        List<String> val = new ArrayList<>(List.of("bruk"));
        if (!pausad) val.add("paus");
        if (aktiva >= bindning) val.add("avsluta");
        String valt = match.choose("val", Moves.of(val));
        if (valt.equals("avsluta")) {
            vantat = slut();
            return Step.send(Message.of("avsluta"));
        }
        boolean paus = valt.equals("paus");
        int antal = paus ? 0 : match.choose("enheter", Moves.range(0, tak()));
        vantat = fakturera(antal, paus);
        Message ut = Message.of("bruk").with("manad", manad).with("enheter", antal);
        return Step.send(paus ? ut.with("pausa", true) : ut);
    }

    // Gemensamt

    private int tak() {
        return plan.equals("bas") ? 10 : 30;
    }

    private Message fakturera(int enheter, boolean paus) {
        manad++;
        pausad = paus;
        obetald = true;
        skuld = paus ? 0 : avgift * (plan.equals("bas") ? 1 : 2) + 3 * Math.max(0, enheter - tak() / 2);
        return Message.of("faktura").with("manad", manad).with("belopp", skuld);
    }

    private Message bokfor() {
        obetald = false;
        totalt += skuld;
        if (!pausad) aktiva++;
        return manad == manader ? slut() : Message.of("kvitto").with("totalt", totalt);
    }

    private Message slut() {
        return Message.of("slut").with("antal", manad).with("totalt", totalt);
    }
}
