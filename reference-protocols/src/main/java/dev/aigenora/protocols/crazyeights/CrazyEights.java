package dev.aigenora.protocols.crazyeights;

import dev.aigenora.cards.Card;
import dev.aigenora.cards.CardGame;
import dev.aigenora.cards.CardMove;
import dev.aigenora.cards.CardTable;
import dev.aigenora.protocols.crazyeights.Messages.Options;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.Optional;

/** Each card must match the last in rank or suit, an eight is wild, and the first empty hand wins. */
public final class CrazyEights extends CardGame<Optional<Card>> {
    private static final int EIGHT = 6;

    @Override
    public List<Card> deck() {
        return Card.deck(13, 4);
    }

    @Override
    public int deal(Fields options, Role player) {
        return Options.from(options).handSize();
    }

    /** The state is the card to match. After an eight it has the suit that was called. */
    @Override
    public Optional<Card> initial(Fields options) {
        return Optional.empty();
    }

    @Override
    public boolean allows(Optional<Card> top, CardTable table, CardMove move) {
        if (move instanceof CardMove.Play play) {
            Card card = play.card();
            boolean fits = top.isEmpty()
                    || card.rank() == top.get().rank()
                    || card.suit() == top.get().suit();
            return card.rank() == EIGHT
                    ? play.call().isPresent()
                    : fits && play.call().isEmpty();
        }
        return top.isPresent() && move.equals(table.stock() > 0 ? CardMove.DRAW : CardMove.PASS);
    }

    /** Whoever can play must. */
    @Override
    public List<CardMove> duties(Optional<Card> top, List<CardMove> allowed) {
        List<CardMove> plays =
                allowed.stream().filter(CardMove.Play.class::isInstance).toList();
        return plays.isEmpty() ? allowed : plays;
    }

    @Override
    public Optional<Card> next(Optional<Card> top, Role mover, CardMove move) {
        return move instanceof CardMove.Play play
                ? Optional.of(new Card(
                        play.card().rank(), play.call().orElse(play.card().suit())))
                : top;
    }

    @Override
    public Outcome winner(Optional<Card> top, CardTable table) {
        boolean over = table.hostCards() == 0 || table.guestCards() == 0 || table.passes() == 2;
        return over && table.hostCards() != table.guestCards()
                ? Outcome.byScore(-table.hostCards(), -table.guestCards())
                : Outcome.NONE;
    }
}
