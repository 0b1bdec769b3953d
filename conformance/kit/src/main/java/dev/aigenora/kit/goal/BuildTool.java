package dev.aigenora.kit.goal;

import java.nio.file.Path;
import java.util.List;

/** What a goal needs from the build tool that runs it. */
public interface BuildTool {
    /** Shows a line of progress or of a passing report. */
    void info(String line);

    /** Shows a line of a failing report. */
    void error(String line);

    /** The kit, its libraries and the references. */
    List<Path> kitClassPath();

    /** Jazzer, which is fetched only now. */
    List<Path> jazzerClassPath();
}
