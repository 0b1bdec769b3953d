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
import dev.aigenora.wire.Role;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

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
        Optional<JavaHooks> hooks,
        Optional<Path> spec,
        List<String> command,
        Optional<PythonClient> python) {
    /** A spec with what is beside it. */
    public static Subject of(
            String origin, boolean own, Path spec, List<String> command, Optional<PythonClient> python) {
        return new Subject(origin, own, Optional.empty(), Optional.of(spec), command, python);
    }

    /** The spec, which may have problems. A project's is read from its sources, so that messages name that file. */
    public Spec readSpec() {
        return spec.map(Spec::read).orElseGet(() -> hooks.orElseThrow().readSpec());
    }

    /** A name for when the spec cannot be read. */
    public String label() {
        return hooks.map(java -> java.className().replaceFirst(".*\\.", "")).orElseGet(() -> Disk.name(folder()));
    }

    /** Whether there is anything to play. */
    public boolean isPlayable() {
        return hooks.isPresent() || python.isPresent() || !command.isEmpty();
    }

    /** The hooks.py beside its spec, unless something else plays that. */
    Optional<Path> pythonHooks() {
        return spec.filter(file -> command.isEmpty() && hooks.isEmpty())
                .map(file -> file.resolveSibling("hooks.py"))
                .filter(Files::exists);
    }

    Path folder() {
        return Objects.requireNonNull(spec.orElseThrow().getParent());
    }

    /** Everything of its own that could run. */
    public Footprint footprint(Conditions conditions) {
        return new Footprint(this, conditions);
    }

    /** The target, with the homes of its processes in a scratch folder. */
    public Target open(Conditions conditions, Path work, Spec sound, boolean apart) {
        Surroundings surroundings = conditions.surroundings(work).within("target-" + System.nanoTime());
        Footprint footprint = conditions.loads(this) ? null : footprint(conditions);
        Sandbox sandbox = footprint != null && conditions.sandboxes(this) ? footprint.sandbox() : null;
        Function<Launch, DriverTarget> driver =
                launch -> new DriverTarget(sound, launch, sandbox, surroundings, conditions.hangLimit());
        if (hooks.isEmpty()) {
            return driver.apply(python.map(client ->
                            client.launch(Objects.requireNonNull(footprint).ownFiles(), sound.mode(), surroundings))
                    .orElseGet(() -> Launch.of(command, folder())));
        }
        Supplier<DriverTarget> processes =
                () -> driver.apply(Launch.of(hooks.get(), surroundings, sandbox != null, conditions.jvmOptions()));
        if (apart) {
            return processes.get().started().knownToStart();
        }
        return conditions.loads(this)
                ? JvmTarget.load(hooks.get(), () -> Optional.of(processes.get().started(Role.GUEST)))
                : processes.get().started();
    }
}
