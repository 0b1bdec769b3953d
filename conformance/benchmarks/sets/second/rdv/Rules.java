package cases;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements RequestHooks {
    private int ouverture;
    private int fermeture;
    private int dureeMax;

    @Override
    public void start(Match match, Message ready) {
        ouverture = ready.integer("ouverture");
        fermeture = ready.integer("fermeture");
        dureeMax = ready.integer("duree_max");
        require(ouverture < fermeture, "horaires absurdes");
    }

    @Override
    public Message request(Match match) {
        SortedSet<Integer> heures = new TreeSet<>();
        for (int reste = match.choose("nombre", Moves.range(1, 6)); reste > 0; reste--) {
            heures.add(match.choose("heure", Moves.range(0, 23)));
        }
        Message demande = Message.of("demande")
                .with("ref", "rdv." + match.random().nextInt(10_000))
                .with("duree", match.choose("duree", Moves.range(1, dureeMax)))
                .with("debuts", new ArrayList<>(heures));
        return match.choose("urgent", Moves.of(false, true)) ? demande.with("urgent", true) : demande;
    }

    @Override
    public Message respond(Match match, Message demande) {
        demande.expect("action", "demande");
        int duree = demande.integer("duree");
        require(duree <= dureeMax, "visite trop longue");
        List<Integer> debuts = demande.list("debuts", Integer.class);
        for (int i = 1; i < debuts.size(); i++) {
            require(debuts.get(i - 1) < debuts.get(i), "heures en desordre");
        }
        boolean urgent = demande.bool("urgent", false);
        List<Integer> libres = possibles(debuts, duree, urgent);
        Message reponse = Message.of("reponse").with("ref", demande.text("ref"));
        if (libres.isEmpty()) {
            return reponse.with("statut", "complet");
        }
        return reponse.with("statut", "reserve").with("debut", libres.get(0)).with("fin", libres.get(0) + duree);
    }

    @Override
    public void check(Match match, Message demande, Message reponse) {
        reponse.expect("action", "reponse");
        reponse.expect("ref", demande.text("ref"));
        int duree = demande.integer("duree");
        List<Integer> libres = possibles(demande.list("debuts", Integer.class), duree, demande.bool("urgent", false));
        if (reponse.text("statut").equals("complet")) {
            require(libres.isEmpty(), "un creneau etait libre");
            require(!reponse.has("debut") && !reponse.has("fin"), "horaire sans reservation");
            return;
        }
        int debut = reponse.integer("debut");
        require(libres.indexOf(debut) == 0, "pas le premier creneau");
        require(reponse.integer("fin") == debut + duree, "mauvaise fin");
    }

    private List<Integer> possibles(List<Integer> debuts, int duree, boolean urgent) {
        return debuts.stream()
                .filter(h -> h >= ouverture && h + duree <= fermeture)
                .filter(h -> urgent || h >= 13 || h + duree <= 12)
                .toList();
    }
}
