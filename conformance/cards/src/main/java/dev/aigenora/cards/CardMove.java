package dev.aigenora.cards;

import java.util.OptionalInt;

/** What a side does in its turn. A strategy or a person names it as {@code draw}, {@code pass}, {@code 6/2} or {@code 6/2>0}. */
public sealed interface CardMove {
    CardMove DRAW = Other.DRAW;
    CardMove PASS = Other.PASS;

    /**
     * Shows a card from the hand.
     *
     * @param call the suit that is called with it, if the spec's {@code mp_play} has {@code call_suit}
     */
    record Play(Card card, OptionalInt call) implements CardMove {
        @Override
        public String toString() {
            return card + (call.isPresent() ? ">" + call.getAsInt() : "");
        }
    }

    /** The moves that show no card. */
    enum Other implements CardMove {
        DRAW,
        PASS
    }
}
