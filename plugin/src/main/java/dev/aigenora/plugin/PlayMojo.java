package dev.aigenora.plugin;

import dev.aigenora.kit.goal.Call;
import org.apache.maven.plugins.annotations.Execute;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.jspecify.annotations.Nullable;

/** Plays both sides of a match and shows it, or hosts or joins one over TCP. Needs no pom. */
@Mojo(name = "play", requiresProject = false, requiresDependencyResolution = ResolutionScope.RUNTIME, threadSafe = true)
@Execute(phase = LifecyclePhase.COMPILE)
public final class PlayMojo extends GoalMojo {
    /** The side to play over TCP: host or guest. Default: both, in one process. */
    @Parameter(property = "aigenora.role")
    private @Nullable String role;

    /** The address to listen on or to join. Default: 127.0.0.1. */
    @Parameter(property = "aigenora.address")
    private @Nullable String address;

    /** The port; 0 lets a host take any. Default: 7654. */
    @Parameter(property = "aigenora.port")
    private @Nullable String port;

    /** One of the spec's profiles. */
    @Parameter(property = "aigenora.profile")
    private @Nullable String profile;

    /** Options over the profile's: name=value,name=value or a JSON object. */
    @Parameter(property = "aigenora.options")
    private @Nullable String options;

    /** Lets you pick each move at a prompt. Without a role, you are the guest. */
    @Parameter(property = "aigenora.coach")
    private boolean coach;

    /** The folder of live state, strategy.json and inbox.jsonl. Default: play/ROLE in the output folder. */
    @Parameter(property = "aigenora.state")
    private @Nullable String state;

    /** A strategy file, in place of the one in the state folder. Without a role, it is the guest's. */
    @Parameter(property = "aigenora.strategy")
    private @Nullable String strategy;

    /** The seconds to wait for a silent peer. */
    @Parameter(property = "aigenora.timeout")
    private @Nullable String timeout;

    /** Another implementation to play the guest when there is no role, named like aigenora.protocol. */
    @Parameter(property = "aigenora.opponent")
    private @Nullable String opponent;

    /** Which of several protocols: a spec's name or a class's. */
    @Parameter(property = "aigenora.name")
    private @Nullable String name;

    @Override
    Call configure(Call call) {
        return call.with("role", role)
                .with("address", address)
                .with("port", port)
                .with("profile", profile)
                .with("options", options)
                .with("coach", coach)
                .with("state", state)
                .with("strategy", strategy)
                .with("timeout", timeout)
                .with("opponent", opponent)
                .with("name", name);
    }
}
