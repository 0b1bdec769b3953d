package dev.aigenora.kit.job;

import dev.aigenora.kit.os.Surroundings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/**
 * How a target's code is run.
 *
 * @param output the folder of all results, which no target may see
 * @param passed the names of the environment variables to hand on
 * @param sandbox whether someone else's code runs in one
 * @param exposed the further files and folders that it shows
 * @param loadsStrangers whether someone else's classes may share a process with the kit
 * @param hangSeconds how long one step may take
 */
public record Conditions(
        Path output,
        Path jvm,
        List<String> jvmOptions,
        List<String> passed,
        boolean sandbox,
        List<Path> exposed,
        boolean loadsStrangers,
        long hangSeconds) {
    public Duration hangLimit() {
        return Duration.ofSeconds(hangSeconds);
    }

    public boolean sandboxes(Subject target) {
        return sandbox && !target.own();
    }

    /** Whether a target's classes are loaded into the process that plays it. */
    public boolean loads(Subject target) {
        return target.hooks().isPresent() && (target.own() || loadsStrangers);
    }

    /** For a goal that gives no grade: without a sandbox, someone else's hooks can be coached, debugged and fuzzed. */
    public Conditions ungraded() {
        return new Conditions(output, jvm, jvmOptions, passed, sandbox, exposed, !sandbox, hangSeconds);
    }

    public Conditions withHangLimit(Duration limit) {
        return new Conditions(output, jvm, jvmOptions, passed, sandbox, exposed, loadsStrangers, limit.toSeconds());
    }

    /** What a process gets whose home is in a scratch folder. */
    public Surroundings surroundings(Path work) {
        return new Surroundings(work.resolve("home"), passed, jvm);
    }
}
