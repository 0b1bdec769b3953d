package cases;

import static dev.aigenora.wire.Refusal.require;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements TurnHooks {
    private enum Fase { SELLOS, APUESTAS, DUDADO }

    private Fase fase = Fase.SELLOS;
    private final List<Integer> mano = new ArrayList<>();
    private Commitment sello;
    private String selloRival;
    private int dados, turno, cantidad, cara;
    private boolean comodin;

    @Override public void start(Match partida, Message ready) {
        dados = ready.integer("dados");
        comodin = ready.bool("comodin");
        for (int i = 0; i < dados; i++) mano.add(partida.choose("dado", Moves.range(1, 6)));
        sello = partida.commit(cifras(mano));
    }

    @Override public Message firstAction(Match partida) {
        return Message.of("sello").with("hash", sello.hash());
    }

    @Override public Step host(Match partida, Message msg) { return recibir(partida, msg); }

    @Override public Step guest(Match partida, Message msg) { return recibir(partida, msg); }

    private Step recibir(Match partida, Message msg) {
        Role yo = partida.role();
        if (fase == Fase.SELLOS) {
            msg.expect("action", "sello");
            selloRival = msg.text("hash");
            require(!selloRival.equals(sello.hash()), "sello copiado");
            fase = Fase.APUESTAS;
            return Step.send(yo == Role.HOST ? firstAction(partida) : hablar(partida));
        }
        if (fase == Fase.DUDADO) {
            msg.expect("action", "muestra");
            int cuenta = contar(abrir(msg));
            msg.expect("cuenta", cuenta);
            msg.expect("winner", cuenta >= cantidad ? yo.peer() : yo);
            return Step.finish();
        }
        if (msg.is("dudo")) {
            require(turno > 0, "no hay apuesta");
            int total = contar(abrir(msg));
            return Step.finish(mostrar("muestra").with("cuenta", total).with("winner", total >= cantidad ? yo : yo.peer()));
        }
        msg.expect("action", "apuesta");
        msg.expect("turno", turno + 1);
        int n = msg.integer("cantidad"), c = msg.integer("cara");
        require(n <= 2 * dados, "no hay tantos dados");
        require(!comodin || c != 1, "el as es comodin");
        require(n > cantidad || (n == cantidad && c > cara), "hay que subir");
        turno++;
        cantidad = n;
        cara = c;
        return Step.send(hablar(partida));
    }

    private Message hablar(Match partida) {
        List<String> jugadas = new ArrayList<>();
        if (turno > 0) jugadas.add("dudo");
        for (int q = Math.max(1, cantidad); q <= 2 * dados; q++)
            for (int f = comodin ? 2 : 1; f <= 6; f++)
                if (q > cantidad || f > cara) jugadas.add(q + "x" + f);
        String jugada = partida.choose("jugada", Moves.of(jugadas));
        if (jugada.equals("dudo")) {
            fase = Fase.DUDADO;
            return mostrar("dudo");
        }
        cantidad = Integer.parseInt(jugada.split("x")[0]);
        cara = Integer.parseInt(jugada.split("x")[1]);
        return Message.of("apuesta").with("turno", ++turno).with("cantidad", cantidad).with("cara", cara);
    }

    private Message mostrar(String accion) {
        return Message.of(accion).with("mano", mano).with("nonce", sello.nonce());
    }

    private List<Integer> abrir(Message msg) {
        List<Integer> suya = msg.list("mano", Integer.class);
        require(suya.size() == dados, "mano de otro largo");
        Commitment.verify(selloRival, cifras(suya), msg.text("nonce"));
        return suya;
    }

    private int contar(List<Integer> rival) {
        List<Integer> mesa = new ArrayList<>(mano);
        mesa.addAll(rival);
        return (int) mesa.stream().filter(d -> d == cara || (comodin && d == 1)).count();
    }

    private static String cifras(List<Integer> caras) {
        StringBuilder s = new StringBuilder();
        caras.forEach(s::append);
        return s.toString();
    }
}
