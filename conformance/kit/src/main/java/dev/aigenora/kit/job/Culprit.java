package dev.aigenora.kit.job;

import dev.aigenora.kit.scenario.Scenario;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The match that a worker was playing when its hooks took it down.
 *
 * @param what completes "The hooks ..."
 * @param matches how many it had played before
 */
public record Culprit(Scenario scenario, String what, long matches) {
    private static final String FILE = "culprit.json";

    /** The one that a worker has left in its scratch folder. */
    public static Optional<Culprit> in(Path work) {
        return Handover.find(work.resolve(FILE), Culprit.class);
    }

    void leaveIn(Path work) {
        Handover.leave(work.resolve(FILE), this);
    }
}
