package dev.aigenora.kit.worker;

import dev.aigenora.kit.fuzz.FuzzLane;
import dev.aigenora.kit.job.Request;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.StudiedTarget;
import dev.aigenora.kit.suite.Tally;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Merges what the lanes of a fuzzing run left behind into one report. */
final class FuzzReport {
    private FuzzReport() {}

    static Report of(
            Request.Merge request, Table table, Settings settings, List<Transcript> culprits, List<Finding> known) {
        Tally tally = new Tally(settings);
        known.forEach(tally::insist);
        tally.lint(table.spec());
        List<Finding> findings = new ArrayList<>();
        long matches = 0;
        for (Path lane : request.lanes()) {
            findings.addAll(FuzzLane.findings(lane));
            FuzzLane.doubts(lane).forEach(tally::add);
            Optional<FuzzLane.Status> status = FuzzLane.status(lane);
            if (status.isPresent()) {
                matches += status.get().matches();
                status.get().cases().forEach(tally::held);
            }
        }
        // Of two lanes' findings of one fault, the shorter is kept.
        findings.sort(Comparator.comparing(
                finding -> finding.recording().orElseThrow().wire().size()));
        findings.forEach(tally::add);
        if (!culprits.isEmpty()) {
            table.stopAfter(Duration.ofSeconds(2));
            culprits.forEach(StudiedTarget.of(table, tally, settings).judge()::judge);
        }
        Report report = tally.search(table.spec(), matches, request.seconds());
        return matches == 0 && report.findings().isEmpty()
                ? report.withError("The fuzzer played no match." + request.lastOutput())
                : report;
    }
}
