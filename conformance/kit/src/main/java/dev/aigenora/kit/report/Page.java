package dev.aigenora.kit.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.kit.result.Coverage;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Question;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.result.Row;
import dev.aigenora.kit.result.RuleResult;
import dev.aigenora.wire.Role;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A report as one HTML page that needs nothing else. */
final class Page {
    private static final int DIAGRAM_ROWS = 40;

    private Page() {}

    /** The start of a page. Its policy forbids scripts and requests, whatever a target's text might contain. */
    static Markup head(String title) {
        try (InputStream css = Objects.requireNonNull(Page.class.getResourceAsStream("report.css"))) {
            return new Markup()
                    .add("""
                    <!doctype html>
                    <html lang="en"><head><meta charset="utf-8">
                    <meta name="viewport" content="width=device-width, initial-scale=1">
                    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
                    <title>{}</title><style>
                    """, title)
                    .add(new String(css.readAllBytes(), UTF_8))
                    .add("</style></head><body><main>\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String of(Report report, Layout layout) {
        Markup page = head(report.name() + ": " + report.grade());
        page.add("<h1>{} <span class=\"grade {}\">{}</span></h1>\n", report.name(), report.grade(), report.grade());
        page.add(
                "<p class=\"dim\">{} matches in {} s, seed {}<br>Protocol id <code>{}</code></p>\n",
                report.matches(),
                report.seconds(),
                report.seed(),
                report.protocolId().isEmpty() ? "unknown" : report.protocolId());
        list(page, "Errors", report.errors());
        if (!report.findings().isEmpty()) {
            page.add("<h2>Failures</h2>\n");
            // What the author can mend comes first.
            report.findings().stream()
                    .sorted(Comparator.comparing(Finding::isInherited))
                    .forEach(finding -> finding(page, report, finding, layout));
        }
        if (!report.questions().isEmpty()) {
            page.add("<h2>Questions</h2>\n");
            report.questions().forEach(question -> question(page, report, question, layout));
        }
        rules(page, report);
        list(
                page,
                "Answers",
                report.answers().stream()
                        .map(answer ->
                                answer.id() + " is " + (answer.isLegal() ? "legal: " : "illegal: ") + answer.reason())
                        .toList());
        list(page, "Left out", report.gaps());
        list(page, "Advice", report.advice());
        coverage(page, report.coverage());
        return page.add("</main></body></html>\n").toString();
    }

    private static void finding(Markup page, Report report, Finding finding, Layout layout) {
        Path file = layout.file(report, finding);
        String waiver = report.rule(finding.rule()).waiver();
        page.add(
                "<section class=\"finding\" id=\"{}\"><h3>{}</h3><p class=\"lines\">{}</p>\n",
                anchor(report, finding),
                Console.heading(finding),
                finding.summary());
        if (!waiver.isEmpty()) {
            page.add("<p><b>Waived:</b> {}</p>", waiver);
        }
        finding.recording().ifPresent(recording -> diagram(page, recording.wire()));
        page.add("<p class=\"lines\"><b>Fix:</b> {}</p>\n", finding.fix());
        finding.recording().ifPresent(recording -> page.add("<pre>{}</pre>\n", layout.replay(file)));
        page.add("</section>\n");
    }

    private static void question(Markup page, Report report, Question question, Layout layout) {
        Finding finding = question.finding();
        String waiver = report.rule(finding.rule()).waiver();
        page.add(
                "<section class=\"finding\"><h3 class=\"undecided\">{}</h3><p class=\"lines\">{}</p>\n",
                Console.heading(question),
                finding.summary());
        page.add(waiver.isEmpty() ? "{}" : "<p><b>Waived:</b> {}</p>", waiver);
        finding.recording().ifPresent(recording -> diagram(page, recording.wire()));
        page.add("<p class=\"lines\">If the rules forbid this: {}</p>\n", finding.fix());
        page.add("<p>{}</p><pre>{}</pre>\n", Console.IF_LEGAL, question.answerLine());
        page.add("<p>Replay:</p><pre>{}</pre></section>\n", layout.replay(layout.file(question)));
    }

    private static String anchor(Report report, Finding finding) {
        return finding.rule() + "-" + report.rule(finding.rule()).findings().indexOf(finding);
    }

    private static void diagram(Markup page, List<Row> rows) {
        page.add("<div class=\"lanes\"><b>host</b><b>guest</b></div><ol class=\"wire\">\n");
        int hidden = rows.size() - DIAGRAM_ROWS;
        int firstAltered = IntStream.range(0, rows.size())
                .filter(i -> rows.get(i).altered())
                .findFirst()
                .orElse(-1);
        int number = 0;
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            number += row.isFrame() ? 1 : 0;
            if (i == 2 && hidden > 2) {
                page.add("<li class=\"gap\">earlier frames are in the transcript</li>\n");
            }
            if (i >= 2 && i < hidden && i != firstAltered) {
                continue;
            }
            page.add(
                    "<li class=\"{} {}{}\">",
                    row.isFrame() ? "frame" : "event",
                    row.side(),
                    row.altered() ? " altered" : "");
            page.add(
                    "<span class=\"dim\">{}</span> <b>{}</b> <code>{}</code>",
                    row.isFrame() ? number : "",
                    row.isFrame() ? row.action() : row.side(),
                    row.brief());
            page.add(row.note().isEmpty() ? "{}</li>\n" : " <em>{}</em></li>\n", row.note());
        }
        page.add("</ol>\n");
    }

    private static void rules(Markup page, Report report) {
        page.add(
                "<h2>Rules</h2>\n<table><tr><th>Rule<th>Status<th class=\"n\">Host cases<th class=\"n\">Guest cases\n");
        for (RuleResult result : report.rules()) {
            page.add(
                    "<tr><td><code>{}</code> <span class=\"dim\">{}</span><br><small class=\"dim\">{}</small><td class=\"{}\">{}",
                    result.rule().id(),
                    result.rule().level(),
                    result.rule().statement(),
                    result.status(),
                    result.status().toString().replace('-', ' '));
            for (Role role : Role.values()) {
                Optional<Finding> finding = result.findings().stream()
                        .filter(found -> found.role().orElse(role) == role)
                        .findFirst();
                if (finding.isPresent()) {
                    page.add(
                            "<td class=\"n\"><a class=\"failed\" href=\"#{}\">fails</a>",
                            anchor(report, finding.get()));
                } else if (result.questions().stream()
                        .anyMatch(question -> question.finding().role().equals(Optional.of(role)))) {
                    page.add("<td class=\"n undecided\">question");
                } else {
                    page.add("<td class=\"n\">{}", result.cases(role) == 0 ? "-" : result.cases(role));
                }
            }
            page.add("\n");
        }
        page.add("</table>\n");
    }

    private static void coverage(Markup page, Coverage coverage) {
        list(page, "Exhaustive", coverage.exhaustive());
        list(page, "Never reached", coverage.unreached());
        if (!coverage.checked().isEmpty()) {
            page.add(
                    "<h2>Fields that each side checks</h2>\n<p class=\"dim\">A field counts as checked if the side ever refused"
                            + " another valid value there. A free move is rightly unchecked.</p>\n<table><tr><th>Side<th>Checked<th>Never refused\n");
            for (Role role : Role.values()) {
                page.add(
                        "<tr><td>{}<td><code>{}</code><td><code>{}</code>\n",
                        role,
                        fields(coverage, role, true),
                        fields(coverage, role, false));
            }
            page.add("</table>\n");
        }
    }

    private static String fields(Coverage coverage, Role role, boolean checked) {
        String prefix = role + ": ";
        return coverage.checked().entrySet().stream()
                .filter(entry -> entry.getValue() == checked && entry.getKey().startsWith(prefix))
                .map(entry -> entry.getKey().substring(prefix.length()))
                .collect(Collectors.joining(", "));
    }

    private static void list(Markup page, String title, List<String> items) {
        if (!items.isEmpty()) {
            page.add("<h2>{}</h2>\n<ul>", title);
            items.forEach(item -> page.add("<li class=\"lines\">{}</li>\n", item));
            page.add("</ul>\n");
        }
    }
}
