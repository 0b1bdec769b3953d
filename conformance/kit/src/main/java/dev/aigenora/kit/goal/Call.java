package dev.aigenora.kit.goal;

import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Text;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A goal as the user asked for it. A getter that finds a setting wrong throws a {@link BadInput} that names it.
 *
 * @param settings as they were typed, by the names of the plugin's properties without {@code aigenora.}
 */
public record Call(String goal, Project project, Map<String, String> settings) {
    private static final long A_YEAR = 31_536_000;

    /** A goal in a folder without a project. */
    public static Call of(String goal, Path base) {
        return new Call(goal, Project.in(base, List.of()), Map.of());
    }

    /** A copy with one setting; null and blank text unset it. */
    public Call with(String key, @Nullable Object value) {
        Map<String, String> all = new HashMap<>(settings);
        all.compute(key, (name, old) -> value == null || value.toString().isBlank() ? null : value.toString());
        return new Call(goal, project, all);
    }

    /** Another goal with the same settings. */
    public Call as(String other) {
        return new Call(other, project, settings);
    }

    Optional<String> text(String key) {
        return Optional.ofNullable(settings.get(key));
    }

    /** One of some words. */
    Optional<String> word(String key, String... allowed) {
        Optional<String> word = text(key).map(String::strip);
        if (word.isPresent() && !List.of(allowed).contains(word.get())) {
            throw wrong(key, "not " + String.join(" or ", allowed));
        }
        return word;
    }

    boolean flag(String key) {
        return text(key).filter("true"::equals).isPresent();
    }

    /** A whole number within limits, both included. */
    Optional<Long> number(String key, long least, long most) {
        return text(key).map(String::strip).map(text -> {
            BigInteger value = text.matches("-?\\d{1,19}") ? new BigInteger(text) : null;
            if (value == null
                    || value.bitLength() >= Long.SIZE
                    || value.longValue() < least
                    || value.longValue() > most) {
                throw wrong(
                        key,
                        "not a whole number" + (least == Long.MIN_VALUE ? "" : " from " + least)
                                + (most == Long.MAX_VALUE ? "" : " to " + most));
            }
            return value.longValue();
        });
    }

    /** A time in whole seconds, of at most a year. */
    Optional<Long> seconds(String key) {
        return number(key, 1, Long.MAX_VALUE).map(seconds -> Math.min(seconds, A_YEAR));
    }

    /** The items of a setting that is separated by commas. */
    List<String> list(String key) {
        return Pattern.compile("[,\\s]+")
                .splitAsStream(text(key).orElse(""))
                .filter(item -> !item.isEmpty())
                .toList();
    }

    Optional<Path> path(String key) {
        try {
            return text(key).map(text -> project.base().resolve(text).normalize());
        } catch (InvalidPathException e) {
            throw new BadInput("aigenora." + key + " is no path here: " + e.getMessage(), e);
        }
    }

    /** A path that must lead somewhere. */
    Optional<Path> existing(String key) {
        Optional<Path> path = path(key);
        if (path.isPresent() && !Files.exists(path.get())) {
            throw new BadInput("aigenora." + key + " names " + path.get() + ", which does not exist.");
        }
        return path;
    }

    private BadInput wrong(String key, String why) {
        return new BadInput(
                "aigenora." + key + " is " + Text.quote(text(key).orElse("").strip()) + ", " + why + ".");
    }
}
