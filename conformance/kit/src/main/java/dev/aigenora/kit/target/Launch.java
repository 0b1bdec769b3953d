package dev.aigenora.kit.target;

import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.Habitat;
import dev.aigenora.wire.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * How to start a driver.
 *
 * @param environment variables to add to the habitat's
 * @param steerable whether the driver is our own, which takes the kit's steering
 * @param hints gives {@link Target#hint}
 */
public record Launch(
        List<String> command,
        Path folder,
        Map<String, String> environment,
        boolean steerable,
        Literals literals,
        BiFunction<String, String, String> hints) {
    /** Anyone's driver. */
    public static Launch of(List<String> command, Path folder) {
        List<Path> sources = Disk.entries(folder).stream()
                .filter(file -> command.contains(Disk.name(file))
                        || command.contains(file.toString())
                        || command.contains("./" + Disk.name(file)))
                .toList();
        return new Launch(command, folder, Map.of(), false, Literals.inSource(sources), (rule, detail) -> "");
    }

    /** Our own driver, around Java hooks. */
    public static Launch of(JavaHooks hooks, Habitat habitat, List<String> jvmOptions) {
        Path file = habitat.home().resolve("hooks.json");
        Disk.write(file, Json.write(hooks.toJson()));
        List<String> options = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1"));
        options.addAll(jvmOptions);
        List<String> command = new ArrayList<>(habitat.java(Habitat.ownClassPath(), options));
        command.addAll(List.of(Driver.class.getName(), file.toString()));
        return new Launch(
                command, Path.of("").toAbsolutePath(), Map.of(), true, hooks.literals(), (rule, detail) -> "");
    }
}
