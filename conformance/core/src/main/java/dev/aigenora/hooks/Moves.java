package dev.aigenora.hooks;

import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntPredicate;
import java.util.function.LongFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The legal moves at one point of a game.
 *
 * <pre>{@code
 * Moves.of("heads", "tails");
 * Moves.range(0, pointsLeft).preferring(pointsLeft / roundsLeft);
 * }</pre>
 */
public final class Moves<V> {
    private final long size;
    private final LongFunction<V> moves;
    private final OptionalLong start;
    private final @Nullable V preferred;

    private Moves(long size, LongFunction<V> moves, OptionalLong start, @Nullable V preferred) {
        if (size <= 0) {
            throw new IllegalArgumentException("there is no legal move; finish, pass or refuse before choosing");
        }
        this.size = size;
        this.moves = moves;
        this.start = start;
        this.preferred = preferred;
    }

    /** These moves. */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <V> Moves<V> of(V... moves) {
        return of(List.of(moves));
    }

    /** These moves. Give them in a stable order, so that a saved match replays. */
    public static <V> Moves<V> of(List<V> moves) {
        List<V> copy = List.copyOf(moves);
        return new Moves<>(copy.size(), index -> copy.get((int) index), OptionalLong.empty(), null);
    }

    /** The integers from one to another, both included. */
    public static Moves<Integer> range(int min, int max) {
        return new Moves<>((long) max - min + 1, index -> (int) (min + index), OptionalLong.of(min), null);
    }

    /** The integers from {@code min} to {@code max} that pass a test. */
    public static Moves<Integer> where(int min, int max, IntPredicate legal) {
        int[] moves = new int[Math.max(0, Math.toIntExact(max + 1L - min))];
        int size = 0;
        for (int i = 0; i < moves.length; i++) {
            moves[size] = min + i;
            size += legal.test(min + i) ? 1 : 0;
        }
        return new Moves<>(size, index -> moves[(int) index], OptionalLong.empty(), null);
    }

    /** The same moves, with the one to play when no strategy says otherwise. Without one, play is random. */
    public Moves<V> preferring(V move) {
        V legal = find(move).orElseThrow(() -> new IllegalArgumentException("move: " + move + " is not among " + this));
        return new Moves<>(size, moves, start, legal);
    }

    /** How many there are. */
    public long size() {
        return size;
    }

    /** The move at a position, from 0. */
    public V get(long index) {
        return moves.apply(Objects.checkIndex(index, size));
    }

    /** The least move, if these are a range of integers. */
    public OptionalLong rangeStart() {
        return start;
    }

    /** The preferred move, or else a random one. */
    public V byDefault(RandomGenerator random) {
        return preferred != null ? preferred : get(random.nextLong(size));
    }

    /** The legal move that equals a value or is spelt like it on the wire, if there is one. */
    public Optional<V> find(Object value) {
        long index = indexOf(value);
        return index < 0 ? Optional.empty() : Optional.of(get(index));
    }

    /** The position of what {@link #find} finds, or -1. */
    public long indexOf(Object value) {
        Object wanted = label(value);
        if (start.isPresent()) {
            long first = start.getAsLong();
            return wanted instanceof Long number && number >= first && number < first + size ? number - first : -1;
        }
        for (long i = 0; i < size; i++) {
            if (label(get(i)).equals(wanted)) {
                return i;
            }
        }
        return -1;
    }

    /** A move as JSON: as the wire would spell it, or else as its {@code toString}. */
    public static Object label(Object move) {
        boolean plain =
                move instanceof Number || move instanceof Boolean || move instanceof Enum || move instanceof Fields;
        return plain ? Json.value(move) : move.toString();
    }

    @Override
    public String toString() {
        if (start.isPresent()) {
            return size == 1 ? String.valueOf(get(0)) : get(0) + " to " + get(size - 1);
        }
        return LongStream.range(0, size).mapToObj(i -> label(get(i)).toString()).collect(Collectors.joining(", "));
    }

    /** The move that {@link #preferring} named, if any. */
    public Optional<V> preferred() {
        return Optional.ofNullable(preferred);
    }

    /** These moves as JSON: {@code min} and {@code max} for a range, and otherwise their labels as {@code values}. */
    public Fields toJson() {
        return start.isPresent()
                ? Fields.EMPTY.with("min", get(0)).with("max", get(size - 1))
                : Fields.EMPTY.with(
                        "values",
                        LongStream.range(0, size).mapToObj(i -> label(get(i))).toList());
    }
}
