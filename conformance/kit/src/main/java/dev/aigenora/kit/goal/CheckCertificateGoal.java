package dev.aigenora.kit.goal;

import dev.aigenora.kit.job.Subject;
import dev.aigenora.kit.report.Certificate;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.wire.BadInput;
import java.nio.file.Path;

/** The goal {@code check-certificate}. */
final class CheckCertificateGoal implements Goal {

    @Override
    public Summary run(Call call, Workers workers) {
        Path file = call.existing("certificate")
                .orElseThrow(() -> new BadInput("Name the certificate with -Daigenora.certificate=FILE."));
        Call asIssued = call.with(
                "command",
                call.text("command").or(() -> Certificate.command(file)).orElse(null));
        Subject subject = Subjects.one(asIssued, Subjects.Use.READ_FILES);
        return Certificate.check(
                file,
                subject.footprint(new Setup(call).conditions()).digests(),
                subject.readSpec().id());
    }
}
