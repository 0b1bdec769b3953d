package dev.aigenora.kit.target;

import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Hooks;
import dev.aigenora.kit.os.Surroundings;
import dev.aigenora.spec.Spec;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The reference implementations on the kit's class path, found through {@link ServiceLoader}. */
public final class References {
    private static final Map<Class<? extends Hooks>, Protocol> READ = new ConcurrentHashMap<>();

    private References() {}

    /** The reference that answers to a name: its family, with or without hyphens and a suffix such as -v1. */
    public static Optional<Class<? extends Hooks>> named(String name) {
        return all().filter(type -> plain(protocol(type).spec().family()).equals(plain(name)))
                .findFirst();
    }

    /** The families of all references. */
    public static List<String> names() {
        return all().map(type -> protocol(type).spec().family()).toList();
    }

    /** The reference for a spec: one with the same id, or the same family, messages and flow mode. */
    public static Optional<Protocol> matching(Spec spec, Predicate<Class<?>> eligible) {
        return all().filter(type -> Protocol.plays(type, spec.mode()))
                .filter(eligible)
                .map(References::protocol)
                .filter(reference -> sameGame(reference.spec(), spec))
                .findFirst()
                .map(reference -> reference.withSpec(spec));
    }

    /** Where a reference is, so that it can be the target too. */
    public static JavaHooks locate(Class<? extends Hooks> type) {
        return JavaHooks.of(List.of(Surroundings.locationOf(type)), type.getName());
    }

    private static boolean sameGame(Spec a, Spec b) {
        return a.id().equals(b.id())
                || (a.family().equals(b.family()) && a.mode() == b.mode() && shape(a).equals(shape(b)));
    }

    /** The messages, whatever the order of the entries and of their fields. */
    private static Set<List<Object>> shape(Spec spec) {
        return spec.schemas().stream()
                .map(schema -> List.<Object>of(schema.senders(), Set.copyOf(schema.fields())))
                .collect(Collectors.toSet());
    }

    /** Reading a spec is slow before the JVM is warm, so each is read once. */
    private static Protocol protocol(Class<? extends Hooks> type) {
        return READ.computeIfAbsent(type, Protocol::of);
    }

    private static Stream<Class<? extends Hooks>> all() {
        return ServiceLoader.load(Hooks.class, References.class.getClassLoader()).stream()
                .map(ServiceLoader.Provider::type);
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("-v\\d+$|[^a-z0-9]", "");
    }
}
