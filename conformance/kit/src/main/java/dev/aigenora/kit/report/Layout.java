package dev.aigenora.kit.report;

import dev.aigenora.kit.os.CommandLine;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Question;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Text;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where a run's files go, and how the user can come back to them.
 *
 * @param prefix starts the names of this run's findings, so that runs of different goals keep each other's
 * @param replay the replay command, up to the file
 * @param base the folder that the user ran the command in
 */
public record Layout(Path folder, String prefix, String replay, Path base) {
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

    /** The command that plays a saved transcript again. */
    public String replay(Path file) {
        return replay + " " + CommandLine.quote("-Daigenora.replay=" + shown(file));
    }

    /** A path as the user would type it. */
    public String shown(Path path) {
        return (path.startsWith(base) ? base.relativize(path) : path).toString();
    }

    /** Writes every form of a report, in place of those of the run before. */
    public void write(Report report, Grade wanted) {
        clear();
        for (Finding finding : report.findings()) {
            finding.recording().ifPresent(recording -> Disk.write(file(report, finding), recording.toText()));
        }
        for (Question question : report.questions()) {
            question.finding().recording().ifPresent(recording -> Disk.write(file(question), recording.toText()));
        }
        Disk.write(folder.resolve("report.json"), ReportJson.text(report, this));
        Disk.write(folder.resolve("report.html"), Page.of(report, this));
        Disk.write(folder.resolve("TEST-aigenora.xml"), JUnitXml.text(report, this, wanted));
        Disk.write(folder.resolve("badge.svg"), Badge.svg(report.grade()));
    }

    /** Removes the files of the run before, and nothing else, so that no stale verdict outlives a new run. */
    public void clear() {
        Stream.of("report.json", "report.html", "TEST-aigenora.xml", "badge.svg", Certificate.FILE)
                .map(folder::resolve)
                .forEach(Disk::delete);
        for (Path file : Disk.files(folder.resolve("findings"), null)) {
            if (Disk.name(file).startsWith(prefix + "question-")
                    || Catalogue.RULES.stream()
                            .anyMatch(rule ->
                                    Disk.name(file).matches(Pattern.quote(prefix + rule.id()) + "(\\.\\d+)?\\.json"))) {
                Disk.delete(file);
            }
        }
    }
}
