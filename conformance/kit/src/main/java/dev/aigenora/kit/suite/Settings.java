package dev.aigenora.kit.suite;

import dev.aigenora.kit.process.Disk;
import dev.aigenora.kit.result.Waivers;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.search.Explorer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/**
 * How to run the suite.
 *
 * @param rules ids or families to judge; empty for all
 * @param examples the author's saved transcripts
 * @param first scenarios to play before all others
 * @param progress told how a slow run is getting on
 * @param failFast whether to stop at the first finding that is not waived
 */
public record Settings(
        long seed,
        List<String> rules,
        Size size,
        Duration budget,
        List<Path> examples,
        Waivers waivers,
        List<Scenario> first,
        Explorer explorer,
        Consumer<String> progress,
        boolean failFast) {
    /** The seed unless another is asked for, so that the same code gets the same verdict. */
    public static final long SEED = 1;

    /** The time unless another is asked for. */
    public static final Duration BUDGET = Duration.ofSeconds(25);

    /** All rules at the usual size, in silence. */
    public static Settings of(long seed) {
        return new Settings(
                seed,
                List.of(),
                Size.USUAL,
                BUDGET,
                List.of(),
                Waivers.NONE,
                List.of(),
                Explorer.RANDOM,
                line -> {},
                false);
    }

    public Settings withRules(List<String> value) {
        return new Settings(seed, value, size, budget, examples, waivers, first, explorer, progress, failFast);
    }

    public Settings withSize(long matches, Duration time) {
        return withSize(Size.of(matches), time);
    }

    public Settings withSize(Size value, Duration time) {
        return new Settings(seed, rules, value, time, examples, waivers, first, explorer, progress, failFast);
    }

    /** Takes the transcripts and the waivers from a folder, which need not exist. */
    public Settings withExamples(Path folder, String protocol) {
        Path file = folder.resolve(Waivers.FILE);
        List<Path> found = Disk.files(folder, file).stream()
                .filter(path -> Disk.name(path).endsWith(".json"))
                .toList();
        Waivers given = Files.exists(file) ? Waivers.read(file, protocol) : waivers;
        return new Settings(seed, rules, size, budget, found, given, first, explorer, progress, failFast);
    }

    public Settings withWaivers(Waivers value) {
        return new Settings(seed, rules, size, budget, examples, value, first, explorer, progress, failFast);
    }

    public Settings withSearch(List<Scenario> before, Explorer value, Consumer<String> listener) {
        return new Settings(seed, rules, size, budget, examples, waivers, before, value, listener, failFast);
    }

    public Settings withFailFast(boolean value) {
        return new Settings(seed, rules, size, budget, examples, waivers, first, explorer, progress, value);
    }
}
