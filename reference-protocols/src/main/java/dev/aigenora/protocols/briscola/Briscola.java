package dev.aigenora.protocols.briscola;

import dev.aigenora.cards.Card;
import dev.aigenora.cards.CardGame;
import dev.aigenora.cards.CardMove;
import dev.aigenora.cards.CardTable;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.Optional;

/** The host leads each trick, both sides draw after it, and the tricks' points decide. */
public final class Briscola extends CardGame<Briscola.Tricks> {
    private static final int HAND = 3;
    private static final int TRUMPS = 0;
    private static final List<Integer> STRENGTH = List.of(10, 1, 9, 2, 3, 4, 5, 6, 7, 8);
    private static final List<Integer> POINTS = List.of(11, 0, 10, 0, 0, 0, 0, 2, 3, 4);

    /** The card that was led, if a trick is open, and the points so far. */
    public record Tricks(Optional<Card> lead, int host, int guest) {}

    @Override
    public List<Card> deck() {
        return Card.deck(10, 4);
    }

    @Override
    public int deal(Fields options, Role player) {
        return HAND;
    }

    @Override
    public Tricks initial(Fields options) {
        return new Tricks(Optional.empty(), 0, 0);
    }

    @Override
    public boolean allows(Tricks tricks, CardTable table, CardMove move) {
        boolean mustDraw = table.stock() > 0 && table.cards(table.mover()) < HAND;
        return mustDraw ? move.equals(CardMove.DRAW) : move instanceof CardMove.Play;
    }

    @Override
    public Tricks next(Tricks tricks, Role mover, CardMove move) {
        if (!(move instanceof CardMove.Play play)) {
            return tricks;
        } else if (tricks.lead().isEmpty()) {
            return new Tricks(Optional.of(play.card()), tricks.host(), tricks.guest());
        }
        Card lead = tricks.lead().get();
        Card answer = play.card();
        boolean beaten = answer.suit() == lead.suit()
                ? STRENGTH.get(answer.rank()) > STRENGTH.get(lead.rank())
                : answer.suit() == TRUMPS;
        int points = POINTS.get(lead.rank()) + POINTS.get(answer.rank());
        return new Tricks(
                Optional.empty(), tricks.host() + (beaten ? 0 : points), tricks.guest() + (beaten ? points : 0));
    }

    @Override
    public Outcome winner(Tricks tricks, CardTable table) {
        return table.stock() + table.hostCards() + table.guestCards() == 0
                ? Outcome.byScore(tricks.host(), tricks.guest())
                : Outcome.NONE;
    }
}
