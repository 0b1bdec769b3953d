package dev.aigenora.kit.target;

import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Reply;
import dev.aigenora.kit.os.Sandbox;
import dev.aigenora.kit.os.Surroundings;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** An implementation behind the driver protocol: a process for each role, started again after it fails. */
public final class DriverTarget implements Target {
    /** Once a hang is on record, waiting as long for the next would only use up the run. */
    private static final Duration AFTER_A_HANG = Duration.ofSeconds(1);

    private static final AtomicInteger HOMES = new AtomicInteger();

    private final Spec spec;
    private final Launch launch;
    private final @Nullable Sandbox sandbox;
    private final Surroundings surroundings;
    private final Duration hangLimit;
    private final Map<Role, DriverProcess> running = new EnumMap<>(Role.class);
    private boolean everAnswered;
    private boolean impatient;

    public DriverTarget(
            Spec spec, Launch launch, @Nullable Sandbox sandbox, Surroundings surroundings, Duration hangLimit) {
        this.sandbox = sandbox;
        this.spec = spec;
        this.launch = launch;
        this.surroundings = surroundings;
        this.hangLimit = hangLimit;
    }

    /** Starts one side's process now, so that it is up when it is needed. */
    public DriverTarget started(Role role) {
        process(role);
        return this;
    }

    /** Starts both processes now, so that they come up side by side. */
    public DriverTarget started() {
        process(Role.HOST);
        process(Role.GUEST);
        return this;
    }

    /** For a target that has answered before, in another process. */
    public DriverTarget knownToStart() {
        everAnswered = true;
        return this;
    }

    @Override
    public void expectHangs() {
        impatient = true;
    }

    @Override
    public boolean followsPlans() {
        return launch.steerable();
    }

    @Override
    public Spec spec() {
        return spec;
    }

    @Override
    public Endpoint open(Role role, Fields options, long seed, Steering steering) {
        return DriverEndpoint.of(
                role, options, seed, steering, launch.steerable(), request -> exchange(role, request, steering));
    }

    private Reply exchange(Role role, Fields request, Steering steering) {
        DriverProcess process = process(role);
        // A driver may have to compile itself before its first answer.
        Duration limit = !process.hasAnswered() ? hangLimit.multipliedBy(3) : impatient ? AFTER_A_HANG : hangLimit;
        try {
            Reply reply = process.ask(request, limit, steering);
            everAnswered = true;
            return reply;
        } catch (Unresponsive e) {
            running.remove(role);
            if (!everAnswered) {
                throw new BadInput("The driver never answered: it " + e.getMessage(), e);
            }
            throw e;
        }
    }

    private DriverProcess process(Role role) {
        return running.computeIfAbsent(
                role,
                key -> new DriverProcess(launch, sandbox, surroundings.within(role + "-" + HOMES.incrementAndGet())));
    }

    @Override
    public Literals literals() {
        return launch.literals();
    }

    @Override
    public boolean isExternal() {
        return true;
    }

    @Override
    public Optional<Target> fresh() {
        DriverTarget other = new DriverTarget(spec, launch, sandbox, surroundings, hangLimit).started();
        other.everAnswered = true;
        other.impatient = impatient;
        return Optional.of(other);
    }

    @Override
    public String hint(String rule, String detail) {
        return launch.hints().apply(rule, detail);
    }

    @Override
    public void close() {
        running.values().forEach(DriverProcess::close);
        running.clear();
    }

    @Override
    public boolean bypassedHooks(Reply reply) {
        return launch.command().contains(PythonClient.ADAPTER) && reply.detail().endsWith(PythonClient.UNSEEN);
    }

    @Override
    public boolean isOnOurEngine() {
        return launch.steerable();
    }
}
