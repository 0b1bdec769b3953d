package dev.aigenora.kit.worker;

import dev.aigenora.kit.fuzz.WireFuzzer;
import dev.aigenora.kit.job.HangWatchdog;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.job.Subject;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.report.Certificate;
import dev.aigenora.kit.report.Layout;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.kit.rules.Rule;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.search.JqwikExplorer;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.suite.Tally;
import dev.aigenora.kit.target.PythonClient;
import dev.aigenora.kit.target.PythonHints;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Problem;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The goals that end in a report: lint, verify, check, certify and fuzz. */
public final class Checking {
    private Checking() {}

    /** Does the job and writes its files, whatever the verdict. Only {@code lint} runs no code of the protocol. */
    public static Summary run(Job job, Consumer<String> progress) {
        Subject subject = job.subject();
        Spec spec;
        try {
            spec = subject.readSpec();
        } catch (BadInput unreadable) {
            Tally tally = new Tally(Settings.of(job.seed()));
            Rule rule = Catalogue.rule("spec.well-formed");
            tally.add(new Finding(
                    rule.id(), Optional.empty(), "", unreadable.getMessage(), rule.fix(), Optional.empty()));
            return publish(job, tally.unplayed(subject.label(), "", ""));
        }
        Report report;
        Map<String, String> files;
        try {
            files = job.is("certify") ? subject.footprint(job).digests() : Map.of();
            report = pinned(job, examine(job, subject, spec, progress));
            if (subject.python() != null && subject.spec() != null) {
                report = report.withAdvice(
                        PythonHints.advice(subject.spec().resolveSibling("hooks.py"), spec.mode(), subject.python()));
            }
            if (job.is("certify") && !files.equals(subject.footprint(job).digests()) && report.isWhole()) {
                report = report.withError("The target's files changed during the run, so it cannot be certified.");
            }
        } catch (BadInput e) {
            return failed(job, e.getMessage());
        }
        Summary summary = publish(job, report);
        if (job.is("certify") && report.errors().isEmpty() && report.isWhole()) {
            job.results().of("certify").write(Certificate.FILE, Certificate.text(report, files, setting(job, subject)));
        }
        return summary;
    }

    /** Writes the report of a run that could not take place. */
    public static Summary failed(Job job, String error) {
        Tally tally = new Tally(Settings.of(job.seed()));
        Spec spec = job.subject().readSpec();
        tally.lint(spec);
        return publish(job, tally.unplayed(spec.name(), spec.id(), "").withError(error));
    }

    private static Report examine(Job job, Subject subject, Spec spec, Consumer<String> progress) {
        Settings settings =
                job.is("lint") ? job.settings(spec.name()).withRules(List.of("spec")) : job.settings(spec.name());
        boolean bundled = subject.spec() != null
                && subject.command().isEmpty()
                && subject.hooks() == null
                && Files.exists(subject.spec().resolveSibling("hooks.py"));
        boolean loads = spec.isSound()
                && (!bundled
                        || (spec.isPlainUtf8()
                                && spec.problems().stream()
                                        .noneMatch(problem -> problem.category() == Problem.Category.CLIENT)));
        if (job.is("lint") || !loads || !spec.mode().isTwoParty() || !subject.isPlayable()) {
            Tally tally = new Tally(settings);
            tally.lint(spec);
            if (bundled && !spec.isPlainUtf8()) {
                tally.add(new Finding(
                        "spec.well-formed",
                        Optional.empty(),
                        "encoding",
                        "The Python client cannot read this bundle's spec.json, which has a byte order mark or is UTF-16.",
                        "save it as plain UTF-8.",
                        Optional.empty()));
            }
            String gap = job.is("lint")
                    ? ""
                    : !loads
                            ? "No match was played, since the spec must be corrected first."
                            : !spec.mode().isTwoParty()
                                    ? "No match was played: " + spec.mode()
                                            + " has a clock or more than two parties, which the kit cannot drive."
                                    : "No match was played: there is no hooks.py beside the spec, and no aigenora.command.";
            return tally.unplayed(spec.name(), spec.id(), gap);
        }
        List<Scenario> culprits = HangWatchdog.culprits(job);
        try (Target target = subject.open(job, spec, job.flag("apart"))) {
            if (job.json().has("lane")) {
                WireFuzzer.run(job, target);
            }
            Table table = HangWatchdog.table(job, target);
            try {
                // The last match of a worker that went down explains that only if it goes unanswered again.
                List<Transcript> again = culprits.stream().map(table::play).toList();
                List<Finding> known = job.flag("apart") && again.stream().noneMatch(Transcript::wentUnanswered)
                        ? List.of(HangWatchdog.wornOut(job))
                        : List.of();
                return job.is("fuzz")
                        ? FuzzReport.of(job, table, settings, again, known)
                        : Suite.run(
                                table,
                                settings.withSearch(
                                        new JqwikExplorer(), line -> progress.accept(spec.name() + ", " + line)),
                                again,
                                known);
            } catch (OutOfMemoryError e) {
                HangWatchdog.giveUp(job, table, "ran out of memory");
                throw e;
            }
        }
    }

    private static Report pinned(Job job, Report report) {
        List<String> pins = job.list("protocolId");
        return pins.isEmpty() || pins.contains(report.protocolId())
                ? report
                : report.withError("The contract has changed: its id is " + report.protocolId()
                        + ", and aigenora.protocolId pins " + String.join(", ", pins)
                        + ". Peers will see a new protocol; if you mean that, update the pin.");
    }

    private static Fields setting(Job job, Subject subject) {
        PythonClient python = subject.python();
        Fields setting = Fields.EMPTY
                .with("client_version", python == null ? Json.NULL : python.version())
                .with("sandboxed", job.sandboxes(subject));
        return job.text("command")
                .map(command -> setting.with("command", command))
                .orElse(setting);
    }

    private static Summary publish(Job job, Report report) {
        Layout layout = job.layout();
        layout.write(report, job.grade(), job.results());
        return Summary.of(report, layout, report.meets(job.grade()));
    }
}
