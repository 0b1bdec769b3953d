package dev.aigenora.kit.worker;

import dev.aigenora.kit.fuzz.FuzzLane;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.Study;
import dev.aigenora.kit.suite.Tally;
import dev.aigenora.wire.Fields;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Merges what the lanes of a fuzzing run left behind into one report. */
final class FuzzReport {
    private FuzzReport() {}

    static Report of(Job job, Table table, Settings settings, List<Transcript> culprits, List<Finding> known) {
        Tally tally = new Tally(settings);
        known.forEach(tally::insist);
        tally.lint(table.spec());
        List<Finding> findings = new ArrayList<>();
        long matches = 0;
        for (Path lane : job.paths("lanes")) {
            findings.addAll(FuzzLane.findings(lane));
            FuzzLane.doubts(lane).forEach(tally::add);
            Optional<Fields> status = FuzzLane.status(lane);
            if (status.isPresent()) {
                matches += status.get().longInteger("matches");
                Fields cases = status.get().object("cases");
                cases.names().forEach(rule -> tally.held(rule, cases.longInteger(rule)));
            }
        }
        // Of two lanes' findings of one fault, the shorter is kept.
        findings.sort(Comparator.comparing(
                finding -> finding.recording().orElseThrow().wire().size()));
        findings.forEach(tally::add);
        if (!culprits.isEmpty()) {
            table.stopAfter(Duration.ofSeconds(2));
            culprits.forEach(Study.of(table, tally, settings).judge()::judge);
        }
        Report report = tally.search(table.spec(), matches, job.number("elapsed_ms", 0, 0) / 1000.0);
        return matches == 0 && report.findings().isEmpty()
                ? report.withError(
                        "The fuzzer played no match." + job.text("last_output").orElse(""))
                : report;
    }
}
