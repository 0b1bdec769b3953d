package dev.aigenora.kit.goal;

import dev.aigenora.kit.os.Surroundings;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What the build tool knows about the place where a goal runs.
 *
 * @param base the folder from which relative paths start
 * @param classPath the project's classes and then its libraries; empty if there is no project
 * @param plugin what a goal's name follows in a command
 * @param module the folder that a command must name, if it is not the one that the user is in
 */
public record Project(
        Path base,
        Path usualOutput,
        Path jvm,
        List<Path> classPath,
        List<Path> resources,
        String plugin,
        Optional<Path> module) {
    /** A folder with these classes, or with none. */
    public static Project in(Path base, List<Path> classPath) {
        Path folder = base.toAbsolutePath();
        return new Project(
                folder,
                folder.resolve("target/aigenora"),
                Surroundings.OWN_JVM,
                classPath,
                List.of(),
                "aigenora",
                Optional.empty());
    }
}
