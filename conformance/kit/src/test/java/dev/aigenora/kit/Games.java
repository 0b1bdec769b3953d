package dev.aigenora.kit;

import dev.aigenora.engine.Protocol;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.References;
import dev.aigenora.kit.target.Target;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The games of the tables of cases: a reference, a {@link PlainCoin} or {@link PlainChat} by its trait, or a sketch. */
public final class Games {
    private static final Map<String, Protocol> REFERENCES = new ConcurrentHashMap<>();

    private Games() {}

    private static Optional<Target> builtIn(String name) {
        return Optional.ofNullable(REFERENCES.computeIfAbsent(
                        name, key -> References.named(key).map(Protocol::of).orElse(null)))
                .map(JvmTarget::of);
    }

    /** In a name with +, the game after that is the reference of the one before it. */
    static Optional<Target> reference(String name) {
        if (name.contains("+")) {
            return Optional.of(named(name.replaceFirst(".*\\+", "")));
        }
        return trait(name).isPresent()
                ? builtIn(trait(name).get() instanceof PlainChat.Habit ? "human-chat" : "coin-flip")
                : SketchedGames.named(name) == null ? builtIn(name) : Optional.empty();
    }

    private static Optional<Enum<?>> trait(String name) {
        return Stream.<Enum<?>[]>of(Flaw.values(), Quirk.values(), PlainChat.Habit.values())
                .flatMap(Stream::of)
                .filter(trait -> trait.name().equals(name))
                .findFirst();
    }

    public static Target named(String name) {
        String own = name.replaceFirst("\\+.*", "");
        return trait(own)
                .<Target>map(
                        trait -> trait instanceof PlainChat.Habit habit ? new PlainChat(habit) : new PlainCoin(trait))
                .or(() -> Optional.ofNullable(SketchedGames.named(own)))
                .or(() -> builtIn(own))
                .orElseThrow();
    }
}
