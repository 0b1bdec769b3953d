package dev.aigenora.kit.search;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Mode;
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
        LOOP,
        INSERTED,
        BOTTOMLESS
    }

    static Attack of(Aim aim, Frame frame, Edit edit) {
        return new Attack(aim, List.of(new Fault(frame.from(), frame.action(), 0, edit)));
    }

    /**
     * Whether to make this attack on a kind of frame yet again. A validator that has refused a value once will do so at
     * any step, so those attacks take turns after their first time, and the others after their first few.
     *
     * @param repeats how often it has come up, from 1
     * @param place its place among the attacks on its field
     * @param thrift 1, or more for a target whose matches are costly
     */
    boolean isWorthRepeating(int repeats, int place, int thrift) {
        if (aim == Aim.BOTTOMLESS || repeats == 1) {
            return repeats == 1;
        }
        return isAboutForm()
                ? (repeats + 5 * place) % (32 * thrift) == 0
                : repeats * thrift <= 8 || (repeats + place) % (6 * thrift) == 0;
    }

    /**
     * Whether our engine deals with it before any hook runs. It then goes the same way at every step, so that making it
     * again tells nothing new. In rounds, hooks see only the handshake and the moves.
     */
    boolean stopsAtOurEngine(Frame frame, Target target) {
        Mode mode = target.spec().mode();
        return target.isOnOurEngine()
                && switch (aim) {
                    case INVALID, BOTTOMLESS, ABSENT_REVEAL, ENCORE -> true;
                    case ERROR, DELIVERY -> mode != Mode.FREE;
                    case FORGERY -> false;
                    default ->
                        faults.get(0).edit().op() == Edit.Op.SPELL
                                || (mode == Mode.SIMULTANEOUS_ROUND && !frame.isHandshake());
                };
    }

    /** Whether it changes how a frame is written, and not what is played. */
    boolean isAboutForm() {
        return aim == Aim.INVALID || aim == Aim.HARMLESS || aim == Aim.ABSENT_REVEAL || aim == Aim.INSERTED;
    }

    /** The scenario with this attack on the nth frame of its kind. */
    Scenario on(Scenario base, int nth) {
        return base.withFaults(
                faults.size() == 1
                        ? List.of(faults.get(0).at(nth))
                        : faults.stream().map(fault -> fault.at(nth)).toList());
    }
}
