package dev.aigenora.kit.target;

import dev.aigenora.cards.CardGame;
import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Model;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Hooks on our own engine, in this JVM. */
public final class JvmTarget implements Target {
    /** The seed of real play, in which randomness is secure. */
    public static final long UNSEEDED = -1;

    private final Protocol protocol;
    private final Literals literals;
    private final Map<List<Object>, Object> seenMoves = new HashMap<>();
    private final Supplier<Optional<Target>> fresh;
    private final Supplier<Optional<Target>> processes;

    private JvmTarget(
            Protocol protocol,
            Literals literals,
            Supplier<Optional<Target>> fresh,
            Supplier<Optional<Target>> processes) {
        this.protocol = protocol;
        this.literals = literals;
        this.fresh = fresh;
        this.processes = processes;
    }

    /** A protocol that is already loaded, and so cannot be had afresh or in other processes. */
    public static JvmTarget of(Protocol protocol) {
        return new JvmTarget(protocol, Literals.NONE, Optional::empty, Optional::empty);
    }

    /** Hooks in a class loader of their own. */
    public static JvmTarget load(JavaHooks hooks, Supplier<Optional<Target>> processes) {
        return new JvmTarget(hooks.load(), hooks.literals(), () -> Optional.of(load(hooks, processes)), processes);
    }

    @Override
    public Spec spec() {
        return protocol.spec();
    }

    @Override
    public String ownId() {
        return protocol.ownId();
    }

    @Override
    public Endpoint open(Role role, Fields options, long seed, Steering steering) {
        if (seed == UNSEEDED) {
            return protocol.seat(role).options(options).open();
        }
        Chooser chooser = new Chooser(steering, seenMoves);
        return protocol.seat(role)
                .options(options)
                .seed(seed)
                .strategy(chooser)
                .chance(chooser::drawingFrom)
                .cheating()
                .nonces(steering.orders().nonces())
                .open();
    }

    @Override
    public boolean followsPlans() {
        return true;
    }

    @Override
    public Optional<Model<?>> model() {
        try {
            return protocol.model();
        } catch (RuntimeException | LinkageError shownAsACrash) {
            return Optional.empty();
        }
    }

    @Override
    public Literals literals() {
        return literals;
    }

    @Override
    public Optional<Target> fresh() {
        return fresh.get();
    }

    @Override
    public Optional<Target> asProcesses() {
        return processes.get();
    }

    @Override
    public Optional<CardGame<?>> cardGame() {
        return protocol.hooks(CardGame.class).map(game -> (CardGame<?>) game);
    }

    @Override
    public boolean isOnOurEngine() {
        return true;
    }
}
