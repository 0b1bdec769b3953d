package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

/** Crapauds et grenouilles. */
public final class Rules implements TurnHooks {
    private Role[] rang;
    private int tour;

    @Override
    public void start(Match partie, Message ready) {
        int pions = ready.integer("pions");
        rang = new Role[2 * pions + ready.integer("vides")];
        for (int i = 0; i < pions; i++) {
            rang[i] = Role.GUEST;
            rang[rang.length - 1 - i] = Role.HOST;
        }
    }

    @Override
    public Message firstAction(Match partie) {
        return jouer(partie).message().orElseThrow();
    }

    @Override
    public Step host(Match partie, Message recu) {
        return recevoir(partie, recu);
    }

    @Override
    public Step guest(Match partie, Message recu) {
        return recevoir(partie, recu);
    }

    private Step recevoir(Match partie, Message recu) {
        Role lui = partie.role().peer();
        Refusal.require(recu.is("coup") || recu.is("bloque"), "message inattendu");
        tour++;
        recu.expect("tour", tour);
        if (recu.is("bloque")) {
            Refusal.require(mobiles(lui).isEmpty(), "il reste un coup");
            recu.expect("winner", partie.role().toString());
            return Step.finish();
        }
        int de = recu.integer("de");
        int vers = recu.integer("vers");
        Refusal.require(de < rang.length && vers < rang.length, "hors de la rangee");
        Refusal.require(rang[de] == lui, "pas son pion");
        Refusal.require(rang[vers] == null, "case prise");
        boolean saut = recu.bool("saut", false);
        Refusal.require((vers - de) * sens(lui) == (saut ? 2 : 1), "mauvaise distance");
        if (saut) {
            Refusal.require(rang[(de + vers) / 2] == partie.role(), "rien a sauter");
        }
        rang[de] = null;
        rang[vers] = lui;
        return jouer(partie);
    }

    private Step jouer(Match partie) {
        Role moi = partie.role();
        List<Integer> choix = mobiles(moi);
        tour++;
        if (choix.isEmpty()) {
            return Step.finish(Message.of("bloque").with("tour", tour).with("winner", moi.peer().toString()));
        }
        int depart = partie.choose("de", Moves.of(choix));
        int arrivee = cible(depart, moi);
        rang[depart] = null;
        rang[arrivee] = moi;
        Message coup = Message.of("coup").with("tour", tour).with("de", depart).with("vers", arrivee);
        return Step.send(Math.abs(arrivee - depart) == 2 ? coup.with("saut", true) : coup);
    }

    private List<Integer> mobiles(Role camp) {
        List<Integer> liste = new ArrayList<>();
        for (int i = 0; i < rang.length; i++) {
            if (rang[i] == camp && cible(i, camp) >= 0) liste.add(i);
        }
        return liste;
    }

    private int cible(int i, Role camp) {
        int un = i + sens(camp);
        int deux = un + sens(camp);
        if (libre(un)) return un;
        return libre(deux) && rang[un] == camp.peer() ? deux : -1;
    }

    private boolean libre(int i) {
        return i >= 0 && i < rang.length && rang[i] == null;
    }

    private static int sens(Role camp) {
        return camp == Role.GUEST ? 1 : -1;
    }
}
