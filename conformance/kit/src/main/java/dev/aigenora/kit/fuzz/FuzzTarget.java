package dev.aigenora.kit.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Hooks;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.job.Request;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.os.ProcessTree;
import dev.aigenora.kit.report.Console;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Question;
import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.kit.search.ScenarioDecoder;
import dev.aigenora.kit.stored.Records;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.StudiedTarget;
import dev.aigenora.kit.suite.Tally;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.References;
import dev.aigenora.kit.target.Target;
import dev.aigenora.wire.BadInput;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The entry point for Jazzer, ClusterFuzzLite and OSS-Fuzz.
 *
 * <pre>{@code
 * jazzer --cp=CLASS_PATH --target_class=dev.aigenora.kit.fuzz.FuzzTarget --target_args=com.example.MyGame
 * }</pre>
 *
 * <p>Started this way, it throws at the first finding, as those services expect. Waivers and answers come from
 * {@code src/test/aigenora}, or the folder in the system property {@code aigenora.examples}. Under {@code aigenora:fuzz} it saves
 * each finding and goes on.
 */
public final class FuzzTarget {
    /** The system property with which the goal names its job. */
    public static final String JOB = "aigenora.job";

    private static @Nullable Consumer<byte[]> body;

    private FuzzTarget() {}

    /** Takes the name of a class of hooks, which may be left out if the class path registers only one. */
    public static void fuzzerInitialize(String[] args) {
        String file = System.getProperty(JOB);
        if (file == null) {
            body = standalone(args.length == 0 ? "" : args[0]);
            return;
        }
        ProcessTree.dieWithParent();
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        Job job = Records.read(Path.of(file), Job.class);
        Target target = new Sanitized(job.open(job.subject(), job.subject().readSpec()));
        FuzzLane lane = new FuzzLane(job, (Request.Search) job.request(), target, true);
        body = input -> lane.run(input, match -> {});
    }

    /** Plays and judges the matches that the bytes stand for. */
    public static void fuzzerTestOneInput(byte[] input) {
        Objects.requireNonNull(body, "call fuzzerInitialize first").accept(input);
    }

    private static Consumer<byte[]> standalone(String className) {
        List<? extends Class<? extends Hooks>> types = ServiceLoader.load(Hooks.class).stream()
                .map(ServiceLoader.Provider::type)
                .filter(type -> className.isEmpty() || type.getName().equals(className))
                .toList();
        if (types.size() != 1) {
            throw new BadInput(
                    "The class path registers " + types.size() + " such hooks. Name one class with --target_args.");
        }
        Protocol protocol = Protocol.of(types.get(0));
        Table table = new Table(
                JvmTarget.of(protocol),
                References.matching(protocol.spec(), type -> !types.contains(type))
                        .map(JvmTarget::of));
        Settings settings = Settings.of(Settings.SEED)
                .withExamples(
                        Path.of(System.getProperty("aigenora.examples", "src/test/aigenora")),
                        protocol.spec().name());
        StudiedTarget study = StudiedTarget.of(table, new Tally(settings), settings);
        study.judge().onFinding((finding, question) -> {
            if (!settings.waivers().reasons().containsKey(finding.rule())) {
                throw failure(finding, question);
            }
        });
        // Only an input can fail, so the first one answers for the honest matches.
        AtomicBoolean first = new AtomicBoolean(true);
        return input -> {
            if (input.length > 0 && first.getAndSet(false)) {
                study.judgeLessons();
            }
            study.decoder().run(ScenarioDecoder.genes(input), study.judge()::play);
        };
    }

    /** Fuzzers tell findings apart by their stack traces, so the trace is made of what tells them apart here. */
    private static AssertionError failure(Finding finding, Optional<Cause> cause) {
        List<String> lines = cause.map(known -> Console.question(new Question(known.id(), finding), true))
                .orElseGet(() -> Console.finding(finding, true));
        AssertionError error = new AssertionError(String.join("\n", lines) + "\nSave this to replay it:\n"
                + finding.recording().orElseThrow().toText());
        String rule = finding.rule().replace('-', '_');
        error.setStackTrace(Stream.of(
                        "broken",
                        finding.role().orElseThrow().toString(),
                        "kind_" + finding.kind().replaceAll("\\W", "_"))
                .map(part -> new StackTraceElement(rule, part, null, -1))
                .toArray(StackTraceElement[]::new));
        return error;
    }
}
