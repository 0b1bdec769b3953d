package dev.aigenora.cards;

import dev.aigenora.bundle.BundleServer;
import dev.aigenora.engine.Protocol;
import dev.aigenora.engine.Seat;
import dev.aigenora.engine.State;
import dev.aigenora.hooks.Moves;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Refusal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Serves a card game to an exported bundle. The client's engine does the cryptography there, so only the rules run here. */
public final class CardServer implements UnaryOperator<Fields> {
    private final CardGame<?> game;
    private final Seat seat;
    private final Set<Card> known = new HashSet<>();
    private @Nullable Play<?> play;

    /** The move of this turn, if a hook has been told of it. */
    private @Nullable CardMove move;

    private CardServer(Protocol protocol, Function<Protocol, Seat> opener) {
        game = protocol.hooks(CardGame.class).orElseThrow();
        seat = opener.apply(protocol);
    }

    /** Takes the class of hooks and the spec's file. */
    public static void main(String[] args) {
        BundleServer.serve(args, CardServer::new);
    }

    @Override
    public Fields apply(Fields request) {
        Fields reply = Fields.EMPTY.with("state", State.OPEN);
        play = play == null ? new Play<>(game, seat.match(game)) : play;
        switch (request.text("op")) {
            case "deck" -> {
                return reply.with(
                                "deck",
                                game.deck().stream()
                                        .map(card -> List.of(card.rank(), card.suit()))
                                        .toList())
                        .with(
                                "deal",
                                Fields.EMPTY
                                        .with("host", play.table().hostCards())
                                        .with("guest", play.table().guestCards()));
            }
            case "legal", "choose", "own" -> {
                return ownTurn(play, request, reply);
            }
            case "play" -> {
                CardMove.Play shown = Play.read(Line.of(request.text("line")).parse());
                move = shown;
                known.addAll(hand(request).keySet());
                Refusal.require(
                        game.deck().contains(shown.card()) && known.add(shown.card()),
                        "the card " + shown.card() + " cannot be the peer's");
                Refusal.require(play.allows(move), "the rules forbid " + move + " now");
            }
            case "moved" -> {
                CardMove made = move != null
                        ? move
                        : request.integer("stock") < play.table().stock() ? CardMove.DRAW : CardMove.PASS;
                Refusal.require(play.allows(made), "the rules forbid " + Moves.label(made) + " now");
                play.apply(made);
                move = null;
                return play.winner() == Outcome.NONE ? reply : reply.with("winner", play.winner());
            }
            default -> {}
        }
        return reply;
    }

    private Fields ownTurn(Play<?> rules, Fields request, Fields reply) {
        Map<Card, String> ids = hand(request);
        known.addAll(ids.keySet());
        List<CardMove> legal = rules.legalMoves().apply(ids.keySet());
        List<Fields> actions = legal.stream().map(each -> action(each, ids)).toList();
        if (request.text("op").equals("legal")) {
            return reply.with("actions", actions);
        }
        move = request.has("chosen")
                ? legal.get(actions.indexOf(request.object("chosen")))
                : rules.choose(ids.keySet(), legal);
        return reply.with("chosen", action(move, ids));
    }

    private static Fields action(CardMove move, Map<Card, String> ids) {
        if (move instanceof CardMove.Play shown) {
            Fields action =
                    Fields.EMPTY.with("kind", "play").with("id_b", Objects.requireNonNull(ids.get(shown.card())));
            return shown.call().isPresent()
                    ? action.with("call_suit", shown.call().getAsInt())
                    : action;
        }
        return Fields.EMPTY.with("kind", move);
    }

    private static Map<Card, String> hand(Fields request) {
        Map<Card, String> ids = new LinkedHashMap<>();
        Fields hand = request.object("hand");
        hand.names()
                .forEach(id -> ids.put(
                        new Card(
                                hand.list(id, Integer.class).get(0),
                                hand.list(id, Integer.class).get(1)),
                        id));
        return ids;
    }
}
