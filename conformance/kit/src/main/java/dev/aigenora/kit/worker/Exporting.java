package dev.aigenora.kit.worker;

import dev.aigenora.kit.export.BundleWriter;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.job.Subject;
import dev.aigenora.kit.os.CommandLine;
import dev.aigenora.kit.os.Output;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.target.JavaHooks;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.BadInput;
import java.util.List;
import java.util.Optional;

/** The goal {@code bundle}. */
final class Exporting {
    private Exporting() {}

    static Summary run(Job job) {
        Subject subject = job.subject();
        JavaHooks hooks = subject.hooks()
                .orElseThrow(() ->
                        new BadInput("aigenora:bundle exports Java hooks, and " + subject.label() + " has none."));
        Spec spec = subject.readSpec();
        BundleWriter.requirePlayable(
                spec, spec.isSound() && job.conditions().loads(subject) ? Optional.of(hooks.load()) : Optional.empty());
        Output folder = job.results().within("bundle");
        BundleWriter.write(hooks, spec, folder);
        String path = CommandLine.quote(job.layout().shown(folder.folder()));
        return Summary.of(
                true,
                List.of(
                        "Protocol id: " + spec.id(),
                        "Try it with: aigenora protocol test " + path,
                        spec.name() + ": exported to " + path));
    }
}
