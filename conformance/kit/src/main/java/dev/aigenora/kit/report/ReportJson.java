package dev.aigenora.kit.report;

import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.result.Answers;
import dev.aigenora.kit.result.Coverage;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Question;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.result.RuleResult;
import dev.aigenora.kit.stored.Records;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Role;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * {@code report.json}.
 *
 * @param protocolId JSON's null if the spec could not be read
 */
record ReportJson(
        int format,
        String protocol,
        Object protocolId,
        Grade grade,
        long seed,
        long matches,
        double seconds,
        List<RuleEntry> rules,
        List<QuestionEntry> questions,
        List<Answers.Answer> answers,
        Coverage coverage,
        List<String> leftOut,
        List<String> advice,
        List<String> errors) {
    record RuleEntry(
            String id,
            String level,
            String status,
            long cases,
            long hostCases,
            long guestCases,
            Optional<String> waiver,
            Optional<List<FindingEntry>> findings,
            Optional<List<FindingEntry>> inherited) {}

    record FindingEntry(
            String summary, String fix, Optional<Role> role, Optional<String> transcript, Optional<String> replay) {}

    record QuestionEntry(
            String id,
            String rule,
            Role role,
            String summary,
            boolean waived,
            String answerLine,
            String transcript,
            String replay) {}

    static String text(Report report, Layout layout) {
        ReportJson json = new ReportJson(
                1,
                report.name(),
                report.protocolId().isEmpty() ? Json.NULL : report.protocolId(),
                report.grade(),
                report.seed(),
                report.matches(),
                report.seconds(),
                report.rules().stream()
                        .map(result -> rule(report, result, layout))
                        .toList(),
                report.questions().stream()
                        .map(question -> question(report, question, layout))
                        .toList(),
                report.answers(),
                report.coverage(),
                report.gaps(),
                report.advice(),
                report.errors());
        return Json.pretty(Records.write(json), 3);
    }

    private static RuleEntry rule(Report report, RuleResult result, Layout layout) {
        Map<Boolean, List<FindingEntry>> byInherited = result.findings().stream()
                .collect(Collectors.groupingBy(
                        Finding::isInherited,
                        Collectors.mapping(finding -> finding(report, finding, layout), Collectors.toList())));
        return new RuleEntry(
                result.rule().id(),
                result.rule().level(),
                result.status().toString(),
                result.cases(),
                result.hostCases(),
                result.guestCases(),
                Optional.of(result.waiver()).filter(reason -> !reason.isEmpty()),
                Optional.ofNullable(byInherited.get(false)),
                Optional.ofNullable(byInherited.get(true)));
    }

    private static FindingEntry finding(Report report, Finding finding, Layout layout) {
        Optional<Path> file = finding.recording().map(recording -> layout.file(report, finding));
        return new FindingEntry(
                finding.summary(), finding.fix(), finding.role(), file.map(ReportJson::link), file.map(layout::replay));
    }

    private static QuestionEntry question(Report report, Question question, Layout layout) {
        Finding finding = question.finding();
        Path file = layout.file(question);
        return new QuestionEntry(
                question.id(),
                finding.rule(),
                finding.role().orElseThrow(),
                finding.summary(),
                !report.rule(finding.rule()).waiver().isEmpty(),
                question.answerLine(),
                link(file),
                layout.replay(file));
    }

    private static String link(Path file) {
        return "findings/" + Disk.name(file);
    }
}
