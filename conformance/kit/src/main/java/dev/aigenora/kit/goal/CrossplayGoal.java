package dev.aigenora.kit.goal;

import dev.aigenora.kit.job.Request;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.wire.BadInput;

/** The goal {@code crossplay}. */
final class CrossplayGoal implements Goal {

    @Override
    public Summary run(Call call, Workers workers) {
        if (call.text("opponent").isEmpty()) {
            throw new BadInput(
                    "Name the other side with -Daigenora.opponent=: a reference, a jar, a project or a bundle.");
        }
        Setup setup = new Setup(call);
        setup.results(setup.output(), call.goal()).clear();
        Request crossplay = new Request.Crossplay(
                Subjects.named(call, "opponent", Subjects.Use.RUN),
                setup.seed(),
                call.seconds("seconds").orElse(Settings.LIMIT.toSeconds()));
        return workers.run(
                setup.job(Subjects.one(call, Subjects.Use.RUN), setup.conditions(), setup.output(), crossplay));
    }
}
