package cases;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements TurnHooks {
    private static final List<String> PALOS = List.of("oros", "copas", "espadas", "bastos");

    private final List<Integer> delAnfitrion = new ArrayList<>();
    private final List<Integer> delInvitado = new ArrayList<>();
    private int mano, triunfo, jugadas, salida, puntosAnfitrion, puntosInvitado;
    private boolean asistir, repartido;

    @Override
    public void start(Match partida, Message ready) {
        mano = ready.integer("mano");
        require(partida.role() == Role.HOST || mano == partida.options().integer("mano"), "no es la mano pedida");
        triunfo = PALOS.indexOf(ready.text("triunfo"));
        asistir = ready.bool("asistir");
    }

    @Override
    public Message firstAction(Match partida) {
        return Message.of("pido");
    }

    @Override
    public Step host(Match partida, Message m) {
        switch (m.action()) {
            case "pido":
                require(!repartido, "ya se ha repartido");
                return Step.send(repartir(partida));
            case "salgo":
                require(repartido && jugadas < mano, "no toca salir");
                m.expect("baza", jugadas + 1);
                salida = m.integer("carta");
                require(delInvitado.remove(Integer.valueOf(salida)), "no tienes esa carta");
                int carta = partida.choose("carta", Moves.of(permitidas()));
                Role gana = resolver(carta);
                return Step.send(Message.of("sirvo").with("baza", jugadas).with("carta", carta).with("gana", gana));
            case "cuenta":
                require(jugadas == mano, "quedan bazas");
                return Step.finish(recuento());
            default:
                throw new Refusal("unexpected_action", "mensaje inesperado");
        }
    }

    @Override
    public Step guest(Match partida, Message m) {
        if (!repartido) {
            m.expect("action", "reparto");
            delAnfitrion.addAll(m.list("anfitrion", Integer.class));
            delInvitado.addAll(m.list("invitado", Integer.class));
            require(delAnfitrion.size() == mano && delInvitado.size() == mano, "manos de otro largo");
            require(distintas(delAnfitrion) && distintas(delInvitado), "carta repetida en una mano");
            require(Collections.disjoint(delAnfitrion, delInvitado), "carta en las dos manos");
            repartido = true;
        } else if (jugadas < mano) {
            m.expect("action", "sirvo");
            m.expect("baza", jugadas + 1);
            int servida = m.integer("carta");
            require(permitidas().contains(servida), "carta no permitida");
            m.expect("gana", resolver(servida));
        } else {
            m.expect(recuento());
            return Step.finish();
        }
        if (jugadas == mano) {
            return Step.send(Message.of("cuenta"));
        }
        salida = partida.choose("carta", Moves.of(List.copyOf(delInvitado)));
        delInvitado.remove(Integer.valueOf(salida));
        return Step.send(Message.of("salgo").with("baza", jugadas + 1).with("carta", salida));
    }

    private Message repartir(Match partida) {
        List<Integer> mazo = new ArrayList<>();
        for (int c = 0; c < 24; c++) mazo.add(c);
        for (int i = 0; i < mano; i++) {
            delAnfitrion.add(mazo.remove(partida.random().nextInt(mazo.size())));
            delInvitado.add(mazo.remove(partida.random().nextInt(mazo.size())));
        }
        repartido = true;
        return Message.of("reparto").with("anfitrion", List.copyOf(delAnfitrion)).with("invitado", List.copyOf(delInvitado));
    }

    private List<Integer> permitidas() {
        List<Integer> delPalo = delAnfitrion.stream().filter(c -> c / 6 == salida / 6).toList();
        return asistir && !delPalo.isEmpty() ? delPalo : List.copyOf(delAnfitrion);
    }

    private Role resolver(int carta) {
        delAnfitrion.remove(Integer.valueOf(carta));
        jugadas++;
        boolean mata = carta / 6 == salida / 6 ? carta > salida : carta / 6 == triunfo;
        int valor = carta % 6 + salida % 6 + 1;
        if (mata) puntosAnfitrion += valor;
        else puntosInvitado += valor;
        return mata ? Role.HOST : Role.GUEST;
    }

    private Message recuento() {
        return Message.of("recuento")
                .with("puntos", List.of(puntosAnfitrion, puntosInvitado))
                .with("winner", Outcome.byScore(puntosAnfitrion, puntosInvitado));
    }

    private static boolean distintas(List<Integer> cartas) {
        return new HashSet<>(cartas).size() == cartas.size();
    }
}
