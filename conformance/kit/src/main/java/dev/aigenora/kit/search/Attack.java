package dev.aigenora.kit.search;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Scenario;
import java.util.List;

/**
 * Something to do to a frame. Its faults are made for the first such frame, and moved to the step under attack.
 *
 * @param aim what it tests, so that a slow target's time can be shared fairly
 */
record Attack(Aim aim, List<Fault> faults) {
    /** Roughly, the rules that an attack is for. */
    enum Aim {
        INVALID,
        HARMLESS,
        ALTERED,
        COUNTER,
        TERMS,
        ORDER,
        ERROR,
        ENDING,
        MISMATCH,
        FORGERY,
        MIRROR,
        ABSENT_REVEAL,
        REPEATED_MOVE,
        DELIVERY,
        ENCORE,
        LOOP
    }

    static Attack of(Aim aim, Frame frame, Edit edit) {
        return new Attack(aim, List.of(new Fault(frame.from(), frame.action(), 0, edit)));
    }

    /** The scenario with this attack on the nth frame of its kind. */
    Scenario on(Scenario base, int nth) {
        return base.withFaults(
                faults.size() == 1
                        ? List.of(faults.get(0).at(nth))
                        : faults.stream().map(fault -> fault.at(nth)).toList());
    }
}
