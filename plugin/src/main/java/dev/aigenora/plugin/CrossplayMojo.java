package dev.aigenora.plugin;

import dev.aigenora.kit.goal.Call;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Plays two implementations against each other, and shows where they differ. */
@Mojo(
        name = "crossplay",
        requiresProject = false,
        requiresDependencyResolution = ResolutionScope.RUNTIME,
        threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class CrossplayMojo extends GoalMojo {
    /** The other side: a reference, a jar, a project or a bundle. */
    @Parameter(property = "aigenora.opponent")
    private @Nullable String opponent;

    /** The driver to start in the folder of the opponent. */
    @Parameter(property = "aigenora.opponentCommand")
    private @Nullable String opponentCommand;

    /** The seed of the matches; 1 by default. */
    @Parameter(property = "aigenora.seed")
    private @Nullable String seed;

    /** The longest that the matches may take. */
    @Parameter(property = "aigenora.seconds")
    private @Nullable String seconds;

    /** Which protocol, if there are several. */
    @Parameter(property = "aigenora.name")
    private @Nullable String name;

    @Override
    Call configure(Call call) {
        return call.with("opponent", opponent)
                .with("opponentCommand", opponentCommand)
                .with("seed", seed)
                .with("seconds", seconds)
                .with("name", name);
    }
}
