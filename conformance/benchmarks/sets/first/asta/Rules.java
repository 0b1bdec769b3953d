package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;

public final class Rules implements TurnHooks {
    private static final class Conto {
        int monete, presi;
    }

    private final Conto casa = new Conto(), ospite = new Conto();
    private int lotti, rilancio, chiusi, prezzo;
    private Role inTesta;
    private boolean hoPassato;

    @Override
    public void start(Match asta, Message ready) {
        if (asta.role() == Role.GUEST) ready.expect("lotti", asta.options().integer("lotti"));
        lotti = ready.integer("lotti");
        rilancio = ready.integer("rilancio");
        casa.monete = ospite.monete = ready.integer("fondi");
    }

    @Override
    public Message firstAction(Match asta) {
        Message mia = rilancia(asta, ospite);
        hoPassato = mia == null;
        return hoPassato ? Message.of("passo").with("lotto", sigla()) : mia;
    }

    @Override
    public Step host(Match asta, Message msg) {
        esigi(msg.text("lotto").equals(sigla()), "lotto sbagliato");
        if (msg.is("offerta")) {
            int importo = msg.integer("importo");
            esigi(importo >= prezzo + rilancio, "rilancio troppo basso");
            esigi(importo <= ospite.monete, "monete insufficienti");
            prezzo = importo;
            inTesta = Role.GUEST;
            Message mia = rilancia(asta, casa);
            if (mia != null) return Step.send(mia);
        }
        Message esito = aggiudica();
        return chiusi == lotti ? Step.finish(esito) : Step.send(esito);
    }

    @Override
    public Step guest(Match asta, Message msg) {
        if (msg.is("offerta")) {
            msg.expect("lotto", sigla());
            esigi(!hoPassato, "dopo un passo si aggiudica");
            int sua = msg.integer("importo");
            esigi(sua - prezzo >= rilancio && sua <= casa.monete, "offerta non valida");
            prezzo = sua;
            inTesta = Role.HOST;
        } else {
            msg.expect(aggiudica());
            if (chiusi == lotti) return Step.finish();
        }
        return Step.send(firstAction(asta));
    }

    /** La nostra offerta, o null se rinunciamo. */
    private Message rilancia(Match asta, Conto conto) {
        int minimo = prezzo + rilancio;
        if (minimo > conto.monete || !asta.choose("offro", Moves.of(true, false))) return null;
        prezzo = asta.choose("importo", Moves.range(minimo, conto.monete));
        inTesta = asta.role();
        return Message.of("offerta").with("lotto", sigla()).with("importo", prezzo);
    }

    private Message aggiudica() {
        Message esito = Message.of("aggiudicato").with("lotto", sigla())
                .with("a", inTesta == null ? "nessuno" : inTesta.toString()).with("prezzo", prezzo);
        if (inTesta != null) {
            Conto conto = inTesta == Role.HOST ? casa : ospite;
            conto.monete -= prezzo;
            conto.presi++;
        }
        prezzo = 0;
        inTesta = null;
        chiusi++;
        if (chiusi < lotti) return esito.with("winner", Outcome.NONE);
        return esito.with("winner", Outcome.byScore(casa.presi * 100 + casa.monete, ospite.presi * 100 + ospite.monete));
    }

    private String sigla() {
        return "L" + (chiusi + 1);
    }

    private static void esigi(boolean condizione, String motivo) {
        if (!condizione) throw new Refusal(motivo);
    }
}
