package dev.aigenora.cards;

import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.StreamHooks;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.function.Consumer;

/**
 * The rules of a card game, stated once for both sides. The engine shuffles, deals, proves each card that is played, and
 * audits the whole match before it counts as completed.
 *
 * @param <S> all that both sides know besides the {@link CardTable}, as an immutable value
 */
public abstract class CardGame<S> implements StreamHooks {
    /** The cards, all different, in any order. */
    public abstract List<Card> deck();

    /** How many cards a side starts with. The handshake has no terms, so both sides need the same options. */
    public abstract int deal(Fields options, Role player);

    /** The state after the deal. */
    public abstract S initial(Fields options);

    /** Whether the rules allow a move, as far as anyone can see. The peer checks this at once. */
    public abstract boolean allows(S state, CardTable table, CardMove move);

    /**
     * Narrows the moves that a hand is allowed, for a duty that only its holder can see, such as to follow suit. The peer
     * checks this in the audit.
     */
    public List<CardMove> duties(S state, List<CardMove> allowed) {
        return allowed;
    }

    /** The state after a move. */
    public abstract S next(S state, Role mover, CardMove move);

    /**
     * Who has won after a move, or {@link Outcome#NONE} to play on. After two passes, or when both hands are empty, the
     * match ends whatever this says.
     */
    public abstract Outcome winner(S state, CardTable table);

    @Override
    public final Consumer<Message> begin(Match match, Outlet outlet) {
        return CardSide.begin(this, match, outlet, new Conduct() {});
    }
}
