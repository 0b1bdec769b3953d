package dev.aigenora.kit.target;

import dev.aigenora.hooks.Moves;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import java.math.BigInteger;
import java.util.List;

/**
 * A point at which a side could have done otherwise, and what it did.
 *
 * @param name tells the side's choices of one sort from the others
 * @param chance whether it was a draw, as opposed to a move
 * @param legal what it had to pick from
 * @param made what it picked, as JSON
 * @param at the time on the match's clock
 */
public record Choice(Role by, String name, boolean chance, Moves<?> legal, Object made, int at) {
    /** The plan entry of the first legal move; the others follow it. */
    public long first() {
        return legal.rangeStart().orElse(0);
    }

    public long size() {
        return legal.size();
    }

    /** The legal value at a position, as JSON. */
    public Object value(long position) {
        return Moves.label(legal.get(position));
    }

    public boolean allows(Object value) {
        return legal.indexOf(value) >= 0;
    }

    /** Reads a choice that a driver offers. */
    static Choice from(Fields json, Role by, int at) {
        Moves<?> legal;
        if (json.has("values")) {
            List<Object> values = json.list("values", Object.class);
            Refusal.require(!values.isEmpty(), "a choice has no values");
            legal = Moves.of(values);
        } else {
            BigInteger min = json.bigInteger("min");
            BigInteger max = json.bigInteger("max");
            Refusal.require(min.compareTo(max) <= 0, "a choice has a min above its max");
            legal = min.bitLength() < Integer.SIZE && max.bitLength() < Integer.SIZE
                    ? Moves.range(min.intValue(), max.intValue())
                    : null;
        }
        Object made = json.get("picked");
        // A choice that cannot be steered keeps its place, since picks go by position.
        return new Choice(
                by,
                json.text("name", ""),
                json.bool("chance", false),
                legal == null ? Moves.of(made) : legal,
                made,
                at);
    }

    Fields toJson() {
        return legal.toJson().with("name", name).with("chance", chance).with("picked", made);
    }
}
