package dev.aigenora.plugin;

import dev.aigenora.kit.goal.Call;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Writes a folder that the Python client can test, host and join, to target/aigenora/bundle. */
@Mojo(
        name = "bundle",
        requiresProject = false,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class BundleMojo extends GoalMojo {
    /** Which protocol, if there are several. */
    @Parameter(property = "aigenora.name")
    private @Nullable String name;

    @Override
    Call configure(Call call) {
        return call.with("name", name);
    }
}
