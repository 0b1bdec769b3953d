package dev.aigenora.plugin;

import dev.aigenora.kit.goal.Call;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** The parameters of the goals that end in a report. */
abstract class JudgingMojo extends GoalMojo {
    /** The seed of every random choice. Default: 1, so that the same code gets the same verdict. */
    @Parameter(property = "aigenora.seed")
    private @Nullable String seed;

    /** The rules or families of rules to judge, separated by commas. Default: all. */
    @Parameter(property = "aigenora.rules")
    private @Nullable String rules;

    /** The grade that the build needs: hardened or conformant. Default: conformant for certify, else hardened. */
    @Parameter(property = "aigenora.grade")
    private @Nullable String grade;

    /** The seconds of fuzzing (default: 60), or after which any other run is incomplete (default: 1800). */
    @Parameter(property = "aigenora.seconds")
    private @Nullable String seconds;

    /** The number of matches that random ones fill the run up to. Default: only the cases that can tell something new. */
    @Parameter(property = "aigenora.matches")
    private @Nullable String matches;

    /** Fails the build unless the protocol has this id, or one of several separated by commas. */
    @Parameter(property = "aigenora.protocolId")
    private @Nullable String protocolId;

    /** A file of waivers, in place of the one among the examples. */
    @Parameter(property = "aigenora.waivers")
    private @Nullable String waivers;

    /** The share of a folder of protocols to run, as i/n with i from 1 to n. */
    @Parameter(property = "aigenora.shard")
    private @Nullable String shard;

    /** Stops at the first finding. */
    @Parameter(property = "aigenora.failFast")
    private boolean failFast;

    @Override
    Call configure(Call call) {
        return call.with("seed", seed)
                .with("rules", rules)
                .with("grade", grade)
                .with("seconds", seconds)
                .with("matches", matches)
                .with("protocolId", protocolId)
                .with("waivers", waivers)
                .with("shard", shard)
                .with("failFast", failFast);
    }
}
