package dev.aigenora.kit.goal;

import dev.aigenora.kit.job.Reporting;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.spec.Kind;
import java.util.List;

/** The goal {@code lint}, which needs no worker, since it runs no code of a protocol. */
final class LintGoal extends ReportingGoal {

    LintGoal() {
        super(new Kind(List.of("lint"), "lint-", Subjects.Use.READ_SPEC, Grade.HARDENED, CORES));
    }

    @Override
    Summary judge(Call call, Reporting one, Workers workers) {
        return one.publish(one.lint());
    }
}
