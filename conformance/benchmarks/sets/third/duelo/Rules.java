package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements RoundHooks<String> {
    private static final class Duelista {
        int balas, vidas, escudos;
    }

    private final Duelista eu = new Duelista();
    private final Duelista rival = new Duelista();
    private int tambor, faltam;

    @Override
    public Message ready(Match jogo, Message join) {
        Fields o = jogo.options();
        Refusal.require(o.integer("balas") <= o.integer("tambor"), "as balas nao cabem no tambor");
        return RoundHooks.super.ready(jogo, join);
    }

    @Override
    public void start(Match jogo, Message ready) {
        tambor = ready.integer("tambor");
        faltam = ready.integer("rodadas");
        eu.balas = rival.balas = ready.integer("balas");
        eu.vidas = rival.vidas = ready.integer("vidas");
        Refusal.require(eu.balas <= tambor, "termos sem sentido");
    }

    @Override
    public Moves<String> moves(Match jogo, Role quem) {
        return Moves.of(quem == jogo.role() ? minhas() : doRival());
    }

    private List<String> minhas() {
        List<String> l = new ArrayList<>();
        if (eu.balas < tambor) l.add("carregar");
        if (eu.escudos < 2) l.add("escudo");
        if (eu.balas >= 1) l.add("tiro");
        if (eu.balas >= 2) l.add("canhao");
        return l;
    }

    private List<String> doRival() {
        List<String> l = new ArrayList<>(List.of("carregar", "escudo", "tiro", "canhao"));
        if (rival.balas >= tambor) l.remove("carregar");
        if (rival.escudos >= 2) l.remove("escudo");
        if (rival.balas < 1) l.remove("tiro");
        if (rival.balas < 2) l.remove("canhao");
        return l;
    }

    @Override
    public Step judge(Match jogo, Round<String> r) {
        Duelista h = jogo.role() == Role.HOST ? eu : rival;
        Duelista g = h == eu ? rival : eu;
        aplicar(h, r.host(), g, r.guest());
        aplicar(g, r.guest(), h, r.host());
        faltam--;
        boolean fim = faltam == 0 || h.vidas == 0 || g.vidas == 0;
        Message m = r.result().with("vidas_host", h.vidas).with("vidas_guest", g.vidas)
                .with("game_winner", (fim ? Outcome.byScore(h.vidas, g.vidas) : Outcome.NONE).toString());
        return fim ? Step.finish(m) : Step.send(m);
    }

    private static void aplicar(Duelista d, String jogada, Duelista alvo, String resposta) {
        d.escudos = jogada.equals("escudo") ? d.escudos + 1 : 0;
        switch (jogada) {
            case "carregar" -> d.balas++;
            case "tiro" -> {
                d.balas--;
                if (resposta.equals("carregar")) alvo.vidas--;
            }
            case "canhao" -> {
                d.balas -= 2;
                if (!resposta.equals("canhao")) alvo.vidas--;
            }
            default -> { }
        }
    }
}
