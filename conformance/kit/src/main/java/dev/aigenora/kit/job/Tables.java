package dev.aigenora.kit.job;

import dev.aigenora.engine.Protocol;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.References;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import java.util.Optional;

/** Sets the table for a job inside a worker. */
public final class Tables {
    private Tables() {}

    /** The table for a target that the caller has opened: with its reference, and watched if it runs in this JVM. */
    public static Table set(Job job, Grading grading, Target target) {
        Table table = new Table(target, reference(job, grading, target.spec()));
        if (!target.isExternal()) {
            HangWatchdog.watch(job, table);
        }
        return table;
    }

    private static Optional<Target> reference(Job job, Grading grading, Spec spec) {
        if (grading.reference().isEmpty()) {
            return grading.findsReference()
                    ? References.matching(spec, type -> true).map(JvmTarget::of)
                    : Optional.empty();
        }
        Subject reference = grading.reference().get();
        if (!reference.own() || reference.hooks().isEmpty()) {
            return Optional.of(reference.open(
                    job.conditions(), job.work(), reference.readSpec().requireSound(), false));
        }
        ClassLoader targets = Thread.currentThread().getContextClassLoader();
        Protocol protocol = reference.hooks().get().load().withSpec(spec);
        Thread.currentThread().setContextClassLoader(targets);
        return Optional.of(JvmTarget.of(protocol));
    }
}
