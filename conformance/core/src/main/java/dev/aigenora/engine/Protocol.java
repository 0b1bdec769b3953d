package dev.aigenora.engine;

import dev.aigenora.hooks.ChatHooks;
import dev.aigenora.hooks.Hooks;
import dev.aigenora.hooks.Metadata;
import dev.aigenora.hooks.Model;
import dev.aigenora.hooks.RequestHooks;
import dev.aigenora.hooks.RoundHooks;
import dev.aigenora.hooks.StreamHooks;
import dev.aigenora.hooks.TurnHooks;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A spec and the hooks that play it.
 *
 * <pre>{@code
 * Protocol protocol = Protocol.of(CoinFlip.class);
 * Endpoint guest = protocol.seat(Role.GUEST).options(protocol.spec().parameters().profile("quick")).open();
 * }</pre>
 */
public final class Protocol {
    private final Spec spec;
    private final String ownId;
    private final Fields defaults;
    private final Supplier<? extends Hooks> hooks;

    private Protocol(Spec spec, String ownId, Fields defaults, Supplier<? extends Hooks> hooks) {
        this.spec = spec.requireSound();
        this.ownId = ownId;
        this.defaults = defaults;
        this.hooks = hooks;
    }

    /** A spec, and a source of new hooks for each side of each match. */
    public static Protocol of(Spec spec, Supplier<? extends Hooks> hooks) {
        return new Protocol(spec, spec.id(), spec.parameters().defaults(), hooks);
    }

    /**
     * A public class of hooks with the spec beside it (see {@link #specNames}).
     *
     * @throws BadInput if the spec is missing or broken
     */
    public static Protocol of(Class<? extends Hooks> type) {
        Protocol protocol = of(specOf(type.getName(), name -> type.getResourceAsStream("/" + name)), factory(type));
        requireKind(type, protocol.spec.mode());
        return protocol;
    }

    /**
     * The spec of a class of hooks, which may have problems. The function opens a resource, or gives null.
     *
     * @throws BadInput if it is missing or is no JSON
     */
    public static Spec specOf(String className, Function<String, @Nullable InputStream> resources) {
        for (String name : specNames(className)) {
            try (InputStream in = resources.apply(name)) {
                if (in != null) {
                    return new Spec(Document.read(name, in, Spec.MAX_MEBIBYTES));
                }
            } catch (IOException e) {
                throw new BadInput(name + ": cannot be read (" + e.getMessage() + ")", e);
            }
        }
        throw new BadInput(className + " has no spec; add the resource "
                + specNames(className).get(1));
    }

    /** Where a class's spec may be, best first: {@code Name.spec.json} or {@code spec.json} in its package. */
    public static List<String> specNames(String className) {
        String path = className.replace('.', '/');
        return List.of(path + ".spec.json", path.substring(0, path.lastIndexOf('/') + 1) + "spec.json");
    }

    private static List<Class<?>> kinds(Mode mode) {
        return switch (mode) {
            case SESSION_LOOP -> List.of(Model.class, TurnHooks.class);
            case REQUEST_RESPONSE -> List.of(Model.class, RequestHooks.class);
            case SIMULTANEOUS_ROUND -> List.of(RoundHooks.class);
            case FREE -> List.of(ChatHooks.class);
            case MENTAL_POKER -> List.of(StreamHooks.class);
            default -> List.of();
        };
    }

    /** Whether a class of hooks is of a kind that plays a mode. */
    public static boolean plays(Class<? extends Hooks> type, Mode mode) {
        return kinds(mode).stream().anyMatch(kind -> kind.isAssignableFrom(type));
    }

    private static void requireKind(Class<? extends Hooks> type, Mode mode) {
        List<Class<?>> kinds = kinds(mode);
        if (!kinds.isEmpty() && !plays(type, mode)) {
            throw new BadInput("The spec's flow.mode is " + mode + ", so " + type.getSimpleName() + " must be a "
                    + kinds.stream()
                            .map(kind -> kind == StreamHooks.class ? "CardGame" : kind.getSimpleName())
                            .collect(Collectors.joining(" or "))
                    + ". Change the class or the mode.");
        }
    }

    /** The rules as a model, if that is how they are written. */
    public Optional<Model<?>> model() {
        return hooks(Model.class).map(model -> (Model<?>) model);
    }

    private static Supplier<Hooks> factory(Class<? extends Hooks> type) {
        Constructor<? extends Hooks> constructor;
        try {
            constructor = type.getConstructor();
        } catch (NoSuchMethodException e) {
            throw new BadInput(type.getName() + " must be public, with a public constructor without arguments", e);
        }
        return () -> {
            try {
                return constructor.newInstance();
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException("cannot create " + type.getName(), e);
            }
        };
    }

    /** The same hooks under another spec of the same shape, and so under its id. Defaults that it lacks carry over. */
    public Protocol withSpec(Spec other) {
        return new Protocol(other, ownId, defaults.withAll(other.parameters().defaults()), hooks);
    }

    /** The spec being played. */
    public Spec spec() {
        return spec;
    }

    /** The id of the spec that the hooks were written for, which {@link #withSpec} does not change. */
    public String ownId() {
        return ownId;
    }

    /** Starts setting up one side of a match. */
    public Seat seat(Role role) {
        return new Seat(this, role);
    }

    /** How a host with these options presents itself. */
    public Metadata metadata(Fields options) {
        Hooks instance = hooks.get();
        Context context = new Context(seat(Role.HOST).options(options), instance);
        instance.init(context);
        return instance.metadata(context);
    }

    Fields defaults() {
        return defaults;
    }

    Hooks newHooks() {
        return hooks.get();
    }

    /** A new instance of the hooks, if they are of this kind. */
    public <H> Optional<H> hooks(Class<H> kind) {
        return Optional.of(hooks.get()).filter(kind::isInstance).map(kind::cast);
    }
}
