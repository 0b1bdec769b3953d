package dev.aigenora.kit.goal;

import dev.aigenora.kit.job.Conditions;
import dev.aigenora.kit.job.Grading;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.job.Reporting;
import dev.aigenora.kit.job.Request;
import dev.aigenora.kit.job.Subject;
import dev.aigenora.kit.os.Output;
import dev.aigenora.kit.report.Layout;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.wire.BadInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;

/** A goal that ends in a report for each protocol that it finds. Several protocols get a subfolder each, and an index. */
abstract class ReportingGoal implements Goal {
    /**
     * What sets one such goal apart.
     *
     * @param owners whose files it replaces in an output folder; the first owns the reports
     * @param prefix starts the names of its reports
     * @param grade the one that the build needs unless the user asks for another
     * @param threads how many protocols to work on at once
     */
    record Kind(List<String> owners, String prefix, Subjects.Use use, Grade grade, int threads) {}

    /** The owner of the reports that give a grade. */
    static final String GRADED = "grade";

    static final int CORES = Runtime.getRuntime().availableProcessors();

    private final Kind kind;

    ReportingGoal(Kind kind) {
        this.kind = kind;
    }

    /** Judges one protocol, and writes its files. */
    abstract Summary judge(Call call, Reporting one, Workers workers);

    /** The examples to use unless the user names others. */
    Optional<Path> examples(Setup setup) {
        return setup.ownExamples();
    }

    @Override
    public final Summary run(Call call, Workers workers) {
        Setup setup = new Setup(call);
        // First of all, so that a bad setting leaves no old verdict. A shard spares the other shards' folders.
        clear(setup, name -> call.text("shard").isEmpty() || name.contains("."));
        Grading grading = setup.grading(kind.grade(), examples(setup), kind.use());
        List<Subject> subjects = Subjects.of(call, kind.use());
        return subjects.size() == 1 && call.text("shard").isEmpty()
                ? judge(call, subjects.get(0), grading, setup.output(), workers)
                : batch(setup, subjects, grading, workers);
    }

    private void clear(Setup setup, Predicate<String> chosen) {
        kind.owners().forEach(owner -> setup.results(setup.output(), owner).clear(chosen));
    }

    private Summary judge(Call call, Subject subject, Grading grading, Path folder, Workers workers) {
        Setup setup = new Setup(call);
        Layout layout = setup.layout(folder, kind.prefix(), (subject.origin() + " " + subject.label()).strip());
        Output results = setup.results(folder, kind.owners().get(0));
        results.requireFree(layout.names());
        return judge(call, new Reporting(subject, grading, layout, results), workers);
    }

    private Summary batch(Setup setup, List<Subject> subjects, Grading grading, Workers workers) {
        Batch batch = Batch.of(subjects);
        Map<String, Subject> share = batch.shard(setup.call().text("shard").orElse("1/1"));
        Layout layout = setup.layout(setup.output(), kind.prefix(), "");
        Output results = setup.results(setup.output(), kind.owners().get(0));
        clear(setup, name -> share.containsKey(name) || !batch.byFolder().containsKey(name));
        results.requireFree(List.of(layout.index()));
        kind.owners().forEach(owner -> share.keySet().forEach(results.of(owner)::within));
        Grading shared = grading.among(batch.names());
        ExecutorService pool = Executors.newFixedThreadPool(kind.threads());
        try {
            List<CompletableFuture<Summary>> runs = new ArrayList<>();
            share.forEach((folder, subject) -> runs.add(CompletableFuture.supplyAsync(
                    () -> {
                        Summary summary = judge(
                                setup.call().with("protocol", subject.origin()),
                                subject,
                                shared,
                                setup.output().resolve(folder),
                                workers);
                        workers.show(summary);
                        return summary;
                    },
                    pool)));
            List<Summary> summaries = runs.stream().map(ReportingGoal::await).toList();
            results.write(layout.index(), Summary.page(summaries, layout));
            List<String> lines = new ArrayList<>(Summary.table(summaries));
            lines.add("Index: " + layout.shown(setup.output().resolve(layout.index())));
            long failed =
                    summaries.stream().filter(summary -> !summary.passed()).count();
            lines.add(
                    failed == 0
                            ? "All " + summaries.size() + " passed."
                            : failed + " of " + summaries.size() + " did not pass.");
            return Summary.of(failed == 0, lines);
        } finally {
            pool.shutdownNow();
        }
    }

    private static Summary await(CompletableFuture<Summary> run) {
        try {
            return run.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof BadInput cause ? cause : e;
        }
    }

    /** Has a worker do a request that writes the reports, or writes them here if it cannot. */
    static Summary delegate(Reporting one, Conditions conditions, Request request, Workers workers) {
        if (!one.subject().isPlayable()) {
            return one.publish(one.unplayable().orElseThrow());
        }
        return workers.run(
                Job.of(one.subject(), conditions, one.layout(), one.results(), request),
                error -> one.publish(one.failed(error)));
    }

    /** The request to run the suite. */
    static Request.Verify suite(Reporting one) {
        return new Request.Verify(
                one.grading(),
                one.grading().protocols().isEmpty() && CORES > 1 ? Settings.Share.THE_MACHINE : Settings.Share.A_JVM);
    }
}
