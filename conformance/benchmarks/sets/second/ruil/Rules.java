package cases;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements TurnHooks {
    private record Bod(Role van, List<Integer> geef, List<Integer> vraag) {}

    private final List<Bod> verloop = new ArrayList<>();
    private int voorraad;
    private int limiet;

    @Override
    public void start(Match spel, Message ready) {
        voorraad = ready.integer("voorraad");
        limiet = ready.integer("biedingen");
        if (spel.role() == Role.GUEST) {
            for (String term : List.of("voorraad", "biedingen")) {
                ready.expect(term, spel.options().integer(term));
            }
        }
    }

    @Override
    public Message firstAction(Match spel) {
        return bied(spel);
    }

    @Override
    public Step host(Match spel, Message bericht) {
        return ontvang(spel, bericht);
    }

    @Override
    public Step guest(Match spel, Message bericht) {
        return ontvang(spel, bericht);
    }

    private Step ontvang(Match spel, Message bericht) {
        if (bericht.is("akkoord")) {
            require(!verloop.isEmpty(), "er ligt geen bod");
            bericht.expect(akkoord());
            return Step.finish();
        }
        if (bericht.is("afbreken")) {
            require(verloop.size() == limiet, "nog niet uitgepraat");
            bericht.expect("nr", limiet);
            return Step.finish();
        }
        bericht.expect("action", "bod");
        require(verloop.size() < limiet, "te veel biedingen");
        bericht.expect("nr", verloop.size() + 1);
        Bod bod = new Bod(spel.role().peer(), bericht.list("geef", Integer.class), bericht.list("vraag", Integer.class));
        for (int i = 0; i < 3; i++) {
            int geef = bod.geef().get(i);
            int vraag = bod.vraag().get(i);
            require(geef <= voorraad && vraag <= voorraad, "meer dan de voorraad");
            require(geef == 0 || vraag == 0, "zelfde goed aan beide kanten");
        }
        require(Collections.max(bod.geef()) > 0 && Collections.max(bod.vraag()) > 0, "lege kant");
        require(!verloop.contains(bod), "herhaald bod");
        verloop.add(bod);

        String anders = verloop.size() >= limiet ? "afbreken" : "tegenbod";
        return switch (spel.choose("antwoord", Moves.of(anders, "akkoord"))) {
            case "akkoord" -> Step.finish(akkoord());
            case "afbreken" -> Step.finish(Message.of("afbreken").with("nr", verloop.size()));
            default -> Step.send(bied(spel));
        };
    }

    private Message bied(Match spel) {
        // Per goed een saldo: positief is geven, negatief is vragen.
        List<Bod> mogelijk = new ArrayList<>();
        for (int a = -voorraad; a <= voorraad; a++) {
            for (int b = -voorraad; b <= voorraad; b++) {
                for (int c = -voorraad; c <= voorraad; c++) {
                    if ((a > 0 || b > 0 || c > 0) && (a < 0 || b < 0 || c < 0)) {
                        mogelijk.add(new Bod(spel.role(), positief(a, b, c), positief(-a, -b, -c)));
                    }
                }
            }
        }
        mogelijk.removeAll(verloop);
        Bod keuze = mogelijk.get(spel.choose("bod", Moves.range(0, mogelijk.size() - 1)));
        verloop.add(keuze);
        return Message.of("bod").with("nr", verloop.size()).with("geef", keuze.geef()).with("vraag", keuze.vraag());
    }

    private static List<Integer> positief(int a, int b, int c) {
        return List.of(Math.max(a, 0), Math.max(b, 0), Math.max(c, 0));
    }

    private Message akkoord() {
        Bod laatste = verloop.get(verloop.size() - 1);
        List<Integer> gast = new ArrayList<>();
        List<Integer> heer = new ArrayList<>();
        for (int k = 0; k < 3; k++) {
            int saldo = (laatste.vraag().get(k) - laatste.geef().get(k)) * (laatste.van() == Role.GUEST ? 1 : -1);
            gast.add(voorraad + saldo);
            heer.add(voorraad - saldo);
        }
        return Message.of("akkoord").with("nr", verloop.size()).with("gast", gast).with("heer", heer);
    }
}
