package dev.aigenora.kit.evidence;

import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import java.util.List;

/** All that a rule may know beyond the transcript that it judges. */
public interface Evidence {
    Spec spec();

    Habits habits();

    /** Whether there is a reference. */
    boolean hasReference();

    /** Whether the target claims the very contract that its reference was written for. */
    boolean hasReferenceId();

    /** Whether the target has to report what it shows its user, as Java hooks do by showing it. */
    boolean mustReportShown();

    /** Whether these are the defaults or a profile, which a target may not refuse. */
    boolean isPromised(Scenario scenario);

    /** For each side that was given frames which honest play did not produce, what is known about them. */
    List<Standing> standings(Transcript match);

    /** The same match with other faults, or with none. */
    Transcript variant(Transcript match, List<Fault> faults);

    /** The match that the reference plays against itself. */
    Transcript byReference(Scenario scenario);

    /** Whether a side has no reason to insist on an optional field. */
    boolean isDispensable(Slot slot);

    /** The event that shows a side to read only whether the altered flag is there, or -1. */
    int readsPresence(Transcript match, Tamper tamper);

    /** The same match with no fault. */
    default Transcript twin(Transcript match) {
        return variant(match, List.of());
    }

    default boolean is(Mode mode) {
        return spec().mode() == mode;
    }

    /** Whether the sides take turns for as long as the game says. */
    default boolean isTurnBased() {
        return is(Mode.SESSION_LOOP) || is(Mode.SIMULTANEOUS_ROUND);
    }
}
