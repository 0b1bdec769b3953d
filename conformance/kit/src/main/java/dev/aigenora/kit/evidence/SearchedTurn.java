package dev.aigenora.kit.evidence;

import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Secret;
import dev.aigenora.hooks.Turn;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Typed;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A turn of a model as an onlooker plays it, who knows both sides' secrets. Each choice and each draw takes the value
 * that a path names, so counting through the paths gives every successor of a state.
 */
final class SearchedTurn implements Turn, Secret.Picker {
    private static final String HASH = "0".repeat(64);
    private static final String NONCE = "0".repeat(32);

    /** Of a longer range, only the values at both ends and some between them are tried. */
    private static final int WIDEST = 64;

    private int[] path = new int[8];
    private int[] widths = new int[8];
    private int depth;
    private int ply;
    private Role mover = Role.GUEST;
    private Map<String, Object> secrets = Map.of();
    private @Nullable Typed frame;
    private boolean last;
    private boolean sampled;
    private boolean hidden;

    /** Starts on the first path from a state. */
    void reset() {
        Arrays.fill(path, 0);
    }

    /** Starts the turn again, on the present path. */
    void begin(Role role, Map<String, Object> known, int atPly) {
        ply = atPly;
        mover = role;
        secrets = known;
        depth = 0;
        frame = null;
        hidden = false;
    }

    /** Moves on to the next path; false if there is none. */
    boolean advance() {
        for (int i = depth - 1; i >= 0; i--) {
            if (++path[i] < widths[i]) {
                return true;
            }
            path[i] = 0;
        }
        return false;
    }

    Typed frame() {
        return Objects.requireNonNull(frame, "a turn must send a frame");
    }

    boolean isLast() {
        return last;
    }

    Map<String, Object> secrets() {
        return secrets;
    }

    /** Whether some turn so far had a range that was not tried in full. */
    boolean hasSampled() {
        return sampled;
    }

    /** Whether this turn made a choice that its frame is not meant to show. */
    boolean hasHidden() {
        return hidden;
    }

    private <V> V branch(Moves<V> moves) {
        if (depth == path.length) {
            path = Arrays.copyOf(path, 2 * depth);
            widths = Arrays.copyOf(widths, 2 * depth);
        }
        long size = moves.size();
        boolean whole = size <= WIDEST || (moves.rangeStart().isEmpty() && size < Integer.MAX_VALUE);
        sampled |= !whole;
        widths[depth] = whole ? (int) size : 7;
        int at = path[depth++];
        return moves.get(whole || at < 2 ? at : at > 4 ? size - 7 + at : size * (at - 1) / 4);
    }

    @Override
    public <E> E pick(Moves<E> legal) {
        hidden = true;
        return branch(legal);
    }

    @Override
    public Role mover() {
        return mover;
    }

    @Override
    public <V> V choose(String name, Moves<V> moves) {
        return branch(moves);
    }

    @Override
    public <V> V choose(String name, Moves<V> moves, Function<Fields, V> preferred) {
        return branch(moves);
    }

    @Override
    public String free(String field, Function<RandomGenerator, String> maker) {
        // A new value in each turn, as in real play, and the same on every path, so that states can meet.
        return maker.apply(new SplittableRandom(((long) ply << 32) + field.hashCode()));
    }

    @SuppressWarnings("unchecked") // One name stands for one secret.
    private <V> V value(Secret<V> secret, boolean keep) {
        String key = mover + " " + secret.name();
        V value = secrets.containsKey(key) ? (V) secrets.get(key) : secret.make(this);
        if (keep != secrets.containsKey(key)) {
            secrets = new HashMap<>(secrets);
            secrets.compute(key, (name, before) -> keep ? value : null);
        }
        return Objects.requireNonNull(value);
    }

    @Override
    public String seal(Secret<?> secret) {
        value(secret, true);
        return HASH;
    }

    @Override
    public <V, A> A answer(Secret<V> secret, Moves<A> possible, Function<V, A> truth) {
        A answer = truth.apply(value(secret, true));
        if (possible.find(answer).isEmpty()) {
            throw new IllegalStateException("answer: " + answer + " is not among " + possible);
        }
        return answer;
    }

    @Override
    public <V> Secret.Opened<V> open(Secret<V> secret) {
        return new Secret.Opened<>(value(secret, false), NONCE);
    }

    @Override
    public String pledge() {
        return HASH;
    }

    @Override
    public String share() {
        return NONCE;
    }

    @Override
    public String redeem() {
        return NONCE;
    }

    @Override
    public <V> V draw(Moves<V> values) {
        return pick(values);
    }

    @Override
    public void send(Typed message, boolean ends) {
        frame = message;
        last = ends;
    }
}
