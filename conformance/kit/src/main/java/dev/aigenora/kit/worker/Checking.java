package dev.aigenora.kit.worker;

import dev.aigenora.kit.job.Culprit;
import dev.aigenora.kit.job.Grading;
import dev.aigenora.kit.job.HangWatchdog;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.job.Reporting;
import dev.aigenora.kit.job.Request;
import dev.aigenora.kit.job.Subject;
import dev.aigenora.kit.job.Tables;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.report.Certificate;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.kit.search.JqwikExplorer;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.target.PythonClient;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;

/** The requests that end in a report. */
final class Checking {
    /** Gives the report, knowing what earlier workers were playing when they went down, and what that has shown. */
    private interface Run {
        Report on(Table table, Settings settings, List<Transcript> culprits, List<Finding> known);
    }

    private Checking() {}

    static Summary verify(Job job, Request.Verify request, Consumer<String> progress) {
        Reporting reporting = Reporting.of(job, request.grading());
        return reporting.publish(reporting.examine(spec -> suite(job, request, spec, progress)));
    }

    static Summary certify(Job job, Request.Certify request, Consumer<String> progress) {
        Reporting reporting = Reporting.of(job, request.suite().grading());
        Subject subject = job.subject();
        Map<String, String> files = new TreeMap<>();
        Report report = reporting.examine(spec -> {
            files.putAll(subject.footprint(job.conditions()).digests());
            Report played = suite(job, request.suite(), spec, progress);
            return !played.isWhole()
                            || files.equals(subject.footprint(job.conditions()).digests())
                    ? played
                    : played.withError("The target's files changed during the run, so it cannot be certified.");
        });
        Summary summary = reporting.publish(report);
        if (report.errors().isEmpty() && report.isWhole()) {
            Certificate.Setting setting = new Certificate.Setting(
                    subject.python().map(PythonClient::version),
                    job.conditions().sandboxes(subject),
                    request.command());
            job.results().of(Certificate.OWNER).write(Certificate.FILE, Certificate.text(report, files, setting));
        }
        return summary;
    }

    static Summary merge(Job job, Request.Merge request) {
        Reporting reporting = Reporting.of(job, request.grading());
        return reporting.publish(reporting.examine(spec -> play(
                job,
                request.grading(),
                spec,
                (table, settings, culprits, known) -> FuzzReport.of(request, table, settings, culprits, known))));
    }

    private static Report suite(Job job, Request.Verify request, Spec spec, Consumer<String> progress) {
        return play(
                job,
                request.grading(),
                spec,
                (table, settings, culprits, known) -> Suite.run(
                        table,
                        settings.withShare(request.share())
                                .withSearch(new JqwikExplorer(), line -> progress.accept(spec.name() + ", " + line)),
                        culprits,
                        known));
    }

    private static Report play(Job job, Grading grading, Spec spec, Run run) {
        Settings settings = grading.settings(spec.name());
        try (Target target = job.open(job.subject(), spec)) {
            Table table = Tables.set(job, grading, target);
            return HangWatchdog.guard(job, table, () -> {
                // The last match of a worker that went down explains that only if it goes unanswered again.
                List<Transcript> again = job.culprits().stream()
                        .map(Culprit::scenario)
                        .map(table::play)
                        .toList();
                boolean unexplained = job.apart() && again.stream().noneMatch(Transcript::wentUnanswered);
                return run.on(table, settings, again, unexplained ? List.of(wornOut(job.culprits())) : List.of());
            });
        }
    }

    private static Finding wornOut(List<Culprit> culprits) {
        String what = culprits.stream()
                .findFirst()
                .map(last -> last.what() + " after " + last.matches() + " matches")
                .orElse("ended their JVM");
        return new Finding(
                Catalogue.RESPONDS.id(),
                Optional.empty(),
                "worn out",
                "The hooks " + what + ", but not again in a new process.",
                "look for state that grows from match to match.",
                Optional.empty());
    }
}
