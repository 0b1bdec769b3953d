package dev.aigenora.plugin;

import dev.aigenora.kit.goal.Call;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Searches for deep faults for a set time, guided by coverage. Needs no pom. */
@Mojo(name = "fuzz", requiresProject = false, requiresDependencyResolution = ResolutionScope.RUNTIME, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class FuzzMojo extends JudgingMojo {
    /** The folder in which inputs are kept from run to run. Default: corpus in the output folder. */
    @Parameter(property = "aigenora.corpus")
    private @Nullable String corpus;

    /** The number of fuzzing processes. Default: one for each core. */
    @Parameter(property = "aigenora.jobs")
    private @Nullable String jobs;

    @Override
    Call configure(Call call) {
        return super.configure(call).with("corpus", corpus).with("jobs", jobs);
    }
}
