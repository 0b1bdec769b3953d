package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;

public final class Rules implements TurnHooks {
    private enum Pari { MANQUE, PASSE }

    private int manches, plafond, hote, invite, enjeu, partHote;
    private int manche = 1;
    private Pari pari;
    private String empreinte;
    private Commitment scelle;
    private Message bilanAttendu;

    @Override
    public void start(Match partie, Message ready) {
        manches = ready.integer("manches");
        plafond = ready.integer("plafond");
        hote = invite = ready.integer("bourse");
    }

    @Override
    public Message firstAction(Match partie) {
        int couvert = Math.min(hote, invite);
        pari = partie.choose("pari", Moves.of(Pari.values()));
        int jetons = partie.choose("jetons", Moves.range(1, Math.min(plafond, couvert)));
        boolean doubler = 2 * jetons <= couvert && partie.choose("double", Moves.of(false, true));
        enjeu = doubler ? 2 * jetons : jetons;
        scelle = partie.commit(partie.choose("part", Moves.range(0, 5)));
        Message mise = Message.of("mise").with("manche", manche).with("pari", pari).with("jetons", jetons).with("hash", scelle.hash());
        return doubler ? mise.with("double", true) : mise;
    }

    @Override
    public Step host(Match partie, Message recu) {
        recu.expect("manche", manche);
        if (recu.is("mise")) {
            Refusal.require(empreinte == null, "unexpected_action", "les jeux sont faits");
            int n = recu.integer("jetons");
            Refusal.require(n <= plafond, "mise au-dessus du plafond");
            enjeu = recu.bool("double", false) ? 2 * n : n;
            Refusal.require(enjeu <= invite && enjeu <= hote, "enjeu non couvert");
            pari = recu.constant("pari", Pari.class);
            empreinte = recu.text("hash");
            partHote = partie.choose("part", Moves.range(0, 5));
            return Step.send(Message.of("lancer").with("manche", manche).with("part", partHote));
        }
        Refusal.require(empreinte != null, "unexpected_action", "aucune mise");
        int part = recu.integer("part");
        Commitment.verify(empreinte, part, recu.text("nonce"));
        empreinte = null;
        Message bilan = regler(part);
        return finie() ? Step.finish(bilan) : Step.send(bilan);
    }

    @Override
    public Step guest(Match partie, Message recu) {
        if (bilanAttendu == null) {
            recu.expect("action", "lancer");
            Refusal.require(recu.integer("manche") == manche, "mauvaise manche");
            partHote = recu.integer("part");
            int part = ((Number) scelle.value()).intValue();
            Message ouverture = Message.of("ouverture").with("manche", manche).with("part", part).with("nonce", scelle.nonce());
            bilanAttendu = regler(part);
            return Step.send(ouverture);
        }
        recu.expect(bilanAttendu);
        bilanAttendu = null;
        return finie() ? Step.finish() : Step.send(firstAction(partie));
    }

    private Message regler(int partInvite) {
        int de = (partHote + partInvite) % 6 + 1;
        int gain = (de >= 4) == (pari == Pari.PASSE) ? enjeu : -enjeu;
        invite += gain;
        hote -= gain;
        Message bilan = Message.of("bilan").with("manche", manche++).with("de", de).with("reste", invite);
        return bilan.with("game_winner", finie() ? Outcome.byScore(hote, invite) : Outcome.NONE);
    }

    private boolean finie() {
        return manche > manches || hote <= 0 || invite <= 0;
    }
}
