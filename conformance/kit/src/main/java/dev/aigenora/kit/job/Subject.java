package dev.aigenora.kit.job;

import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.Sandbox;
import dev.aigenora.kit.os.Surroundings;
import dev.aigenora.kit.target.DriverTarget;
import dev.aigenora.kit.target.JavaHooks;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.Launch;
import dev.aigenora.kit.target.PythonClient;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One protocol to work on: Java hooks, or a spec with a driver, a Python bundle or nothing beside it.
 *
 * @param origin what {@code aigenora.protocol} must be to choose it again
 * @param own whether it is the current project or a built-in reference, and so no stranger's code
 * @param command a driver to start in the spec's folder; empty if there is none
 */
public record Subject(
        String origin,
        boolean own,
        @Nullable JavaHooks hooks,
        @Nullable Path spec,
        List<String> command,
        @Nullable PythonClient python) {
    /** Reads what {@link #toJson} wrote. */
    public static Subject from(Fields json) {
        return new Subject(
                json.text("origin"),
                json.bool("own"),
                json.has("hooks") ? JavaHooks.from(json.object("hooks")) : null,
                json.has("spec") ? Path.of(json.text("spec")) : null,
                json.list("command", String.class),
                json.has("python") ? PythonClient.from(json.object("python")) : null);
    }

    public Fields toJson() {
        Fields json = Fields.EMPTY.with("origin", origin).with("own", own).with("command", command);
        json = hooks == null ? json : json.with("hooks", hooks.toJson());
        json = spec == null ? json : json.with("spec", spec.toString());
        return python == null ? json : json.with("python", python.toJson());
    }

    /** The spec, which may have problems. A project's is read from its sources, so that messages name that file. */
    public Spec readSpec() {
        return spec != null ? Spec.read(spec) : Objects.requireNonNull(hooks).readSpec();
    }

    /** A name for when the spec cannot be read. */
    public String label() {
        return hooks != null ? hooks.className().replaceFirst(".*\\.", "") : Disk.name(folder());
    }

    /** Whether there is anything to play. */
    public boolean isPlayable() {
        return hooks != null || python != null || !command.isEmpty();
    }

    Path folder() {
        return Objects.requireNonNull(Objects.requireNonNull(spec).getParent());
    }

    /** Everything of its own that could run. */
    public Footprint footprint(Job job) {
        return new Footprint(this, job);
    }

    /** The target. The user's own hooks run in this JVM unless they are known to hang or exit. */
    public Target open(Job job, Spec sound, boolean apart) {
        Surroundings surroundings = job.surroundings().within("target-" + System.nanoTime());
        Footprint footprint = job.loads(this) ? null : footprint(job);
        Sandbox sandbox = footprint != null && job.sandboxes(this) ? footprint.sandbox() : null;
        Function<Launch, DriverTarget> driver =
                launch -> new DriverTarget(sound, launch, sandbox, surroundings, job.hangLimit());
        if (hooks != null) {
            JavaHooks java = hooks;
            Supplier<DriverTarget> processes =
                    () -> driver.apply(Launch.of(java, surroundings, sandbox != null, job.jvmOptions()))
                            .started();
            return apart
                    ? processes.get().knownToStart()
                    : job.loads(this)
                            ? JvmTarget.load(
                                    java,
                                    () -> Optional.of(
                                            driver.apply(Launch.of(java, surroundings, false, job.jvmOptions()))
                                                    .started(Role.GUEST)))
                            : processes.get();
        }
        return driver.apply(
                python == null
                        ? Launch.of(command, folder())
                        : python.launch(Objects.requireNonNull(footprint).ownFiles(), sound.mode(), surroundings));
    }
}
