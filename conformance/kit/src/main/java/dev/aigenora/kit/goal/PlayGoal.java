package dev.aigenora.kit.goal;

import dev.aigenora.kit.job.Request;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.wire.Role;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** The goal {@code play}. */
final class PlayGoal implements Goal {

    private static final long PORT = 7654;

    /** In real play the options may ask a side to wait. */
    private static final long HANG_SECONDS = 3600;

    @Override
    public Summary run(Call call, Workers workers) {
        Setup setup =
                new Setup(call.with("hangSeconds", call.seconds("hangSeconds").orElse(HANG_SECONDS)));
        Optional<String> role = call.word("role", "host", "guest");
        Request play = new Request.Play(
                role.map(word -> Role.valueOf(word.toUpperCase(Locale.ROOT))),
                call.text("address").orElse("127.0.0.1"),
                call.number("port", 0, 65_535).orElse(PORT).intValue(),
                call.text("profile"),
                call.text("options").orElse("{}"),
                call.flag("coach"),
                call.path("state"),
                call.existing("strategy"),
                call.seconds("timeout"),
                call.text("opponent").map(name -> Subjects.named(call, "opponent", Subjects.Use.RUN)));
        Path folder = setup.output().resolve("play").resolve(role.orElse(""));
        return workers.runOnTerminal(setup.job(
                Subjects.one(call, Subjects.Use.RUN), setup.conditions().ungraded(), folder, play));
    }
}
