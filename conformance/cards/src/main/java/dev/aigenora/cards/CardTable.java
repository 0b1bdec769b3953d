package dev.aigenora.cards;

import dev.aigenora.wire.Role;

/**
 * What both sides see of the cards.
 *
 * @param mover whose turn it is; the host has the first
 * @param passes how many of the last moves were passes. Two end the match.
 */
public record CardTable(Role mover, int hostCards, int guestCards, int stock, int passes) {
    /** How many cards a side holds. */
    public int cards(Role player) {
        return player == Role.HOST ? hostCards : guestCards;
    }

    CardTable after(CardMove move) {
        int gain = move.equals(CardMove.DRAW) ? 1 : move.equals(CardMove.PASS) ? 0 : -1;
        return new CardTable(
                mover.peer(),
                hostCards + (mover == Role.HOST ? gain : 0),
                guestCards + (mover == Role.GUEST ? gain : 0),
                stock - Math.max(gain, 0),
                gain == 0 ? passes + 1 : 0);
    }
}
