package dev.aigenora.kit.goal;

import dev.aigenora.kit.fuzz.Corpus;
import dev.aigenora.kit.job.Conditions;
import dev.aigenora.kit.job.Grading;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.job.Reporting;
import dev.aigenora.kit.job.Request;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Report;
import dev.aigenora.spec.Kind;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** The goal {@code fuzz}. One protocol takes all cores by itself. */
final class FuzzGoal extends ReportingGoal {

    private static final long USUAL_SECONDS = 60;

    FuzzGoal() {
        super(new Kind(List.of("fuzz"), "fuzz-", Subjects.Use.RUN, Grade.HARDENED, 1));
    }

    @Override
    Summary judge(Call call, Reporting one, Workers workers) {
        Optional<Report> unplayable = one.unplayable();
        if (unplayable.isPresent()) {
            return one.publish(unplayable.get());
        }
        Grading grading = one.grading();
        Path folder = one.results().folder();
        Corpus corpus = Corpus.in(call.path("corpus")
                .map(path -> grading.protocols().isEmpty() ? path : path.resolve(Disk.name(folder)))
                .orElse(folder.resolve("corpus")));
        corpus.prime();
        Conditions conditions = new Setup(call).conditions().ungraded();
        Request.Search search = new Request.Search(grading, corpus.folder(), 0, Optional.empty());
        int lanes = call.number("jobs", 1, 1024).map(Long::intValue).orElse(CORES);
        try (Campaign campaign =
                new Campaign(Job.of(one.subject(), conditions, one.layout(), one.results(), search), search, workers)) {
            long start = System.nanoTime();
            campaign.search(
                    lanes,
                    Duration.ofSeconds(call.seconds("seconds").orElse(USUAL_SECONDS)),
                    () -> grading.failFast() && campaign.hasFound());
            Request merge = new Request.Merge(
                    grading,
                    campaign.folders(),
                    Duration.ofNanos(System.nanoTime() - start).toMillis() / 1000.0,
                    campaign.lastOutput());
            Job job = Job.of(one.subject(), conditions, one.layout(), one.results(), merge);
            return workers.run(
                    campaign.culprits().isEmpty() ? job : job.after(campaign.culprits()),
                    error -> one.publish(one.failed(error)));
        }
    }
}
