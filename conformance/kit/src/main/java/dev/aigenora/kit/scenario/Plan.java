package dev.aigenora.kit.scenario;

import dev.aigenora.hooks.Moves;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * The moves that a side is to make, in order. A number is the move itself where the moves are a range of integers, and
 * otherwise a position in their list; either wraps around, so every plan is legal in every game.
 *
 * @param repeats whether the plan starts over at its end, in place of leaving the rest to the side
 */
public record Plan(List<Long> moves, boolean repeats) {
    /** The side's own choice. */
    public static final long OWN = Long.MIN_VALUE;

    /** Any legal move, drawn from the side's seed. */
    public static final long ANY = OWN + 1;

    /** The first legal move. */
    public static final long FIRST = OWN + 2;

    /** The last legal move. */
    public static final long LAST = OWN + 3;

    /** The side plays as it likes. */
    public static final Plan NONE = new Plan(List.of(), false);

    private static final List<String> WORDS = List.of("own", "any", "first", "last");

    /** The same move for ever. */
    public static Plan always(long move) {
        return new Plan(List.of(move), true);
    }

    /** Reads moves as {@link #spelt} gives them. */
    public static Plan of(List<Object> spelt, boolean repeats) {
        List<Long> moves = new ArrayList<>();
        for (Object move : spelt) {
            boolean whole = move instanceof Long || move instanceof Integer;
            Refusal.require(whole || WORDS.contains(move), Text.quote(move) + " is no move of a plan");
            moves.add(move instanceof Number number ? number.longValue() : OWN + WORDS.indexOf(move));
        }
        return new Plan(moves, repeats);
    }

    /** The moves as JSON: numbers, and words for the rest. */
    public List<Object> spelt() {
        return moves.stream()
                .map(move -> move <= LAST ? WORDS.get((int) (move - OWN)) : (Object) move)
                .toList();
    }

    /** The entry for the side's nth decision. */
    public long at(int nth) {
        return nth < moves.size() ? moves.get(nth) : repeats && !moves.isEmpty() ? moves.get(nth % moves.size()) : OWN;
    }

    /** The legal move that an entry stands for. */
    public static <V> V resolve(long entry, Moves<V> legal, RandomGenerator random) {
        if (entry == OWN) {
            return legal.byDefault(random);
        } else if (entry == ANY) {
            return legal.get(random.nextLong(legal.size()));
        } else if (entry == FIRST || entry == LAST) {
            return legal.get(entry == FIRST ? 0 : legal.size() - 1);
        }
        return legal.get(Math.floorMod(entry - legal.rangeStart().orElse(0), legal.size()));
    }
}
