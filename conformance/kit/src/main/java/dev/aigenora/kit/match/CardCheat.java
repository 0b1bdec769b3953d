package dev.aigenora.kit.match;

import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;

/** A way to cheat at cards whose frames are otherwise in perfect order. */
public enum CardCheat {
    CARD_NOT_HELD(true, "played a card from the stock, with its true keys"),
    PLAYED_TWICE(true, "played one card twice"),
    FORBIDDEN_DRAW(true, "drew when the rules forbid it"),
    FORBIDDEN_PASS(true, "passed when the rules forbid it"),
    BAD_CARD_KEY(false, "played a card with a key that does not open it"),
    DUPLICATED_BOX(false, "put one card in the deck twice"),
    SWAPPED_BOX(false, "swapped two boxes after making their table"),
    OTHER_TRANSFER(false, "showed a transfer to be for another card than was due"),
    BAD_KEY(false, "used an RSA key with the exponent 3"),
    FALSE_OPENING(false, "opened a false token"),
    MISSING_OPENING(false, "left a token out of its opening"),
    FORGED_RECEIPT(false, "sent a receipt with a false signature");

    private final boolean move;
    private final String deed;

    CardCheat(boolean move, String deed) {
        this.move = move;
        this.deed = deed;
    }

    /** The cheat in a scenario's fault. */
    public static CardCheat of(Fault fault) {
        return Fields.EMPTY.with("cheat", fault.edit().value()).constant("cheat", CardCheat.class);
    }

    /** As a fault of one side. */
    public Fault by(Role side) {
        return new Fault(side, "", 0, Edit.of(Edit.Op.CHEAT, this));
    }

    /** Whether it is an illegal move, as opposed to a false proof. */
    public boolean isMove() {
        return move;
    }

    /** What the cheat did, for a sentence. */
    public String deed() {
        return deed;
    }
}
