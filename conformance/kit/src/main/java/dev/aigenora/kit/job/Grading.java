package dev.aigenora.kit.job;

import dev.aigenora.kit.result.Answers;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Waivers;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.kit.suite.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * What a protocol is judged by.
 *
 * @param grade the one that the build needs
 * @param reference the one that the user named
 * @param findsReference whether to use a built-in reference that fits the spec
 * @param protocols the names of all protocols that share the examples; empty if there is only one
 * @param pins the protocol ids that the build accepts; empty for any
 */
public record Grading(
        Grade grade,
        long seed,
        List<String> rules,
        boolean failFast,
        long matches,
        long seconds,
        Optional<Subject> reference,
        boolean findsReference,
        Optional<Path> examples,
        List<String> protocols,
        Optional<Path> answers,
        Optional<Path> waivers,
        List<String> pins) {
    /** The suite's settings for a protocol, with the author's files read. */
    public Settings settings(String protocol) {
        Settings settings = Settings.of(seed)
                .withRules(rules)
                .withFailFast(failFast)
                .withSize(matches, Duration.ofSeconds(seconds));
        settings = examples.isPresent() ? settings.withExamples(examples.get(), protocol) : settings;
        settings = protocols.isEmpty() ? settings : settings.among(protocols, protocol);
        settings = answers.isPresent() ? settings.withAnswers(Answers.read(answers.get(), protocol)) : settings;
        return waivers.isPresent()
                ? settings.withWaivers(Waivers.read(waivers.get(), protocol, Catalogue.ids()))
                : settings;
    }

    /** The same for one of a batch of protocols with these names. */
    public Grading among(List<String> names) {
        return new Grading(
                grade,
                seed,
                rules,
                failFast,
                matches,
                seconds,
                reference,
                findsReference,
                examples,
                names,
                answers,
                waivers,
                pins);
    }
}
