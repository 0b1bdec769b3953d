package dev.aigenora.kit.goal;

import dev.aigenora.kit.job.Request;
import dev.aigenora.kit.report.Summary;

/** The goal {@code bundle}. */
final class BundleGoal implements Goal {

    @Override
    public Summary run(Call call, Workers workers) {
        Setup setup = new Setup(call);
        return workers.run(setup.job(
                Subjects.one(call, Subjects.Use.READ_FILES), setup.conditions(), setup.output(), new Request.Bundle()));
    }
}
