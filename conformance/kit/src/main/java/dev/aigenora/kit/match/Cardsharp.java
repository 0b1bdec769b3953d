package dev.aigenora.kit.match;

import dev.aigenora.cards.CardMove;
import dev.aigenora.cards.CardTable;
import dev.aigenora.cards.Conduct;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Plays one {@link CardCheat}, and refuses nothing, so that only its victim can stop the match. */
final class Cardsharp implements Conduct {
    private final CardCheat cheat;
    private final Runnable onStrike;
    private final Set<String> played = new HashSet<>();
    private boolean struck;
    private int firstDue = -1;
    private String stolen = "";

    /** The task is run once the cheat has really happened. */
    Cardsharp(CardCheat cheat, Runnable onStrike) {
        this.cheat = cheat;
        this.onStrike = onStrike;
    }

    private <T> T strike(T result) {
        struck = true;
        onStrike.run();
        return result;
    }

    @Override
    public void require(Check check, boolean holds, String detail) {}

    @Override
    public List<Integer> arrange(List<Integer> shuffled) {
        if (cheat != CardCheat.DUPLICATED_BOX) {
            return shuffled;
        }
        List<Integer> order = new ArrayList<>(shuffled);
        order.set(order.size() - 1, order.get(order.size() - 2));
        return strike(order);
    }

    @Override
    public int exponent() {
        return cheat == CardCheat.BAD_KEY ? strike(3) : Conduct.super.exponent();
    }

    @Override
    public int take(int due, int cards) {
        firstDue = firstDue < 0 ? due : firstDue;
        if (cheat != CardCheat.CARD_NOT_HELD || due != firstDue || due == cards - 1) {
            return due;
        }
        stolen = Integer.toString(cards - 1);
        return cards - 1;
    }

    @Override
    public int claim(int due, int cards) {
        return cheat == CardCheat.OTHER_TRANSFER && due == firstDue ? strike((due + 1) % cards) : due;
    }

    @Override
    public CardMove move(CardMove chosen, List<CardMove> legal, CardTable table) {
        CardMove wish = cheat == CardCheat.FORBIDDEN_PASS
                ? CardMove.PASS
                : cheat == CardCheat.FORBIDDEN_DRAW && table.stock() > 0 ? CardMove.DRAW : chosen;
        return struck || legal.contains(wish) ? chosen : strike(wish);
    }

    @Override
    public boolean keepsCards() {
        return cheat == CardCheat.PLAYED_TWICE && played.isEmpty();
    }

    @Override
    public Message send(Message honest) {
        if (honest.is("mp_play")
                && (!played.add(honest.text("id_b")) || honest.text("id_b").equals(stolen))) {
            return strike(honest);
        } else if (cheat == CardCheat.BAD_CARD_KEY && honest.is("mp_play") && !struck) {
            return strike(honest.with("k_inner", honest.text("k_outer")));
        } else if (cheat == CardCheat.SWAPPED_BOX && honest.has("blobs")) {
            return edit(honest, "blobs", boxes -> Collections.swap(boxes, boxes.size() - 1, boxes.size() - 2));
        } else if (cheat == CardCheat.FALSE_OPENING && honest.is("mp_opening")) {
            return edit(honest, "openings", entries -> {
                Object other = Line.of(entries.get(1)).object().get("token");
                entries.set(0, Json.write(Line.of(entries.get(0)).object().with("token", other)));
            });
        } else if (cheat == CardCheat.MISSING_OPENING && honest.is("mp_opening")) {
            return edit(honest, "openings", entries -> entries.remove(0));
        } else if (cheat == CardCheat.FORGED_RECEIPT && honest.is("mp_terminal_receipt")) {
            return strike(honest.with(
                    "signature",
                    honest.text("public_key") + honest.text("signature").substring(64)));
        }
        return honest;
    }

    private Message edit(Message honest, String field, Consumer<List<String>> change) {
        List<String> values = new ArrayList<>(honest.list(field, String.class));
        change.accept(values);
        return strike(honest.with(field, values));
    }
}
