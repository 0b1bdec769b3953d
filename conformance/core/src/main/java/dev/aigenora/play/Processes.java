package dev.aigenora.play;

import java.util.List;

/** Ends child processes. */
public final class Processes {
    private Processes() {}

    /** Ends a process and its descendants at once. */
    public static void end(Process process) {
        // Listed first, because the children of a dead process are no longer its descendants.
        List<ProcessHandle> descendants = process.descendants().toList();
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }
}
