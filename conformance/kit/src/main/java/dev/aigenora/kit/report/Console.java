package dev.aigenora.kit.report;

import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Question;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.result.Row;
import dev.aigenora.kit.result.RuleResult;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** A report as terminal lines. */
public final class Console {
    static final String IF_LEGAL =
            "If they allow it: let the sender choose it too, or add this, with a reason, to the \"answers\" of answers.json:";

    private static final int SHOWN_ROWS = 14;
    private static final int FULL_FINDINGS = 6;
    private static final int SUMMARY_LINES = 50;

    private Console() {}

    /** The failures, then the remarks, then the verdict. */
    public static List<String> lines(Report report, Layout layout) {
        List<String> lines = new ArrayList<>();
        int full = 0;
        for (RuleResult result : report.rules()) {
            for (Finding finding : result.findings()) {
                if (finding.isInherited()) {
                    continue;
                } else if (result.status() == RuleResult.Status.WAIVED) {
                    lines.add(finding.rule() + " WAIVED (" + result.waiver() + "): "
                            + finding.summary().lines().findFirst().orElse(""));
                    continue;
                }
                boolean whole = finding.equals(result.findings().get(0)) && full++ < FULL_FINDINGS;
                lines.addAll(finding(finding, whole));
                finding.recording()
                        .ifPresent(recording -> lines.add("  Replay: " + layout.replay(layout.file(report, finding))));
                lines.add("");
            }
        }
        for (RuleResult result : report.rules()) {
            for (Question question : result.questions()) {
                if (result.status() == RuleResult.Status.WAIVED) {
                    lines.add(result.rule().id() + " WAIVED (" + result.waiver() + "): "
                            + question.finding().summary());
                } else {
                    lines.addAll(question(question, full++ < FULL_FINDINGS));
                    lines.addAll(List.of("  Replay: " + layout.replay(layout.file(question)), ""));
                }
            }
        }
        List<Finding> inherited =
                report.findings().stream().filter(Finding::isInherited).toList();
        if (!inherited.isEmpty()) {
            lines.add("Inherited from the Python client's engine, where no hook can prevent it:");
            inherited.forEach(finding -> lines.add("  " + finding.rule() + ": "
                    + finding.summary().lines().findFirst().orElse("")));
        }
        report.errors().forEach(error -> lines.addAll(error.lines().toList()));
        report.gaps().forEach(gap -> lines.add("Left out: " + gap));
        report.advice().forEach(advice -> lines.add("Advice: " + advice));
        List<String> unreached = report.coverage().unreachedMessages();
        if (!unreached.isEmpty()) {
            lines.add(
                    "Never sent in honest play, and so barely tested: " + Text.clip(String.join(", ", unreached), 400));
        }
        report.coverage()
                .exhaustive()
                .forEach(bound -> lines.add((bound.startsWith("all ") ? "Exhaustive: " : "Searched: ") + bound));
        lines.add("Protocol id: " + (report.protocolId().isEmpty() ? "unknown" : report.protocolId()));
        lines.add("Report: " + layout.shown(layout.folder().resolve(layout.page())));
        lines.add(verdict(report));
        return lines.stream().map(Text::printable).toList();
    }

    /** One line with the grade and the figures. */
    public static String verdict(Report report) {
        Map<RuleResult.Status, Integer> counts = new EnumMap<>(RuleResult.Status.class);
        report.rules().forEach(result -> counts.merge(result.status(), 1, Integer::sum));
        StringJoiner rules = new StringJoiner(", ");
        counts.forEach(
                (status, count) -> rules.add(count + " " + status.toString().replace('-', ' ')));
        if (report.partial()
                && report.matches() == 0
                && report.errors().isEmpty()
                && report.findings().isEmpty()) {
            return report.name() + ": the spec is sound (" + counts.get(RuleResult.Status.PASSED)
                    + " rules passed; no match was played)";
        }
        return report.name() + ": " + headline(report) + " (rules: " + rules + "; " + report.matches() + " matches in "
                + report.seconds() + " s, seed " + report.seed() + ")";
    }

    /** A finding, with or without its frames and its longer hints. The lines are safe to print. */
    public static List<String> finding(Finding finding, boolean whole) {
        List<String> lines = new ArrayList<>(List.of(heading(finding)));
        List<String> summary = finding.summary().lines().toList();
        summary.stream().limit(SUMMARY_LINES).forEach(line -> lines.add("  " + line));
        if (summary.size() > SUMMARY_LINES) {
            lines.add("  and " + (summary.size() - SUMMARY_LINES) + " more, which the report lists");
        }
        if (whole) {
            finding.recording().ifPresent(recording -> lines.addAll(rows(recording.wire(), SHOWN_ROWS)));
        }
        ("Fix: " + finding.fix()).lines().limit(whole ? SUMMARY_LINES : 1).forEach(line -> lines.add("  " + line));
        return lines.stream().map(Text::printable).toList();
    }

    /** A question, with or without its frames. The lines are safe to print. */
    public static List<String> question(Question question, boolean whole) {
        Finding finding = question.finding();
        List<String> lines = new ArrayList<>(List.of(heading(question), "  " + finding.summary()));
        if (whole) {
            finding.recording().ifPresent(recording -> lines.addAll(rows(recording.wire(), SHOWN_ROWS)));
        }
        lines.add("  If the rules forbid this: "
                + finding.fix().lines().findFirst().orElse(""));
        lines.add("  " + IF_LEGAL);
        lines.add("    " + question.answerLine());
        return lines.stream().map(Text::printable).toList();
    }

    static String heading(Question question) {
        return heading(question.finding(), " UNDECIDED") + ": " + question.id();
    }

    static String heading(Finding finding) {
        return heading(finding, finding.isInherited() ? " INHERITED" : " FAILED");
    }

    private static String heading(Finding finding, String status) {
        Fields options = finding.recording().map(Recording::options).orElse(Fields.EMPTY);
        return finding.rule()
                + status
                + finding.role()
                        .map(role -> " (" + role + (options.size() == 0 ? "" : ", " + Text.pairs(options)) + ")")
                        .orElse("");
    }

    /** Numbered rows. Beyond the limit, only the handshake, the altered frames and the end are shown. */
    public static List<String> rows(List<Row> rows, int limit) {
        int width = rows.stream().mapToInt(row -> row.action().length()).max().orElse(0);
        List<String> lines = new ArrayList<>();
        int number = 0;
        int altered = 0;
        boolean skipping = false;
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            number += row.isFrame() ? 1 : 0;
            boolean shown =
                    rows.size() <= limit || i < 2 || i >= rows.size() - (limit - 6) || (row.altered() && altered++ < 3);
            if (shown) {
                String what = row.isFrame()
                        ? pad(Integer.toString(number), -3) + "  " + row.side() + " -> "
                                + row.side().peer() + "  " + pad(row.action(), width) + "  "
                        : "     the " + row.side() + " ";
                lines.add(((row.altered() ? "  *" : "   ")
                                + what
                                + row.brief()
                                + (row.note().isEmpty() ? "" : "   " + Text.printable(row.note())))
                        .stripTrailing());
            } else if (!skipping) {
                lines.add("        ...");
            }
            skipping = !shown;
        }
        return lines;
    }

    /** Pads on the right, or for a negative width on the left. */
    static String pad(String text, int width) {
        String fill = " ".repeat(Math.max(0, Math.abs(width) - text.length()));
        return width < 0 ? fill + text : text + fill;
    }

    /** The grade, or for a clean run of only some rules what it found, since such a run has none to give. */
    static String headline(Report report) {
        boolean clean = report.partial()
                && report.grade() == Grade.INCOMPLETE
                && report.errors().isEmpty();
        return !clean
                ? report.grade().toString()
                : !report.findings().isEmpty() || !report.questions().isEmpty()
                        ? "not graded"
                        : report.matches() == 0 ? "sound" : "no fault found";
    }
}
