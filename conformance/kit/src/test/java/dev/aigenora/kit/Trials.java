package dev.aigenora.kit;

import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.report.Console;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.References;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Document;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;

/** Short runs of the suite, which no clock can cut. */
public final class Trials {
    private Trials() {}

    public static Settings settings(String... rules) {
        return Settings.of(1).withSize(1, Duration.ofMinutes(10)).withRules(List.of(rules));
    }

    /** The resource NAME.spec.json. */
    public static Spec spec(String name) {
        try (InputStream in = Trials.class.getResourceAsStream(name + ".spec.json")) {
            return new Spec(Document.read(name, in, 1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Table table(Target target) {
        return new Table(
                target, References.matching(target.spec(), type -> true).map(JvmTarget::of));
    }

    public static Report run(Target target, String... rules) {
        return Suite.run(table(target), settings(rules));
    }

    public static String describe(Report report) {
        return report.findings().stream()
                        .flatMap(finding -> Console.finding(finding, true).stream())
                        .collect(Collectors.joining("\n"))
                + report.questions().stream()
                        .flatMap(question -> Console.question(question, true).stream())
                        .collect(Collectors.joining("\n"))
                + report.gaps();
    }
}
