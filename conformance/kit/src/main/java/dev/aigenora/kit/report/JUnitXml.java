package dev.aigenora.kit.report;

import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Question;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.result.RuleResult;
import dev.aigenora.wire.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A report in the XML that CI servers read: a test case for each rule. */
final class JUnitXml {
    private JUnitXml() {}

    static String text(Report report, Layout layout, Grade wanted) {
        // A question fails the test if it fails the build, and is otherwise a skipped one.
        Predicate<RuleResult> fails = result -> result.status() == RuleResult.Status.FAILED
                || (result.status() == RuleResult.Status.UNDECIDED && wanted == Grade.HARDENED);
        long failed = report.rules().stream().filter(fails).count();
        long passed = report.rules().stream()
                .filter(result -> result.status() == RuleResult.Status.PASSED)
                .count();
        String suite = "aigenora." + report.name()
                + (layout.implementation().isEmpty() ? "" : " (" + layout.implementation() + ")");
        Markup xml = new Markup()
                .add(
                        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\" time=\"{}\">\n",
                        suite,
                        report.rules().size() + report.errors().size(),
                        failed,
                        report.errors().size(),
                        report.rules().size() - failed - passed,
                        report.seconds());
        for (RuleResult result : report.rules()) {
            xml.add(
                    "  <testcase classname=\"{}\" name=\"{}\" time=\"0\">",
                    suite,
                    result.rule().id());
            List<String> lines = new ArrayList<>();
            for (Finding finding : result.findings()) {
                lines.addAll(Console.finding(finding, true));
                finding.recording()
                        .ifPresent(recording -> lines.add("  Replay: " + layout.replay(layout.file(report, finding))));
            }
            for (Question question : result.questions()) {
                lines.addAll(Console.question(question, true));
                lines.add("  Replay: " + layout.replay(layout.file(question)));
            }
            if (fails.test(result)) {
                Finding first = result.isBroken()
                        ? result.findings().get(0)
                        : result.questions().get(0).finding();
                xml.add(
                        "<failure type=\"{}\" message=\"{}\">{}</failure>",
                        result.isBroken() ? result.rule().id() : result.status(),
                        Text.clip(first.summary(), 500),
                        String.join("\n", lines));
            } else if (result.status() != RuleResult.Status.PASSED) {
                xml.add(
                        "<skipped message=\"{}\">{}</skipped>",
                        result.status() + (result.waiver().isEmpty() ? "" : ": " + result.waiver()),
                        String.join("\n", lines));
            }
            xml.add("</testcase>\n");
        }
        report.errors()
                .forEach(error -> xml.add(
                        "  <testcase classname=\"{}\" name=\"set-up {}\" time=\"0\"><error type=\"set-up\" message=\"{}\"/></testcase>\n",
                        suite,
                        report.errors().indexOf(error) + 1,
                        error));
        return xml.add("</testsuite>\n").toString();
    }
}
