package dev.aigenora.kit.job;

import dev.aigenora.kit.os.Output;
import dev.aigenora.kit.report.Layout;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * All that a worker needs for one request on one protocol.
 *
 * @param work a scratch folder, which is deleted after the job
 * @param apart whether the hooks have taken a worker down, so that each side now gets a process of its own
 * @param culprits the matches that did it, as far as they are known
 */
public record Job(
        Subject subject,
        Conditions conditions,
        Layout layout,
        Output results,
        Request request,
        Path work,
        boolean apart,
        List<Culprit> culprits) {
    /** The exit status of a worker that could not write its files, which is no fault of the hooks. */
    public static final int CANNOT_WRITE = 74;

    /** A first attempt, with a scratch folder of its own. */
    public static Job of(Subject subject, Conditions conditions, Layout layout, Output results, Request request) {
        return new Job(subject, conditions, layout, results, request, scratchIn(results.folder()), false, List.of());
    }

    /** A new name for a scratch folder. */
    public static Path scratchIn(Path folder) {
        return folder.resolve(".work-" + ProcessHandle.current().pid() + "-"
                + Long.toHexString(ThreadLocalRandom.current().nextLong()));
    }

    /** Another attempt, after hooks have taken a process down. */
    public Job after(List<Culprit> known) {
        return new Job(subject, conditions, layout, results, request, work, true, known);
    }

    /** Another request on the same protocol. */
    public Job with(Request other, Conditions under, Path scratch) {
        return new Job(subject, under, layout, results, other, scratch, apart, culprits);
    }

    /** Writes the job for a worker to read, so that no class path is too long for a command line. */
    public Path save() {
        Path file = work.resolve("job.json");
        Handover.leave(file, this);
        return file;
    }

    /** Where the worker leaves its {@link Summary}. Nothing that hooks print can disturb a file. */
    public Path resultFile() {
        return work.resolve("result.json");
    }

    /** What the worker has left there. */
    public Optional<Summary> result() {
        return Handover.find(resultFile(), Summary.class);
    }

    /** The target of a protocol. The user's own hooks run in this JVM unless they are known to hang or exit. */
    public Target open(Subject target, Spec sound) {
        return target.open(conditions, work, sound, apart && conditions.loads(target));
    }
}
