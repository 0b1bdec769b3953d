package dev.aigenora.kit.target;

import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.Sandbox;
import dev.aigenora.kit.os.Surroundings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How to start a driver.
 *
 * @param environment variables to add to the surroundings's
 * @param steerable whether the driver is our own, which follows plans and marks its replies
 * @param needs the kit's own files that it must be able to read
 * @param hints gives {@link Target#hint}
 */
public record Launch(
        List<String> command,
        Path folder,
        Map<String, String> environment,
        boolean steerable,
        List<Path> needs,
        Literals literals,
        BiFunction<String, String, String> hints) {
    /** Anyone's driver. */
    public static Launch of(List<String> command, Path folder) {
        List<Path> sources = Disk.entries(folder).stream()
                .filter(file -> command.contains(Disk.name(file))
                        || command.contains(file.toString())
                        || command.contains("./" + Disk.name(file)))
                .toList();
        return new Launch(
                command, folder, Map.of(), false, List.of(), Literals.inSource(sources), (rule, detail) -> "");
    }

    /** Our own driver, around Java hooks. */
    public static Launch of(JavaHooks hooks, Surroundings surroundings, boolean sandboxed, List<String> jvmOptions) {
        Path file = surroundings.home().resolve("class-path");
        Disk.write(file, hooks.classPath().stream().map(Path::toString).collect(Collectors.joining("\0")));
        // A driver lives for seconds, and keeps one match at a time.
        List<String> options = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-Xms16m", "-Xmn8m"));
        options.addAll(
                sandboxed ? List.of("-Duser.home=" + Sandbox.HOME, "-Djava.io.tmpdir=" + Sandbox.HOME) : List.of());
        options.addAll(jvmOptions);
        List<String> command = new ArrayList<>(surroundings.java(Surroundings.ownClassPath(), options));
        command.addAll(List.of(Driver.class.getName(), hooks.className(), file.toString()));
        hooks.spec().ifPresent(spec -> command.add(spec.toString()));
        List<Path> needs = Stream.concat(Surroundings.ownClassPath().stream(), Stream.of(file))
                .toList();
        return new Launch(
                command,
                sandboxed ? Sandbox.HOME : Path.of("").toAbsolutePath(),
                Map.of(),
                true,
                needs,
                hooks.literals(),
                (rule, detail) -> "");
    }
}
