package dev.aigenora.engine;

import dev.aigenora.hooks.Step;
import dev.aigenora.hooks.TurnHooks;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;

/** {@code session_loop}: each frame from the peer gets one step from the hooks. */
final class TurnFlow implements Flow {
    private final Engine engine;
    private final Context match;
    private final TurnHooks hooks;

    TurnFlow(Engine engine, Context match, TurnHooks hooks) {
        this.engine = engine;
        this.match = match;
        this.hooks = hooks;
    }

    @Override
    public void begin() {
        if (match.role() == Role.GUEST) {
            engine.send(hooks.firstAction(match));
        }
    }

    @Override
    public void receive(Message message) {
        Step step = match.role() == Role.HOST ? hooks.host(match, message) : hooks.guest(match, message);
        step.message().ifPresent(engine::send);
        if (step.finishes()) {
            engine.complete();
        }
    }
}
