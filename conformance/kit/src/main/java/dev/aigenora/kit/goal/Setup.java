package dev.aigenora.kit.goal;

import dev.aigenora.kit.job.Conditions;
import dev.aigenora.kit.job.Grading;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.job.Request;
import dev.aigenora.kit.job.Subject;
import dev.aigenora.kit.os.CommandLine;
import dev.aigenora.kit.os.Output;
import dev.aigenora.kit.report.Layout;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.kit.suite.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the settings that several goals share. */
record Setup(Call call) {
    private static final long HANG_SECONDS = 10;

    /** The settings that choose a target, and so go into the command that replays a finding. */
    private static final List<String> REPEATED = List.of(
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
            "jvmArgs");

    Path output() {
        return call.path("output").orElse(call.project().usualOutput());
    }

    /** A goal's files in the output folder, or in a folder inside it. */
    Output results(Path folder, String owner) {
        return new Output(folder, owner, call.project().usualOutput());
    }

    long seed() {
        return call.number("seed", Long.MIN_VALUE, Long.MAX_VALUE).orElse(Settings.SEED);
    }

    Conditions conditions() {
        return new Conditions(
                output(),
                call.project().jvm(),
                CommandLine.split(call.text("jvmArgs").orElse("")),
                call.list("env"),
                !call.word("sandbox", "bubblewrap", "none").equals(Optional.of("none")),
                call.text("expose").stream()
                        .flatMap(paths -> Stream.of(paths.split(",")))
                        .flatMap(path -> call.with("expose", path.strip()).existing("expose").stream())
                        .toList(),
                false,
                call.seconds("hangSeconds").orElse(HANG_SECONDS));
    }

    /** The project's own examples, for a goal that is about its own protocols. */
    Optional<Path> usualExamples() {
        return call.project().classPath().isEmpty()
                ? Optional.empty()
                : Optional.of(call.project().base().resolve("src/test/aigenora"));
    }

    /** The same, unless another protocol is named. */
    Optional<Path> ownExamples() {
        return usualExamples().filter(folder -> call.text("protocol").isEmpty());
    }

    Grading grading(Grade usual, Optional<Path> usualExamples, Subjects.Use use) {
        Catalogue.select(call.list("rules"));
        return new Grading(
                call.word("grade", "hardened", "conformant")
                        .map(word -> Grade.valueOf(word.toUpperCase(Locale.ROOT)))
                        .orElse(usual),
                seed(),
                call.list("rules"),
                call.flag("failFast"),
                call.number("matches", 1, Long.MAX_VALUE).orElse(1L),
                call.seconds("seconds").orElse(Settings.LIMIT.toSeconds()),
                call.text("reference")
                        .filter(name -> !name.equals("none"))
                        .map(name -> Subjects.named(call, "reference", use)),
                call.text("reference").isEmpty(),
                call.existing("examples").or(() -> usualExamples),
                List.of(),
                call.path("answers"),
                call.path("waivers"),
                call.list("protocolId"));
    }

    /** Where files go, and the command that replays them. */
    Layout layout(Path folder, String prefix, String implementation) {
        StringBuilder replay = new StringBuilder("mvn " + call.project().plugin() + ":replay");
        for (String key : REPEATED) {
            call.text(key)
                    .ifPresent(
                            value -> replay.append(' ').append(CommandLine.quote("-Daigenora." + key + "=" + value)));
        }
        call.project().module().ifPresent(module -> replay.append(" -f ").append(CommandLine.quote(module.toString())));
        return new Layout(folder, prefix, replay.toString(), call.project().base(), implementation);
    }

    /** The job of a goal that is about one protocol, and gives no grade. */
    Job job(Subject subject, Conditions conditions, Path folder, Request request) {
        return Job.of(subject, conditions, layout(folder, "", ""), results(folder, call.goal()), request);
    }
}
