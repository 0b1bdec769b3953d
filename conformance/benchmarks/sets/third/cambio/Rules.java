package cases;

import dev.aigenora.hooks.*;
import dev.aigenora.wire.*;
import java.util.*;

public final class Rules implements RequestHooks {
    private static final List<Integer> MONEDAS = List.of(200, 100, 50, 20, 10, 5);
    private int maximo;
    private int piezas;

    @Override
    public void start(Match sesion, Message ready) {
        maximo = ready.integer("maximo");
        piezas = ready.integer("piezas");
    }

    @Override
    public Message request(Match sesion) {
        Message pedido = Message.of("pedido")
                .with("ref", "c-" + Long.toHexString(sesion.random().nextLong()))
                .with("importe", sesion.choose("importe", Moves.where(5, maximo, i -> i % 5 == 0)));
        if (sesion.choose("con_tope", Moves.of(false, true))) {
            pedido = pedido.with("tope", sesion.choose("tope", Moves.of(MONEDAS)));
        }
        return pedido;
    }

    @Override
    public Message respond(Match sesion, Message pedido) {
        if (!pedido.is("pedido")) throw new Refusal("se esperaba un pedido");
        int importe = pedido.integer("importe");
        int tope = pedido.integer("tope", 200);
        if (importe > maximo) throw new Refusal("importe excesivo");
        if (importe % 5 != 0) throw new Refusal("importe sin redondear");
        if (!MONEDAS.contains(tope)) throw new Refusal("el tope no es una moneda");
        List<Integer> cambio = desglose(importe, tope);
        Message entrega = Message.of("entrega").with("ref", pedido.text("ref"));
        return cambio.size() > piezas ? entrega.with("estado", "imposible") : entrega.with("estado", "hecho").with("monedas", cambio);
    }

    @Override
    public void check(Match sesion, Message pedido, Message entrega) {
        if (!entrega.is("entrega")) throw new Refusal("se esperaba una entrega");
        if (!entrega.text("ref").equals(pedido.text("ref"))) throw new Refusal("otra referencia");
        List<Integer> debido = desglose(pedido.integer("importe"), pedido.integer("tope", 200));
        if (entrega.text("estado").equals("imposible")) {
            if (debido.size() <= piezas) throw new Refusal("si habia cambio");
            if (entrega.has("monedas")) throw new Refusal("sobran las monedas");
            return;
        }
        if (debido.size() > piezas) throw new Refusal("demasiadas piezas");
        List<Integer> dado = entrega.list("monedas", Integer.class);
        if (!dado.equals(debido)) throw new Refusal("cambio incorrecto");
    }

    private static List<Integer> desglose(int resto, int mayor) {
        List<Integer> lista = new ArrayList<>();
        for (int moneda : MONEDAS) {
            for (; moneda <= mayor && resto >= moneda; resto -= moneda) lista.add(moneda);
        }
        return lista;
    }
}
