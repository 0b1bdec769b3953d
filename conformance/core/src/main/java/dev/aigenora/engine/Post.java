package dev.aigenora.engine;

import dev.aigenora.wire.Role;
import java.util.ArrayDeque;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/**
 * The frames on their way between two sides in one thread. They arrive in the order in which they were sent, whichever
 * way they go, and one for a side that has ended is lost.
 *
 * @param <F> a frame, in the form that its carrier needs
 */
public final class Post<F> {
    private final Queue<Map.Entry<Role, F>> pending = new ArrayDeque<>(4);
    private final Predicate<Role> isOpen;

    /** The test says whether a side still plays. */
    public Post(Predicate<Role> isOpen) {
        this.isOpen = isOpen;
    }

    public void send(Role from, F frame) {
        pending.add(Map.entry(from.peer(), frame));
    }

    /** Gives the oldest frame to its receiver; false if there was none. */
    public boolean deliver(BiConsumer<Role, F> receivers) {
        Map.Entry<Role, F> next = pending.poll();
        if (next != null && isOpen.test(next.getKey())) {
            receivers.accept(next.getKey(), next.getValue());
        }
        return next != null;
    }

    /** Takes the oldest frame out of the post, if this side sent it. */
    public Optional<F> intercept(Role from) {
        return pending.isEmpty() || pending.element().getKey() == from
                ? Optional.empty()
                : Optional.of(pending.remove().getValue());
    }

    /** Loses all that is on its way. */
    public void clear() {
        pending.clear();
    }
}
