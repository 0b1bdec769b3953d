package dev.aigenora.kit.job;

import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.Habitat;
import dev.aigenora.kit.target.DriverTarget;
import dev.aigenora.kit.target.JavaHooks;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.Launch;
import dev.aigenora.kit.target.PythonClient;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One protocol to work on: Java hooks, or a spec with a driver, a Python bundle or nothing beside it.
 *
 * @param origin what {@code aigenora.protocol} must be to choose it again
 * @param command a driver to start in the spec's folder; empty if there is none
 */
public record Subject(
        String origin,
        @Nullable JavaHooks hooks,
        @Nullable Path spec,
        List<String> command,
        @Nullable PythonClient python) {
    static Subject of(String origin, JavaHooks hooks) {
        return new Subject(origin, hooks, null, List.of(), null);
    }

    /** Reads what {@link #toJson} wrote. */
    public static Subject from(Fields json) {
        return new Subject(
                json.text("origin"),
                json.has("hooks") ? JavaHooks.from(json.object("hooks")) : null,
                json.has("spec") ? Path.of(json.text("spec")) : null,
                json.list("command", String.class),
                json.has("python") ? PythonClient.from(json.object("python")) : null);
    }

    public Fields toJson() {
        Fields json = Fields.EMPTY.with("origin", origin).with("command", command);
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

    private Path folder() {
        return Objects.requireNonNull(Objects.requireNonNull(spec).getParent());
    }

    /** The target. Java hooks run in this JVM unless they are known to hang or exit. */
    public Target open(Job job, Spec sound, boolean apart) {
        Habitat habitat = job.habitat().within("target-" + System.nanoTime());
        Function<Launch, DriverTarget> driver = launch -> new DriverTarget(sound, launch, habitat, job.hangLimit());
        if (hooks != null) {
            JavaHooks java = hooks;
            Supplier<DriverTarget> processes = () ->
                    driver.apply(Launch.of(java, habitat, job.jvmOptions())).started();
            return apart ? processes.get().knownToStart() : JvmTarget.load(java, () -> Optional.of(processes.get()));
        }
        return driver.apply(
                python == null
                        ? Launch.of(command, folder())
                        : python.launch(
                                folder(),
                                Disk.files(folder(), job.path("batch").orElse(job.output())),
                                sound.mode(),
                                habitat));
    }

    /** The implementation's files, by the names that a certificate gives them. */
    public Map<String, Path> files(Path output) {
        Path root = hooks != null ? hooks.classPath().get(0) : folder();
        Map<String, Path> files = new TreeMap<>();
        for (Path file : Disk.files(root, output)) {
            files.put(
                    file.equals(root)
                            ? Disk.name(file)
                            : root.relativize(file).toString().replace(File.separatorChar, '/'),
                    file);
        }
        Stream.concat(
                        command.stream()
                                .skip(1)
                                .map(word -> new File(word))
                                .filter(file -> file.isAbsolute() && file.isFile())
                                .map(File::toPath),
                        Stream.ofNullable(hooks == null ? null : hooks.spec()))
                .filter(file -> !files.containsValue(file))
                .forEach(file -> files.put("../" + Disk.name(file), file));
        return files;
    }
}
