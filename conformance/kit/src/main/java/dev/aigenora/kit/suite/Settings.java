package dev.aigenora.kit.suite;

import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.result.Answers;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.result.Waivers;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.kit.search.Explorer;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * How to run the suite.
 *
 * @param rules ids or families to judge; empty for all
 * @param matches the number of matches that random ones fill the run up to
 * @param limit the time after which the run is cut short, and is then incomplete
 * @param examples the author's saved transcripts
 * @param progress told how a slow run is getting on
 * @param failFast whether to stop at the first finding that is not waived
 */
public record Settings(
        long seed,
        List<String> rules,
        long matches,
        Duration limit,
        List<Path> examples,
        Waivers waivers,
        Answers answers,
        Explorer explorer,
        Consumer<String> progress,
        boolean failFast,
        Share share) {
    /** The seed unless another is asked for, so that the same code gets the same verdict. */
    public static final long SEED = 1;

    /** The time limit unless another is asked for. */
    public static final Duration LIMIT = Duration.ofMinutes(30);

    /** What a run has to itself. */
    public enum Share {
        PART_OF_A_JVM,
        /** The heap is the hooks', and may be used up. */
        A_JVM,
        /** There is also a core to spare. */
        THE_MACHINE
    }

    private static final long STATES = 20_000;

    /** All rules at the usual size, in silence. */
    public static Settings of(long seed) {
        return new Settings(
                seed,
                List.of(),
                0,
                LIMIT,
                List.of(),
                Waivers.NONE,
                Answers.NONE,
                Explorer.RANDOM,
                line -> {},
                false,
                Share.PART_OF_A_JVM);
    }

    public Settings withRules(List<String> value) {
        return new Settings(
                seed, value, matches, limit, examples, waivers, answers, explorer, progress, failFast, share);
    }

    public Settings withSize(long value, Duration time) {
        return new Settings(seed, rules, value, time, examples, waivers, answers, explorer, progress, failFast, share);
    }

    /** Takes the transcripts, the waivers and the answers from a folder, which need not exist. */
    public Settings withExamples(Path folder, String protocol) {
        Path waived = folder.resolve(Waivers.FILE);
        Path answered = folder.resolve(Answers.FILE);
        List<Path> found = Disk.files(folder, null).stream()
                .filter(path -> Disk.name(path).endsWith(".json") && !path.equals(waived) && !path.equals(answered))
                .toList();
        return new Settings(seed, rules, matches, limit, found, waivers, answers, explorer, progress, failFast, share)
                .withWaivers(Files.exists(waived) ? Waivers.read(waived, protocol, Catalogue.ids()) : waivers)
                .withAnswers(Files.exists(answered) ? Answers.read(answered, protocol) : answers);
    }

    /** Keeps the examples that are for one of a project's several protocols, or for any. */
    public Settings among(List<String> protocols, String protocol) {
        List<Path> own = new ArrayList<>();
        for (Path file : examples) {
            String named = Recording.read(file).protocol();
            if (!named.isEmpty() && !protocols.contains(named)) {
                throw new BadInput(file + ": there is no protocol " + Text.quote(named) + " here."
                        + Text.suggest(named, protocols));
            } else if (named.isEmpty() || named.equals(protocol)) {
                own.add(file);
            }
        }
        return new Settings(seed, rules, matches, limit, own, waivers, answers, explorer, progress, failFast, share);
    }

    public Settings withWaivers(Waivers value) {
        return new Settings(
                seed,
                rules,
                matches,
                limit,
                except(value.source()),
                value,
                answers,
                explorer,
                progress,
                failFast,
                share);
    }

    public Settings withAnswers(Answers value) {
        return new Settings(
                seed,
                rules,
                matches,
                limit,
                except(value.source()),
                waivers,
                value,
                explorer,
                progress,
                failFast,
                share);
    }

    private List<Path> except(String file) {
        return examples.stream()
                .filter(example -> !example.toString().equals(file))
                .toList();
    }

    public Settings withSearch(Explorer value, Consumer<String> listener) {
        return new Settings(seed, rules, matches, limit, examples, waivers, answers, value, listener, failFast, share);
    }

    /** How many states of a model to search: ten for each match that was asked for, if that is more than usual. */
    long states() {
        return Math.max(STATES, Math.min(matches, Long.MAX_VALUE / 10) * 10);
    }

    public Settings withFailFast(boolean value) {
        return new Settings(seed, rules, matches, limit, examples, waivers, answers, explorer, progress, value, share);
    }

    public Settings withShare(Share value) {
        return new Settings(
                seed, rules, matches, limit, examples, waivers, answers, explorer, progress, failFast, value);
    }
}
