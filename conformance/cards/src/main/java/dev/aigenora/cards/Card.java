package dev.aigenora.cards;

import java.util.List;
import java.util.stream.IntStream;

/** A card, by numbers from 0 to 255 whose meaning is the game's. */
public record Card(int rank, int suit) {
    /** Checks that each number fits its byte on the wire. */
    public Card {
        if ((rank | suit) >>> 8 != 0) {
            throw new IllegalArgumentException("rank, suit: must be from 0 to 255, not " + rank + " and " + suit);
        }
    }

    /** Every rank in every suit, counted from 0. */
    public static List<Card> deck(int ranks, int suits) {
        return IntStream.range(0, ranks * suits)
                .mapToObj(i -> new Card(i / suits, i % suits))
                .toList();
    }

    @Override
    public String toString() {
        return rank + "/" + suit;
    }
}
