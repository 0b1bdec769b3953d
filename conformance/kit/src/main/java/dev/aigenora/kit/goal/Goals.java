package dev.aigenora.kit.goal;

import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.job.Subject;
import dev.aigenora.kit.job.Subjects;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.report.Certificate;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.kit.worker.Checking;
import dev.aigenora.spec.Spec;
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
import java.util.function.Function;
import java.util.function.Predicate;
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
    private final BuildTool host;

    private Goals(Job job, BuildTool host) {
        this.job = job;
        this.host = host;
    }

    /**
     * Whether the build may go on.
     *
     * @throws BadInput if a setting is wrong or names no protocol
     */
    public static boolean run(Job job, BuildTool host) {
        if (job.is("check-certificate")) {
            return new Goals(job, host).checkCertificate();
        }
        boolean reports = !job.isAboutOne();
        if (job.is("crossplay") && job.text("opponent").isEmpty()) {
            throw new BadInput(
                    "Name the other side with -Daigenora.opponent=: a reference, a jar, a project or a bundle.");
        } else if (reports || job.is("crossplay")) {
            // First of all, so that a bad setting leaves no old verdict. A shard spares the other shards' folders.
            clear(job, name -> job.text("shard").isEmpty() || name.contains("."));
        }
        Catalogue.select(job.list("rules"));
        job.grade();
        job.seed();
        job.hangLimit();
        job.exposed();
        job.existing("examples");
        Goals goals = new Goals(
                job.text("reference").orElse("none").equals("none")
                        ? job
                        : job.with(
                                "reference_subject",
                                Subjects.named(job, "reference").toJson()),
                host);
        if (!reports) {
            return goals.show(goals.single());
        }
        List<Subject> subjects = Subjects.of(job);
        return (subjects.size() == 1 && job.text("shard").isEmpty())
                ? goals.show(
                        goals.check(goals.job.with("subject", subjects.get(0).toJson())))
                : goals.batch(subjects);
    }

    private static void clear(Job job, Predicate<String> chosen) {
        job.results().clear(chosen);
        if (job.is("certify")) {
            job.results().of("certify").clear(chosen);
        }
    }

    private boolean checkCertificate() {
        Path file = job.existing("certificate")
                .orElseThrow(() -> new BadInput("Name the certificate with -Daigenora.certificate=FILE."));
        Job asIssued = job.with(
                "command",
                job.text("command").or(() -> Certificate.command(file)).orElse(null));
        Subject subject = new Goals(asIssued, host).one(job.text("name"));
        return show(Certificate.check(
                file,
                subject.footprint(asIssued.with("work", job.output())).digests(),
                subject.readSpec().id()));
    }

    private Summary check(Job one) {
        one.results().requireFree(one.layout().names());
        one.results().requireFree(job.is("certify") ? List.of(Certificate.FILE) : List.of());
        if (job.is("lint") || !one.subject().isPlayable()) {
            return Checking.run(one, host::info);
        }
        return job.is("fuzz") ? new Campaign(host).run(one) : new Fork(host).run(one);
    }

    private Summary single() {
        Recording recording = !job.is("replay")
                ? null
                : Recording.read(job.path("replay")
                        .orElseThrow(() -> new BadInput("Name the transcript with -Daigenora.replay=FILE.")));
        Job one = job.with(
                "subject",
                one(job.text("name").or(() -> Optional.ofNullable(recording).map(Recording::protocol)))
                        .toJson());
        if (job.text("opponent").isPresent()) {
            one = one.with("opponent_subject", Subjects.named(job, "opponent").toJson());
        }
        Optional<Recording.Failure> injection = Optional.ofNullable(recording)
                .flatMap(Recording::failure)
                .filter(failure -> failure.rule().equals("input.no-injection"));
        return injection.isPresent() ? new Campaign(host).replay(one, injection.get()) : new Fork(host).run(one);
    }

    private Subject one(Optional<String> name) {
        List<Subject> subjects = Subjects.of(job);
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
        return chosen.get(0);
    }

    /** One subfolder each. Names come from the whole batch, so that shards agree on them. */
    private boolean batch(List<Subject> subjects) {
        List<Job> jobs = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        List<String> names =
                subjects.stream().map(subject -> specOr(subject, Spec::name)).toList();
        for (Subject subject : subjects) {
            String name = folderName(subject);
            String unique = name;
            for (int i = 2; !taken.add(unique); i++) {
                unique = name + "-" + i;
            }
            jobs.add(job.with("subject", subject.toJson())
                    .with("protocol", subject.origin())
                    .with("protocols", names)
                    .with("batch", job.output())
                    .with("output", job.output().resolve(unique)));
        }
        List<Job> share = shard(jobs);
        Set<String> own = share.stream().map(one -> Disk.name(one.output())).collect(Collectors.toSet());
        clear(job, name -> own.contains(name) || !taken.contains(name));
        job.results().requireFree(List.of(job.layout().index()));
        own.forEach(job.results()::within);
        if (job.is("certify")) {
            own.forEach(job.results().of("certify")::within);
        }
        // A fuzzing run takes all cores by itself.
        ExecutorService pool = Executors.newFixedThreadPool(
                job.is("fuzz") ? 1 : Runtime.getRuntime().availableProcessors());
        try {
            List<CompletableFuture<Summary>> runs = share.stream()
                    .map(one -> CompletableFuture.supplyAsync(() -> check(one), pool)
                            .whenComplete((summary, failure) -> show(summary)))
                    .toList();
            List<Summary> summaries = runs.stream().map(Goals::await).toList();
            Path index = job.output().resolve(job.layout().index());
            job.results().write(Disk.name(index), Summary.page(summaries, job.layout()));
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
        // A client keeps bundles in folders named by their ids, which tell a reader nothing.
        name = subject.hooks() != null || name.matches("[0-9a-f]{32,}") ? specOr(subject, Spec::family) : name;
        String safe = name.replaceAll("[^A-Za-z0-9_-]+", "-");
        return safe.isEmpty() ? "protocol" : safe.substring(0, Math.min(safe.length(), 60));
    }

    private static String specOr(Subject subject, Function<Spec, String> part) {
        try {
            return part.apply(subject.readSpec());
        } catch (BadInput unreadable) {
            // Its own report will say so.
            return subject.label();
        }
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
