package dev.aigenora.hooks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * What a side may keep to itself in a {@link Model}. It is picked when a turn first needs it, and is no part of the state.
 *
 * <pre>{@code
 * Secret<Integer> chest = Secret.of("chest", Moves.range(0, 19));
 * Secret<List<Integer>> code = Secret.listOf("code", 4, earlier -> Moves.range(1, 6));
 * }</pre>
 */
public final class Secret<V> {
    /**
     * A secret that is out.
     *
     * @param nonce what opens its hash; empty if it was never sealed
     */
    public record Opened<V>(V value, String nonce) {}

    /** Picks one part of a secret. */
    public interface Picker {
        <E> E pick(Moves<E> legal);
    }

    private final String name;
    private final Function<Picker, V> maker;

    private Secret(String name, Function<Picker, V> maker) {
        this.name = name;
        this.maker = maker;
    }

    /** One of some values. The name is that of the field which discloses it. */
    public static <V> Secret<V> of(String name, Moves<V> legal) {
        return new Secret<>(name, picker -> picker.pick(legal));
    }

    /** So many values, each any of these. */
    public static <E> Secret<List<E>> listOf(String name, int length, Moves<E> legal) {
        return listOf(name, length, earlier -> legal);
    }

    /** So many values, each one of those that the earlier ones leave legal. */
    public static <E> Secret<List<E>> listOf(String name, int length, Function<List<E>, Moves<E>> legal) {
        return new Secret<>(name, picker -> {
            List<E> parts = new ArrayList<>();
            while (parts.size() < length) {
                parts.add(picker.pick(legal.apply(List.copyOf(parts))));
            }
            return List.copyOf(parts);
        });
    }

    /** The field that discloses it. */
    public String name() {
        return name;
    }

    /** A legal value, made of what the picker picks. */
    public V make(Picker picker) {
        return maker.apply(picker);
    }
}
