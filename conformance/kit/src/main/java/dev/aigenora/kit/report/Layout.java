package dev.aigenora.kit.report;

import dev.aigenora.kit.os.CommandLine;
import dev.aigenora.kit.os.Output;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Question;
import dev.aigenora.kit.result.Report;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Text;
import java.nio.file.Path;
import java.util.List;

/**
 * Where a run's files go, and how the user can come back to them.
 *
 * @param prefix starts the names of the files of a goal that gives no grade, so that it leaves the graded ones alone
 * @param replay the replay command, up to the file
 * @param base the folder that the user ran the command in
 * @param implementation tells this target from others of the same protocol
 */
public record Layout(Path folder, String prefix, String replay, Path base, String implementation) {
    private static final String JSON = "report.json";

    /** The file of a finding. A rule's first has the rule's plain name. */
    public Path file(Report report, Finding finding) {
        int nth = report.rule(finding.rule()).findings().indexOf(finding) + 1;
        return folder.resolve("findings").resolve(prefix + finding.rule() + (nth == 1 ? "" : "." + nth) + ".json");
    }

    /** The file of a question. */
    public Path file(Question question) {
        String name = Text.clip(question.id().replaceAll("[^A-Za-z0-9_.]+", "-"), 80);
        String digest = Commitment.sha256(question.id()).substring(0, 4);
        return folder.resolve("findings").resolve(prefix + "question-" + name + "-" + digest + ".json");
    }

    /** The name of the page for people. */
    public String page() {
        return prefix + "report.html";
    }

    /** The name of a batch's page. */
    public String index() {
        return prefix + "index.html";
    }

    /** The files that every run writes. */
    public List<String> names() {
        String xml = "TEST-" + prefix + "aigenora.xml";
        return prefix.isEmpty() ? List.of(JSON, page(), xml, "badge.svg") : List.of(prefix + JSON, page(), xml);
    }

    /** The command that plays a saved transcript again. */
    public String replay(Path file) {
        return replay + " " + CommandLine.quote("-Daigenora.replay=" + shown(file));
    }

    /** A path as the user would type it. */
    public String shown(Path path) {
        return (path.startsWith(base) ? base.relativize(path) : path).toString();
    }

    /** Writes every form of a report, in place of those of the run before; or, if one cannot be written, none. */
    public void write(Report report, Grade wanted, Output output) {
        output.clear();
        try {
            report.findings().forEach(finding -> write(finding, file(report, finding), output));
            report.questions().forEach(question -> write(question.finding(), file(question), output));
            String json = ReportJson.text(report, this);
            List<String> texts = List.of(
                    json, Page.of(report, this), JUnitXml.text(report, this, wanted), Badge.svg(report.grade()));
            for (int i = 0; i < names().size(); i++) {
                output.write(names().get(i), texts.get(i));
            }
            if (!output.has(JSON)) {
                output.write(JSON, json);
            }
        } catch (BadInput e) {
            output.clear();
            throw e;
        }
    }

    private void write(Finding finding, Path file, Output output) {
        finding.recording()
                .ifPresent(recording -> output.write(folder.relativize(file).toString(), recording.toText()));
    }
}
