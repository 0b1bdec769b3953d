package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements RequestHooks {
    private int opent, sluit, maxUren, tarief, schoonmaak;

    @Override
    public void start(Match match, Message ready) {
        opent = ready.integer("opent");
        sluit = ready.integer("sluit");
        maxUren = ready.integer("max_uren");
        tarief = ready.integer("uurtarief");
        schoonmaak = ready.integer("schoonmaak");
    }

    @Override
    public Message request(Match match) {
        String zaal = match.choose("zaal", Moves.of("klein", "groot"));
        int van = match.choose("van", Moves.range(opent, sluit - 1));
        int tot = match.choose("tot", Moves.range(van + 1, Math.min(sluit, van + maxUren)));
        List<String> gekozen = new ArrayList<>();
        for (String extra : List.of("beamer", "koffie", "bord")) {
            if (match.choose(extra, Moves.of(false, true))) gekozen.add(extra);
        }
        return Message.of("boek")
                .with("kenmerk", "Res-" + match.random().nextInt(100000))
                .with("zaal", zaal)
                .with("van", van)
                .with("tot", tot)
                .with("personen", match.choose("personen", Moves.range(1, plaatsen(zaal))))
                .with("extras", gekozen)
                .with("lid", match.choose("lid", Moves.of(false, true)));
    }

    @Override
    public Message respond(Match match, Message vraag) {
        vraag.expect("action", "boek");
        int begin = vraag.integer("van"), eind = vraag.integer("tot");
        if (eind <= begin) throw new Refusal("de boeking eindigt voor ze begint");
        if (begin < opent || eind > sluit) throw new Refusal("buiten de openingstijden");
        if (eind - begin > maxUren) throw new Refusal("te lang");
        if (vraag.integer("personen") > plaatsen(vraag.text("zaal"))) throw new Refusal("te veel personen");
        List<String> lijst = extras(vraag);
        if (new HashSet<>(lijst).size() < lijst.size()) throw new Refusal("dubbele extra");
        return antwoord(vraag);
    }

    @Override
    public void check(Match match, Message vraag, Message reactie) {
        Message verwacht = antwoord(vraag);
        reactie.expect("action", verwacht.action());
        if (!reactie.text("kenmerk").equals(vraag.text("kenmerk"))) throw new Refusal("ander kenmerk");
        if (reactie.is("bevestigd") && reactie.integer("prijs") != verwacht.integer("prijs")) throw new Refusal("verkeerde prijs");
    }

    private Message antwoord(Message boeking) {
        int van = boeking.integer("van"), tot = boeking.integer("tot");
        if (van <= schoonmaak && schoonmaak < tot) {
            return Message.of("bezet").with("kenmerk", boeking.text("kenmerk"));
        }
        int prijs = (tot - van) * tarief * (boeking.text("zaal").equals("groot") ? 2 : 1) + 15 * extras(boeking).size();
        if (boeking.bool("lid", false)) prijs -= prijs / 10;
        return Message.of("bevestigd").with("kenmerk", boeking.text("kenmerk")).with("prijs", prijs);
    }

    private static List<String> extras(Message boeking) {
        return boeking.has("extras") ? boeking.list("extras", String.class) : List.of();
    }

    private static int plaatsen(String zaal) {
        return zaal.equals("groot") ? 30 : 8;
    }
}
