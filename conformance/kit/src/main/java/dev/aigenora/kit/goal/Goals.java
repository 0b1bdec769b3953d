package dev.aigenora.kit.goal;

import dev.aigenora.wire.BadInput;

/**
 * Runs a goal by its name.
 *
 * <pre>{@code
 * boolean passed = Goals.run(Call.of("certify", here).with("protocol", "bundles/"), tool);
 * }</pre>
 */
public final class Goals {
    private Goals() {}

    /**
     * Whether the build may go on.
     *
     * @throws BadInput if a setting is wrong or names no protocol
     */
    public static boolean run(Call call, BuildTool tool) {
        Goal goal = switch (call.goal()) {
            case "verify", "check" -> new VerifyGoal();
            case "certify" -> new CertifyGoal();
            case "lint" -> new LintGoal();
            case "fuzz" -> new FuzzGoal();
            case "replay" -> new ReplayGoal();
            case "play" -> new PlayGoal();
            case "bundle" -> new BundleGoal();
            case "crossplay" -> new CrossplayGoal();
            case "check-certificate" -> new CheckCertificateGoal();
            default -> throw new IllegalArgumentException("call: there is no goal " + call.goal());
        };
        try (Workers workers = new Workers(tool)) {
            return workers.show(goal.run(call, workers));
        }
    }
}
