package dev.aigenora.benchmarks;

import dev.aigenora.kit.goal.Call;
import dev.aigenora.kit.goal.Goals;
import dev.aigenora.kit.goal.Project;
import dev.aigenora.kit.target.JavaHooks;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A way of looking for a fault. Each run takes one core, and its time includes the start of its JVM. */
enum Tool {
    VERIFY,
    FUZZ,
    /** What a Java user would do without the kit. */
    BASELINE;

    /** What the tool found within the time, which does not limit verify. */
    List<Flag> search(Variant variant, JavaHooks hooks, Duration time) {
        Path output = variant.folder().resolve(Json.name(this));
        if (this == BASELINE) {
            return Baseline.search(hooks, output, time).map(found -> new Flag(found, "")).stream()
                    .toList();
        }
        Call call = new Call(this == FUZZ ? "fuzz" : "check", Project.in(variant.folder(), hooks.classPath()), Map.of())
                .with("output", output)
                .with("failFast", this == FUZZ)
                .with("hangSeconds", Baseline.HANG_SECONDS);
        call = this == FUZZ
                ? call.with("seconds", time.toSeconds()).with("jobs", 1)
                : call.with("examples", Files.exists(variant.examplesFolder()) ? variant.examplesFolder() : null);
        Goals.run(call, new QuietHost());
        Fields report = Document.read(output.resolve("report.json"), 64).root();
        return Stream.concat(
                        report.list("rules", Fields.class).stream()
                                .filter(rule -> rule.text("status").equals("failed"))
                                .map(rule -> new Flag(rule.text("id"), "")),
                        report.list("questions", Fields.class).stream()
                                .map(question -> new Flag(question.text("rule"), question.text("id"))))
                .toList();
    }
}
