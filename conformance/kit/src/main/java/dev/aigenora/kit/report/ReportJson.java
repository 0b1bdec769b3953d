package dev.aigenora.kit.report;

import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.result.Answers;
import dev.aigenora.kit.result.Coverage;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Question;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.result.RuleResult;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import java.nio.file.Path;
import java.util.List;

/** {@code report.json}. */
final class ReportJson {
    private ReportJson() {}

    static String text(Report report, Layout layout) {
        Coverage coverage = report.coverage();
        Fields json = Fields.EMPTY
                .with("format", 1)
                .with("protocol", report.name())
                .with("protocol_id", report.protocolId().isEmpty() ? Json.NULL : report.protocolId())
                .with("grade", report.grade())
                .with("seed", report.seed())
                .with("matches", report.matches())
                .with("seconds", report.seconds())
                .with(
                        "rules",
                        report.rules().stream()
                                .map(result -> rule(report, result, layout))
                                .toList())
                .with(
                        "questions",
                        report.questions().stream()
                                .map(question -> question(report, question, layout))
                                .toList())
                .with(
                        "answers",
                        report.answers().stream().map(Answers.Answer::toJson).toList())
                .with(
                        "coverage",
                        Fields.EMPTY
                                .with("exhaustive", coverage.exhaustive())
                                .with("unreached", coverage.unreached())
                                .with("checked", coverage.checked()))
                .with("left_out", report.gaps())
                .with("advice", report.advice())
                .with("errors", report.errors());
        return Json.pretty(json, 3);
    }

    private static Fields rule(Report report, RuleResult result, Layout layout) {
        Fields json = Fields.EMPTY
                .with("id", result.rule().id())
                .with("level", result.rule().level())
                .with("status", result.status().toString())
                .with("cases", result.cases())
                .with("host_cases", result.hostCases())
                .with("guest_cases", result.guestCases());
        json = result.waiver().isEmpty() ? json : json.with("waiver", result.waiver());
        for (boolean inherited : List.of(false, true)) {
            List<Fields> findings = result.findings().stream()
                    .filter(finding -> finding.isInherited() == inherited)
                    .map(finding -> finding(report, finding, layout))
                    .toList();
            json = findings.isEmpty() ? json : json.with(inherited ? "inherited" : "findings", findings);
        }
        return json;
    }

    private static Fields finding(Report report, Finding finding, Layout layout) {
        Fields json = Fields.EMPTY.with("summary", finding.summary()).with("fix", finding.fix());
        json = finding.role().isPresent() ? json.with("role", finding.role().get()) : json;
        Path file = layout.file(report, finding);
        return finding.recording().isEmpty()
                ? json
                : json.with("transcript", "findings/" + Disk.name(file)).with("replay", layout.replay(file));
    }

    private static Fields question(Report report, Question question, Layout layout) {
        Finding finding = question.finding();
        return Fields.EMPTY
                .with("id", question.id())
                .with("rule", finding.rule())
                .with("role", finding.role().orElseThrow())
                .with("summary", finding.summary())
                .with("waived", !report.rule(finding.rule()).waiver().isEmpty())
                .with("answer_line", question.answerLine())
                .with("transcript", "findings/" + Disk.name(layout.file(question)))
                .with("replay", layout.replay(layout.file(question)));
    }
}
