package dev.aigenora.cards;

import dev.aigenora.hooks.StreamHooks;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Refusal;
import java.util.List;

/** Where a side may depart from the protocol, so that the kit can cheat with valid cryptography. Each default is honest. */
public interface Conduct {
    /** What an honest side checks of its peer. */
    enum Check {
        KEY,
        DECK,
        HELD,
        CARD,
        RULES,
        OPENING,
        WITNESS,
        RECEIPT
    }

    /** A game's hooks with this conduct. They refuse to play anything but a rehearsal. */
    default StreamHooks playing(CardGame<?> game) {
        return (match, outlet) -> {
            if (!match.isRehearsal()) {
                throw new IllegalStateException("a conduct is for tests only");
            }
            return CardSide.begin(game, match, outlet, this);
        };
    }

    /** Refuses unless a check holds. */
    default void require(Check check, boolean holds, String detail) {
        Refusal.require(holds, check == Check.RULES ? "rule_rejected" : "play_rejected", detail);
    }

    /** The order of the side's boxes: indexes into the deck for a host, and into the host's boxes for a guest. */
    default List<Integer> arrange(List<Integer> shuffled) {
        return shuffled;
    }

    /** The public exponent of its key. */
    default int exponent() {
        return Layer.EXPONENT;
    }

    /** The position that it takes when one is due. */
    default int take(int due, int cards) {
        return due;
    }

    /** The position that its witness names for that transfer. */
    default int claim(int due, int cards) {
        return due;
    }

    /** The move that it makes. */
    default CardMove move(CardMove chosen, List<CardMove> legal, CardTable table) {
        return chosen;
    }

    /** Whether a card stays in its hand when played. */
    default boolean keepsCards() {
        return false;
    }

    /** The frame that it sends, and goes by afterwards. */
    default Message send(Message honest) {
        return honest;
    }
}
