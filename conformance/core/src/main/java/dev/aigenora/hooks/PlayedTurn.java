package dev.aigenora.hooks;

import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Typed;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a turn has in common on both sides of a real match. */
abstract class PlayedTurn implements Turn {
    final Role mover;
    final Pledges pledges;
    private @Nullable Message frame;
    private boolean last;

    PlayedTurn(Role mover, Pledges pledges) {
        this.mover = mover;
        this.pledges = pledges;
    }

    @Override
    public final Role mover() {
        return mover;
    }

    @Override
    public final <V> V draw(Moves<V> values) {
        return pledges.draw(values);
    }

    @Override
    public final void send(Typed message, boolean ends) {
        Pledges.due(frame == null, "send: a turn has one frame");
        frame = message.message();
        last = ends;
    }

    final Message frame() {
        return Objects.requireNonNull(frame, "a turn must send a frame");
    }

    final boolean isLast() {
        return last;
    }
}
