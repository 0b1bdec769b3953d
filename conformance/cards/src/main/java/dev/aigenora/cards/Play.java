package dev.aigenora.cards;

import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The part of a match that needs no cryptography: whose turn it is, what is legal, and who wins. */
final class Play<S> {
    private final CardGame<S> game;
    private final Match match;
    private final List<OptionalInt> calls = new ArrayList<>(List.of(OptionalInt.empty()));
    private S state;
    private CardTable table;
    private Outcome winner = Outcome.NONE;
    private boolean over;

    Play(CardGame<S> game, Match match) {
        this.game = game;
        this.match = match;
        List<Card> deck = game.deck();
        if (Set.copyOf(deck).size() < deck.size()) {
            throw new IllegalStateException("deck: a card is there twice");
        }
        int host = game.deal(match.options(), Role.HOST);
        int guest = game.deal(match.options(), Role.GUEST);
        Refusal.require(host >= 0 && guest >= 0 && host + guest <= deck.size(), "the deal does not fit the deck");
        table = new CardTable(Role.HOST, host, guest, deck.size() - host - guest, 0);
        state = game.initial(match.options());
        if (match.spec().field(match.role(), "mp_play", "call_suit") != null) {
            deck.stream()
                    .map(Card::suit)
                    .distinct()
                    .sorted()
                    .map(OptionalInt::of)
                    .forEach(calls::add);
        }
    }

    static CardMove.Play read(Message play) {
        Refusal.require(
                (play.integer("rank") | play.integer("suit")) >>> 8 == 0, "play_rejected", "there is no such card");
        return new CardMove.Play(
                new Card(play.integer("rank"), play.integer("suit")),
                play.has("call_suit") ? OptionalInt.of(play.integer("call_suit")) : OptionalInt.empty());
    }

    CardTable table() {
        return table;
    }

    boolean isOver() {
        return over;
    }

    Outcome winner() {
        return winner;
    }

    boolean allows(CardMove move) {
        return allows(state, table, move);
    }

    private boolean allows(S then, CardTable seen, CardMove move) {
        boolean possible = move instanceof CardMove.Play play
                ? calls.contains(play.call())
                : move.equals(CardMove.PASS) || seen.stock() > 0;
        return possible && game.allows(then, seen, move);
    }

    /** The legal moves of this turn for any hand. It can be kept until the hand is known. */
    Function<Collection<Card>, List<CardMove>> legalMoves() {
        S then = state;
        CardTable seen = table;
        return hand -> {
            Stream<CardMove> plays =
                    hand.stream().flatMap(card -> calls.stream().map(call -> new CardMove.Play(card, call)));
            return game.duties(
                    then,
                    Stream.concat(plays, Stream.of(CardMove.DRAW, CardMove.PASS))
                            .filter(move -> allows(then, seen, move))
                            .toList());
        };
    }

    CardMove choose(Collection<Card> hand, List<CardMove> legal) {
        match.live().update("hand", hand.stream().map(Card::toString).toList());
        match.live().update("stock", table.stock());
        return match.choose("move", Moves.of(legal));
    }

    void apply(CardMove move) {
        match.live().update("last", table.mover() + " " + Moves.label(move));
        state = game.next(state, table.mover(), move);
        table = table.after(move);
        winner = game.winner(state, table);
        over = winner != Outcome.NONE || table.passes() == 2 || table.hostCards() + table.guestCards() == 0;
    }
}
