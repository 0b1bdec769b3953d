package dev.aigenora.kit;

import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Hooks;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.report.Console;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.result.RuleResult;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.kit.rules.Rule;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.References;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;

/**
 * Runs the suite inside a JUnit 5 test, as a tree of rules.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicNode> conformance() {
 *     return Conformance.tests(MyGame.class);
 * }
 * }</pre>
 *
 * <p>The hooks run in the test's own JVM, so breakpoints work, and a hook that hangs or exits takes the test with it.
 * Examples, waivers and answers come from {@code src/test/aigenora}. The goals also judge the two rules that need
 * other processes.
 */
public final class Conformance {

    private Conformance() {}

    /** A container for each family of rules, with a test for each rule. The first test to run plays the matches. */
    public static Stream<DynamicNode> tests(Class<? extends Hooks> hooks) {
        AtomicReference<@Nullable Report> shared = new AtomicReference<>();
        Map<String, List<DynamicTest>> families = new LinkedHashMap<>();
        for (Rule<?> rule : Catalogue.RULES) {
            families.computeIfAbsent(rule.id().substring(0, rule.id().indexOf('.')), family -> new ArrayList<>())
                    .add(DynamicTest.dynamicTest(rule.id(), () -> check(report(hooks, shared), rule)));
        }
        return families.entrySet().stream()
                .map(family -> DynamicContainer.dynamicContainer(family.getKey(), family.getValue()));
    }

    private static synchronized Report report(Class<? extends Hooks> hooks, AtomicReference<@Nullable Report> shared) {
        Report report = shared.get();
        if (report == null) {
            Protocol protocol = Protocol.of(hooks);
            Table table = new Table(
                    JvmTarget.of(protocol),
                    References.matching(protocol.spec(), type -> !type.equals(hooks))
                            .map(JvmTarget::of));
            // Time spent at a breakpoint must not cut the run short.
            Settings settings =
                    Settings.of(Long.getLong("aigenora.seed", Settings.SEED)).withSize(0, Duration.ofDays(1));
            report = Suite.run(
                    table,
                    settings.withExamples(
                            Path.of("src/test/aigenora"), protocol.spec().name()));
            shared.set(report);
        }
        return report;
    }

    private static void check(Report report, Rule<?> rule) {
        RuleResult result = report.rule(rule.id());
        if (result.status() == RuleResult.Status.FAILED || result.status() == RuleResult.Status.UNDECIDED) {
            throw new AssertionError(Stream.concat(
                            result.findings().stream().map(finding -> Console.finding(finding, true)),
                            result.questions().stream().map(question -> Console.question(question, true)))
                    .flatMap(List::stream)
                    .collect(Collectors.joining("\n")));
        }
        Assumptions.assumeTrue(result.status() == RuleResult.Status.PASSED, result.status() + " " + result.waiver());
    }
}
