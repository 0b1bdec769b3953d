package dev.aigenora.kit.goal;

import dev.aigenora.kit.job.Reporting;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.spec.Kind;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The goals {@code verify} and {@code check}. */
final class VerifyGoal extends ReportingGoal {

    VerifyGoal() {
        super(new Kind(List.of(GRADED), "", Subjects.Use.RUN, Grade.HARDENED, CORES));
    }

    @Override
    Optional<Path> examples(Setup setup) {
        return setup.usualExamples();
    }

    @Override
    Summary judge(Call call, Reporting one, Workers workers) {
        return delegate(one, new Setup(call).conditions(), suite(one), workers);
    }
}
