package dev.aigenora.kit.evidence;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The faults that the wire's own definition settles, whatever the game, so that no further evidence is needed. */
public final class WireRules {
    private static final Set<String> ROUND = Set.of("commit", "reveal", "round_result");

    private WireRules() {}

    /** Whether the kit's frame is of a kind that the handshake or the order of a round rules out at its place. */
    public static boolean isOutOfPlace(Transcript match, Tamper tamper, Mode mode) {
        Frame frame = tamper.frame();
        Frame due = tamper.edit().op() == Edit.Op.INSERT ? displaced(match, tamper) : tamper.original();
        if (due == null
                || !frame.isValid()
                || frame.message().is("error")
                || due.message().is("error")
                || frame.action().equals(due.action())) {
            return false;
        } else if (mode == Mode.FREE) {
            return due.isJoinOrReady() && !frame.message().is("end");
        } else if (due.message().is("ready") && !frame.isJoinOrReady() && mode != Mode.SIMULTANEOUS_ROUND) {
            // A host may turn a guest away with a message of its own, which then ends the match.
            return tamper.event().reply().isOpen();
        }
        return due.isJoinOrReady()
                || frame.isJoinOrReady()
                || (mode == Mode.SIMULTANEOUS_ROUND
                        && ROUND.contains(due.action())
                        && (ROUND.contains(frame.action())
                                || (frame.message().is("end")
                                        && tamper.event().reply().isOpen())));
    }

    /** The real frame that came after one which the kit added, or null. */
    public static @Nullable Frame displaced(Transcript match, Tamper tamper) {
        return tamper.at() < match.end() ? match.events().get(tamper.at() + 1).original() : null;
    }

    /** Whether a field is the counter that {@code simultaneous_round} defines. */
    public static boolean isRound(Slot slot, Mode mode) {
        return mode == Mode.SIMULTANEOUS_ROUND && slot.field().equals("round") && ROUND.contains(slot.action());
    }

    /** Why the terms in an altered handshake lie outside the spec's parameters, or null. */
    public static @Nullable String termsProblem(Tamper tamper, Spec spec) {
        return tamper.frame().statesTerms()
                ? spec.parameters().problem(tamper.frame().message())
                : null;
    }

    /** Whether the wire says that the frame must be refused, or that it must be taken. */
    static boolean settles(Transcript match, Tamper tamper, Spec spec, Seals seals) {
        Frame frame = tamper.frame();
        Edit.Op op = tamper.edit().op();
        boolean rounds = spec.mode() == Mode.SIMULTANEOUS_ROUND;
        if (!frame.isValid()
                || frame.message().is("error")
                || op == Edit.Op.SPELL
                || op == Edit.Op.REMOVE
                || op == Edit.Op.MIRROR
                || op == Edit.Op.ENCORE
                || isOutOfPlace(match, tamper, spec.mode())
                || termsProblem(tamper, spec) != null
                || (tamper.original() == null && frame.isJoinOrReady())
                || (rounds
                        && (tamper.original() == null || tamper.changesKind())
                        && (ROUND.contains(frame.action()) || frame.message().is("end")))) {
            return true;
        }
        for (String field : op == Edit.Op.RECOMMIT ? List.<String>of() : tamper.changed()) {
            Slot slot = Slot.of(frame, field);
            Seal seal = seals.covering(slot);
            if (isRound(slot, spec.mode()) || (seal != null && seal.isKnown())) {
                return true;
            }
        }
        return false;
    }
}
