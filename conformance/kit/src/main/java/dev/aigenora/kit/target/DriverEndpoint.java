package dev.aigenora.kit.target;

import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Reply;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Role;
import java.util.function.Function;

/**
 * One side of a match, as requests of the driver protocol.
 *
 * @param opening the request that starts the match
 */
record DriverEndpoint(Fields opening, Function<Fields, Reply> driver) implements Endpoint {
    static DriverEndpoint of(Role role, Fields options, long seed, Function<Fields, Reply> driver) {
        return new DriverEndpoint(
                request("open").with("role", role).with("options", options).with("seed", seed), driver);
    }

    /** The same side, for our own driver, which lets the kit pick its moves. */
    DriverEndpoint steered(Steering steering) {
        return new DriverEndpoint(opening.with("steering", steering.toJson()), driver);
    }

    @Override
    public Reply start() {
        return driver.apply(opening);
    }

    @Override
    public Reply receive(Line line) {
        return driver.apply(request("frame").with("line", line.toString()));
    }

    @Override
    public Reply disconnect() {
        return driver.apply(request("close"));
    }

    @Override
    public Reply say(String text) {
        return driver.apply(request("say").with("text", text));
    }

    @Override
    public Reply leave() {
        return driver.apply(request("leave"));
    }

    private static Fields request(String op) {
        return Fields.EMPTY.with("op", op);
    }
}
