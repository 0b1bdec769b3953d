package dev.aigenora.kit.goal;

import dev.aigenora.kit.job.Reporting;
import dev.aigenora.kit.job.Request;
import dev.aigenora.kit.report.Certificate;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.spec.Kind;
import java.util.List;

/** The goal {@code certify}. */
final class CertifyGoal extends ReportingGoal {

    CertifyGoal() {
        super(new Kind(List.of(GRADED, Certificate.OWNER), "", Subjects.Use.CERTIFY, Grade.CONFORMANT, CORES));
    }

    @Override
    Summary judge(Call call, Reporting one, Workers workers) {
        one.results().requireFree(List.of(Certificate.FILE));
        return delegate(
                one, new Setup(call).conditions(), new Request.Certify(suite(one), call.text("command")), workers);
    }
}
