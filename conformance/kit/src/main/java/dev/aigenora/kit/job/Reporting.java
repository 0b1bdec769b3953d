package dev.aigenora.kit.job;

import dev.aigenora.kit.os.Output;
import dev.aigenora.kit.report.Layout;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.rules.SpecRules;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.Tally;
import dev.aigenora.kit.target.PythonHints;
import dev.aigenora.spec.Problem;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.BadInput;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The part of a goal with a report that runs no code of the protocol, and so can be done in any process. */
public record Reporting(Subject subject, Grading grading, Layout layout, Output results) {
    /** The reporting of a worker's job. */
    public static Reporting of(Job job, Grading grading) {
        return new Reporting(job.subject(), grading, job.layout(), job.results());
    }

    /** The report on the spec alone. */
    public Report lint() {
        return about(spec -> linted(spec, grading.settings(spec.name()).withRules(List.of("spec")), ""));
    }

    /** The report that a function gives for the spec, unless no match can be played. */
    public Report examine(Function<Spec, Report> player) {
        return about(spec -> obstacle(spec)
                .map(gap -> linted(spec, grading.settings(spec.name()), gap))
                .orElseGet(() -> player.apply(spec)));
    }

    /** The report of a protocol that cannot be played, if this is one. */
    public Optional<Report> unplayable() {
        try {
            Spec spec = subject.readSpec();
            Settings settings = grading.settings(spec.name());
            return obstacle(spec).map(gap -> about(same -> linted(spec, settings, gap)));
        } catch (BadInput e) {
            return Optional.of(failed(e.getMessage()));
        }
    }

    /** The report of a run that could not take place. */
    public Report failed(String error) {
        return about(spec -> {
            throw new BadInput(error);
        });
    }

    /** Writes a report's files, whatever the verdict. */
    public Summary publish(Report report) {
        layout.write(report, grading.grade(), results);
        return Summary.of(report, layout, report.meets(grading.grade()));
    }

    private Report about(Function<Spec, Report> examiner) {
        Tally tally = new Tally(Settings.of(grading.seed()));
        Spec spec;
        try {
            spec = subject.readSpec();
        } catch (BadInput unreadable) {
            tally.add(malformed("", unreadable.getMessage(), SpecRules.WELL_FORMED.fix()));
            return tally.unplayed(subject.label(), "", "");
        }
        try {
            Report report = pinned(examiner.apply(spec));
            return report.withAdvice(subject.python()
                    .flatMap(client ->
                            subject.pythonHooks().map(hooks -> PythonHints.advice(hooks, spec.mode(), client)))
                    .orElse(List.of()));
        } catch (BadInput e) {
            tally.lint(spec);
            return tally.unplayed(spec.name(), spec.id(), "").withError(e.getMessage());
        }
    }

    private Optional<String> obstacle(Spec spec) {
        boolean clientLoads = spec.isPlainUtf8()
                && spec.problems().stream().noneMatch(problem -> problem.category() == Problem.Category.CLIENT);
        if (!spec.isSound() || (subject.pythonHooks().isPresent() && !clientLoads)) {
            return Optional.of("No match was played, since the spec must be corrected first.");
        } else if (!spec.mode().isTwoParty()) {
            return Optional.of("No match was played: " + spec.mode()
                    + " has a clock or more than two parties, which the kit cannot drive.");
        }
        return subject.isPlayable()
                ? Optional.empty()
                : Optional.of("No match was played: there is no hooks.py beside the spec, and no aigenora.command.");
    }

    private Report linted(Spec spec, Settings settings, String gap) {
        Tally tally = new Tally(settings);
        tally.lint(spec);
        if (subject.pythonHooks().isPresent() && !spec.isPlainUtf8()) {
            tally.add(malformed(
                    "encoding",
                    "The Python client cannot read this bundle's spec.json, which has a byte order mark or is UTF-16.",
                    "save it as plain UTF-8."));
        }
        return tally.unplayed(spec.name(), spec.id(), gap);
    }

    private static Finding malformed(String kind, String summary, String fix) {
        return new Finding(SpecRules.WELL_FORMED.id(), Optional.empty(), kind, summary, fix, Optional.empty());
    }

    private Report pinned(Report report) {
        return grading.pins().isEmpty() || grading.pins().contains(report.protocolId())
                ? report
                : report.withError("The contract has changed: its id is " + report.protocolId()
                        + ", and aigenora.protocolId pins " + String.join(", ", grading.pins())
                        + ". Peers will see a new protocol; if you mean that, update the pin.");
    }
}
