package dev.aigenora.kit.goal;

import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.job.Subject;
import dev.aigenora.kit.job.Subjects;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.kit.worker.Checking;
import dev.aigenora.wire.BadInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a job on every protocol that it is about.
 *
 * <pre>{@code
 * boolean passed = Goals.run(Job.of("certify", here).with("protocol", "bundles/"), host);
 * }</pre>
 */
public final class Goals {
    private final Job job;
    private final Host host;

    private Goals(Job job, Host host) {
        this.job = job;
        this.host = host;
    }

    /**
     * Whether the build may go on.
     *
     * @throws BadInput if a setting is wrong or names no protocol
     */
    public static boolean run(Job job, Host host) {
        Catalogue.select(job.list("rules"));
        job.grade();
        job.seed();
        job.hangLimit();
        Goals goals = new Goals(job, host);
        if (job.is("play") || job.is("replay")) {
            return goals.show(goals.single());
        }
        job.layout().clear();
        List<Subject> subjects = Subjects.of(job);
        return (subjects.size() == 1 && job.text("shard").isEmpty())
                ? goals.show(goals.check(job.with("subject", subjects.get(0).toJson())))
                : goals.batch(subjects);
    }

    private Summary check(Job one) {
        one.layout().clear();
        if (job.is("lint") || !one.subject().isPlayable()) {
            return Checking.run(one, host::info);
        }
        return job.is("fuzz") ? new Campaign(host).run(one) : new Fork(host).run(one);
    }

    private Summary single() {
        List<Subject> subjects = Subjects.of(job);
        Recording recording = !job.is("replay")
                ? null
                : Recording.read(job.path("replay")
                        .orElseThrow(() -> new BadInput("Name the transcript with -Daigenora.replay=FILE.")));
        Optional<String> name =
                job.text("name").or(() -> Optional.ofNullable(recording).map(Recording::protocol));
        List<Subject> chosen = subjects.size() == 1
                ? subjects
                : subjects.stream()
                        .filter(subject -> name.filter(wanted ->
                                        wanted.equals(subject.readSpec().name()) || wanted.equals(subject.label()))
                                .isPresent())
                        .toList();
        if (chosen.size() != 1) {
            throw new BadInput("There are several protocols here. Choose one with -Daigenora.name=: "
                    + subjects.stream().map(Subject::label).collect(Collectors.joining(", ")) + ".");
        }
        Job one = job.with("subject", chosen.get(0).toJson());
        if (job.text("opponent").isPresent()) {
            Job other = new Job(job.json().without("command").without("spec"))
                    .with("protocol", job.text("opponent").get());
            one = one.with("opponent_subject", Subjects.of(other).get(0).toJson());
        }
        Optional<Recording.Failure> injection = Optional.ofNullable(recording)
                .flatMap(Recording::failure)
                .filter(failure -> failure.rule().equals("input.no-injection"));
        return injection.isPresent() ? new Campaign(host).replay(one, injection.get()) : new Fork(host).run(one);
    }

    /** One subfolder each. Names come from the whole batch, so that shards agree on them. */
    private boolean batch(List<Subject> subjects) {
        List<Job> jobs = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (Subject subject : subjects) {
            String name = folderName(subject);
            String unique = name;
            for (int i = 2; !taken.add(unique); i++) {
                unique = name + "-" + i;
            }
            jobs.add(job.with("subject", subject.toJson())
                    .with("protocol", subject.origin())
                    .with("batch", job.output())
                    .with("output", job.output().resolve(unique)));
        }
        // A fuzzing run takes all cores by itself.
        ExecutorService pool = Executors.newFixedThreadPool(
                job.is("fuzz") ? 1 : Runtime.getRuntime().availableProcessors());
        try {
            List<CompletableFuture<Summary>> runs = shard(jobs).stream()
                    .map(one -> CompletableFuture.supplyAsync(() -> check(one), pool)
                            .whenComplete((summary, failure) -> show(summary)))
                    .toList();
            List<Summary> summaries = runs.stream().map(Goals::await).toList();
            Path index = job.output().resolve("index.html");
            Disk.write(index, Summary.page(summaries));
            boolean passed = summaries.stream().allMatch(Summary::passed);
            List<String> lines = new ArrayList<>(Summary.table(summaries));
            lines.add("Index: " + job.layout().shown(index));
            return show(Summary.of(passed, lines));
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

    private static String folderName(Subject subject) {
        String name = subject.label();
        try {
            // A client keeps bundles in folders named by their ids, which tell a reader nothing.
            name = subject.hooks() != null || name.matches("[0-9a-f]{32,}")
                    ? subject.readSpec().family()
                    : name;
        } catch (BadInput unreadable) {
            // Its own report will say so.
        }
        String safe = name.replaceAll("[^A-Za-z0-9_-]+", "-");
        return safe.isEmpty() ? "protocol" : safe.substring(0, Math.min(safe.length(), 60));
    }

    private List<Job> shard(List<Job> jobs) {
        Matcher shard = Pattern.compile("(\\d{1,6})/(\\d{1,6})")
                .matcher(job.text("shard").orElse("1/1").strip());
        int index = shard.matches() ? Integer.parseInt(shard.group(1)) : 0;
        if (index < 1 || index > Integer.parseInt(shard.group(2))) {
            throw new BadInput("aigenora.shard must be i/n with i from 1 to n, such as 2/4.");
        }
        int count = Integer.parseInt(shard.group(2));
        return IntStream.range(0, jobs.size())
                .filter(i -> i % count == index - 1)
                .mapToObj(jobs::get)
                .toList();
    }

    private synchronized boolean show(@Nullable Summary summary) {
        if (summary != null) {
            summary.lines().forEach(summary.passed() ? host::info : host::error);
        }
        return summary != null && summary.passed();
    }
}
