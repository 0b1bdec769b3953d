package dev.aigenora.kit.target;

import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Protocol;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Role;
import java.util.function.UnaryOperator;

/** The driver protocol as calls with bytes, so that its two ends need have no class of ours in common. */
public record InProcessDriver(Spec spec, UnaryOperator<byte[]> host, UnaryOperator<byte[]> guest) implements Target {
    /** The driver's end, for one role. */
    public static UnaryOperator<byte[]> serving(Protocol protocol) {
        Driver driver = new Driver(JvmTarget.of(protocol));
        return request -> driver.answer(Line.of(request));
    }

    @Override
    public Endpoint open(Role role, Fields options, long seed, Steering steering) {
        UnaryOperator<byte[]> driver = role == Role.HOST ? host : guest;
        return DriverEndpoint.of(
                role,
                options,
                seed,
                steering,
                true,
                request -> DriverProtocol.read(Line.of(driver.apply(Json.bytes(request))), steering));
    }

    @Override
    public boolean followsPlans() {
        return true;
    }
}
