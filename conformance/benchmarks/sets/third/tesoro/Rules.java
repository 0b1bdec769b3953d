package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

import static dev.aigenora.wire.Refusal.require;

public final class Rules implements TurnHooks {
    private final List<Integer> buche = new ArrayList<>();
    private final List<Integer> indizi = new ArrayList<>();
    private int lato, scavi, nascosta;
    private Commitment segreto;
    private String sigillo;

    @Override
    public Message ready(Match partita, Message join) {
        int l = partita.options().integer("lato");
        nascosta = partita.choose("cella", Moves.range(0, l * l - 1));
        segreto = partita.commit(nascosta);
        return Message.of("ready").with("lato", l).with("scavi", partita.options().integer("scavi")).with("sigillo", segreto.hash());
    }

    @Override
    public void start(Match partita, Message ready) {
        lato = ready.integer("lato");
        scavi = ready.integer("scavi");
        sigillo = ready.text("sigillo");
    }

    @Override
    public Step host(Match partita, Message m) {
        require(m.is("scavo"), "atteso uno scavo");
        require(m.integer("n") == buche.size() + 1, "numero di scavo errato");
        int x = m.integer("x"), y = m.integer("y");
        require(x < lato && y < lato, "fuori mappa");
        int buca = y * lato + x;
        require(!buche.contains(buca), "gia scavato");
        buche.add(buca);
        if (buca != nascosta && buche.size() < scavi) {
            return Step.send(Message.of("distanza").with("n", buche.size()).with("passi", passi(buca, nascosta)));
        }
        return Step.finish(Message.of("fine").with("n", buche.size()).with("cella", nascosta)
                .with("nonce", segreto.nonce()).with("winner", buca == nascosta ? "guest" : "host"));
    }

    @Override
    public Message firstAction(Match partita) {
        return scava(partita);
    }

    @Override
    public Step guest(Match partita, Message m) {
        require(m.is("distanza") || m.is("fine"), "risposta inattesa");
        m.expect("n", buche.size());
        if (m.is("distanza")) {
            require(buche.size() < scavi, "gli scavi sono finiti");
            indizi.add(m.integer("passi"));
            return Step.send(scava(partita));
        }
        int cella = m.integer("cella");
        boolean trovato = cella == buche.get(buche.size() - 1);
        Commitment.verify(sigillo, cella, m.text("nonce"));
        require(cella < lato * lato, "tesoro fuori mappa");
        for (int i = 0; i < indizi.size(); i++) {
            require(indizi.get(i) == passi(buche.get(i), cella), "una distanza era falsa");
        }
        require(trovato || buche.size() == scavi, "fine anticipata");
        m.expect("winner", trovato ? "guest" : "host");
        return Step.finish();
    }

    private Message scava(Match partita) {
        int c = partita.choose("buca", Moves.where(0, lato * lato - 1, i -> !buche.contains(i)));
        buche.add(c);
        return Message.of("scavo").with("n", buche.size()).with("x", c % lato).with("y", c / lato);
    }

    private int passi(int a, int b) {
        return Math.abs(a % lato - b % lato) + Math.abs(a / lato - b / lato);
    }
}
