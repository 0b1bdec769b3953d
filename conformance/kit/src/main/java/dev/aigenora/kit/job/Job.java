package dev.aigenora.kit.job;

import dev.aigenora.kit.os.CommandLine;
import dev.aigenora.kit.os.Output;
import dev.aigenora.kit.os.Surroundings;
import dev.aigenora.kit.report.Layout;
import dev.aigenora.kit.result.Answers;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Waivers;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Text;
import java.io.File;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A goal and its settings. The keys are the plugin's properties without {@code aigenora.}, and a few of the kit's own.
 */
public record Job(Fields json) {
    /** A job for a goal, whose relative paths start from a folder. */
    public static Job of(String goal, Path base) {
        return new Job(Fields.EMPTY
                .with("goal", goal)
                .with("base", base.toAbsolutePath().toString()));
    }

    /** Reads the file that a worker is started with. */
    public static Job read(Path file) {
        return new Job(Document.read(file, 64).root());
    }

    /** A copy with one setting; null and blank text leave it unset. */
    public Job with(String key, @Nullable Object value) {
        if (value == null || (value instanceof String text && text.isBlank())) {
            return this;
        }
        return new Job(json.with(key, value instanceof Path || value instanceof File ? value.toString() : value));
    }

    public boolean is(String goal) {
        return json.text("goal").equals(goal);
    }

    public Optional<String> text(String key) {
        return Optional.ofNullable(json.find(key)).map(Object::toString);
    }

    public boolean flag(String key) {
        return text(key).filter("true"::equals).isPresent();
    }

    /** A whole number that is at least the given one. */
    public long number(String key, long least, long fallback) {
        String text = text(key).orElse(Long.toString(fallback)).strip();
        BigInteger value = text.matches("-?\\d{1,19}") ? new BigInteger(text) : null;
        if (value == null || value.bitLength() >= Long.SIZE || value.longValue() < least) {
            throw new BadInput("aigenora." + key + " is " + Text.quote(text) + ", not a whole number"
                    + (least == Long.MIN_VALUE ? "." : " from " + least + "."));
        }
        return value.longValue();
    }

    /** A time in whole seconds, of at most a year. */
    public Duration seconds(String key, Duration fallback) {
        return Duration.ofSeconds(Math.min(number(key, 1, fallback.toSeconds()), 31_536_000));
    }

    /** The items of a setting that is separated by commas. */
    public List<String> list(String key) {
        return Pattern.compile("[,\\s]+")
                .splitAsStream(text(key).orElse(""))
                .filter(item -> !item.isEmpty())
                .toList();
    }

    /** A list of paths that the kit itself has set. */
    public List<Path> paths(String key) {
        return json.has(key)
                ? json.list(key, String.class).stream().map(Path::of).toList()
                : List.of();
    }

    public Optional<Path> path(String key) {
        try {
            return text(key).map(text -> base().resolve(text).normalize());
        } catch (InvalidPathException e) {
            throw new BadInput("aigenora." + key + " is no path here: " + e.getMessage(), e);
        }
    }

    public Path base() {
        return Path.of(json.text("base"));
    }

    public Path output() {
        return path("output").or(() -> path("usual_output")).orElse(base().resolve("target/aigenora"));
    }

    public long seed() {
        return number("seed", Long.MIN_VALUE, Settings.SEED);
    }

    /** How long one step may take. A debugger may stop it for as long as it likes. */
    public Duration hangLimit() {
        // In real play the options may ask a side to wait.
        return json.has("debug")
                ? Duration.ofDays(1)
                : seconds("hangSeconds", Duration.ofSeconds(is("play") ? 3600 : 10));
    }

    /** The grade that the build needs. */
    public Grade grade() {
        String grade = text("grade").orElse(is("certify") ? "conformant" : "hardened");
        if (!grade.equals("hardened") && !grade.equals("conformant")) {
            throw new BadInput("aigenora.grade is " + Text.quote(grade) + ", not hardened or conformant.");
        }
        return grade.equals("hardened") ? Grade.HARDENED : Grade.CONFORMANT;
    }

    /** The results of this goal in its output folder. */
    public Output results() {
        return new Output(
                output(),
                is("verify") || is("check") || is("certify") ? "grade" : json.text("goal"),
                path("usual_output").orElse(base().resolve("target/aigenora")));
    }

    /** The scratch folder of the worker, which is deleted after it. */
    public Path work() {
        return path("work").orElseThrow();
    }

    public Surroundings surroundings() {
        return new Surroundings(
                work().resolve("home"), list("env"), path("java").orElse(Surroundings.OWN_JVM));
    }

    public List<String> jvmOptions() {
        return CommandLine.split(text("jvmArgs").orElse(""));
    }

    /** The suite's settings for a protocol. */
    public Settings settings(String protocol) {
        Settings settings = Settings.of(seed())
                .withRules(list("rules"))
                .withFailFast(flag("failFast"))
                .withSize(number("matches", 1, 1), seconds("seconds", Settings.LIMIT));
        Optional<Path> examples = existing("examples").or(() -> path("usual_examples"));
        settings = examples.isPresent() ? settings.withExamples(examples.get(), protocol) : settings;
        settings = json.has("protocols") ? settings.among(json.list("protocols", String.class), protocol) : settings;
        settings = path("answers").isPresent()
                ? settings.withAnswers(Answers.read(path("answers").get(), protocol))
                : settings;
        return path("waivers").isPresent()
                ? settings.withWaivers(Waivers.read(path("waivers").get(), protocol))
                : settings;
    }

    /** Where the files go. The replay command repeats whatever chose the target. */
    public Layout layout() {
        StringBuilder replay = new StringBuilder("mvn " + text("plugin").orElse("aigenora") + ":replay");
        for (String key : List.of(
                "protocol",
                "command",
                "python",
                "spec",
                "reference",
                "referenceCommand",
                "answers",
                "examples",
                "sandbox",
                "expose",
                "env",
                "jvmArgs")) {
            text(key)
                    .ifPresent(
                            value -> replay.append(' ').append(CommandLine.quote("-Daigenora." + key + "=" + value)));
        }
        text("module").ifPresent(module -> replay.append(" -f ").append(CommandLine.quote(module)));
        String implementation =
                json.has("subject") ? subject().origin() + " " + subject().label() : "";
        return new Layout(
                output(),
                is("fuzz") || is("lint") ? json.text("goal") + "-" : "",
                replay.toString(),
                base(),
                implementation.strip());
    }

    /** Whether someone else's code runs in a sandbox. */
    public boolean hasSandbox() {
        String sandbox = text("sandbox").orElse("bubblewrap").strip();
        if (!sandbox.equals("none") && !sandbox.equals("bubblewrap")) {
            throw new BadInput("aigenora.sandbox is " + Text.quote(sandbox) + ", not bubblewrap or none.");
        }
        return !sandbox.equals("none");
    }

    /** Whether this target does. */
    public boolean sandboxes(Subject target) {
        return hasSandbox() && !target.own();
    }

    /** Whether a target's classes are loaded into the process that plays it. Someone else's never grade themselves. */
    public boolean loads(Subject target) {
        return target.hooks() != null
                && (target.own() || (!hasSandbox() && (is("fuzz") || is("play") || is("replay"))));
    }

    /** The further files and folders that a sandbox shows. */
    public List<Path> exposed() {
        return text("expose").stream()
                .flatMap(paths -> Stream.of(paths.split(",")))
                .map(path -> with("expose", path.strip()).existing("expose").orElseThrow())
                .toList();
    }

    /** A path that the user gave, and that must lead somewhere. */
    public Optional<Path> existing(String key) {
        Optional<Path> path = path(key);
        if (path.isPresent() && !Files.exists(path.get())) {
            throw new BadInput("aigenora." + key + " names " + path.get() + ", which does not exist.");
        }
        return path;
    }

    /** The one protocol that a worker is for. */
    public Subject subject() {
        return Subject.from(json.object("subject"));
    }

    /** Whether the goal takes a single protocol and grades nothing. */
    public boolean isAboutOne() {
        return is("play") || is("replay") || is("bundle") || is("crossplay");
    }
}
