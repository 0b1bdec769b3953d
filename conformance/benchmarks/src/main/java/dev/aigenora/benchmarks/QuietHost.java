package dev.aigenora.benchmarks;

import dev.aigenora.kit.goal.BuildTool;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.Surroundings;
import java.nio.file.Path;
import java.util.List;

/** Runs goals from this class path, and shows nothing. */
final class QuietHost implements BuildTool {
    @Override
    public void info(String line) {}

    @Override
    public void error(String line) {}

    @Override
    public List<Path> kitClassPath() {
        return Surroundings.ownClassPath().stream()
                .filter(entry -> !Disk.name(entry).startsWith("jazzer"))
                .toList();
    }

    @Override
    public List<Path> jazzerClassPath() {
        return Surroundings.ownClassPath().stream()
                .filter(entry -> Disk.name(entry).startsWith("jazzer"))
                .toList();
    }
}
