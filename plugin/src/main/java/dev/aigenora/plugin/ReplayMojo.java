package dev.aigenora.plugin;

import dev.aigenora.kit.goal.Call;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Plays one saved transcript again, and fails if its fault is still there. Needs no pom. */
@Mojo(
        name = "replay",
        requiresProject = false,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class ReplayMojo extends GoalMojo {
    /** The transcript. */
    @Parameter(property = "aigenora.replay")
    private @Nullable String replay;

    /** Waits for a debugger on the loopback address: true for port 5005, or a port. */
    @Parameter(property = "aigenora.debug")
    private @Nullable String debug;

    /** Which of several protocols: a spec's name or a class's. Default: the one that the transcript names. */
    @Parameter(property = "aigenora.name")
    private @Nullable String name;

    @Override
    Call configure(Call call) {
        return call.with("replay", replay)
                .with("debug", "false".equals(debug) ? null : debug)
                .with("name", name);
    }
}
