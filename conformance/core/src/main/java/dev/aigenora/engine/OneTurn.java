package dev.aigenora.engine;

import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.RequestHooks;
import dev.aigenora.hooks.Step;
import dev.aigenora.hooks.TurnHooks;
import dev.aigenora.wire.Message;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code request_response} as a session of one turn. */
final class OneTurn implements TurnHooks {
    private final RequestHooks hooks;
    private @Nullable Message request;

    OneTurn(RequestHooks hooks) {
        this.hooks = hooks;
    }

    @Override
    public Message firstAction(Match match) {
        request = hooks.request(match);
        return request;
    }

    @Override
    public Step host(Match match, Message action) {
        return Step.finish(hooks.respond(match, action));
    }

    @Override
    public Step guest(Match match, Message answer) {
        hooks.check(match, Objects.requireNonNull(request), answer);
        return Step.finish();
    }
}
