package dev.aigenora.hooks;

import dev.aigenora.wire.Fields;

/**
 * What hooks publish while a match runs: key-value state, a snapshot of the present, and a log of details.
 *
 * <pre>{@code
 * match.live().update("score", Map.of("host", 2, "guest", 1));
 * match.live().append(result);
 * }</pre>
 *
 * <p>By itself it lives in memory. In real play a {@link Listener} copies it to the state folder.
 */
public final class LiveState {
    /** Told of each change. */
    public interface Listener {
        /** The key-value state is now this. */
        default void stored(Fields state) {}

        /** The snapshot is now this. */
        default void updated(Fields snapshot) {}

        /** This detail was appended. */
        default void appended(Fields detail) {}
    }

    private final Listener listener;
    private Fields state = Fields.EMPTY;
    private Fields snapshot = Fields.EMPTY;
    private long revision;

    public LiveState(Listener listener) {
        this.listener = listener;
    }

    /** Keeps a value under a key. It is private to this side, and not part of the snapshot. */
    public void put(String key, Object value) {
        state = state.with(key, value);
        revision++;
        listener.stored(state);
    }

    /** What {@link #put} has kept. */
    public Fields state() {
        return state;
    }

    /** Sets one entry of the snapshot. */
    public void update(String key, Object value) {
        snapshot = snapshot.with(key, value);
        revision++;
        listener.updated(snapshot);
    }

    /** What {@link #update} has set. */
    public Fields snapshot() {
        return snapshot;
    }

    /** Adds an entry to the log of details. */
    public void append(Fields detail) {
        revision++;
        listener.appended(detail);
    }

    /** The number of changes so far. */
    public long revision() {
        return revision;
    }
}
