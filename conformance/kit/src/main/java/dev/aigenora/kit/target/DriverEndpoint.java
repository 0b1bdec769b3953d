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
    /** The flag says whether the driver is our own, which follows more of the orders than the protocol has. */
    static DriverEndpoint of(
            Role role, Fields options, long seed, Steering steering, boolean own, Function<Fields, Reply> driver) {
        Fields opening =
                request("open").with("role", role).with("options", options).with("seed", seed);
        return new DriverEndpoint(steering.orders().addTo(opening, own), driver);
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
