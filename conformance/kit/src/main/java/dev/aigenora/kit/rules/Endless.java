package dev.aigenora.kit.rules;

import dev.aigenora.engine.Length;
import dev.aigenora.kit.learn.Slot;
import dev.aigenora.kit.match.Essence;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.target.Plan;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells a match that goes nowhere from one that is only long. */
public final class Endless {
    private static final int MARGIN = 10_000;
    private static final int STALL = 6;

    private Endless() {}

    /** The number of frames beyond which this match counts as endless. It is above the engine's own limit. */
    public static long frames(Transcript match, Spec spec) {
        Fields options = spec.parameters().defaults().withAll(match.scenario().options());
        long limit = Length.limit(options, match.terms()) + MARGIN;
        long size = Math.min(Length.size(options, match.terms()), Scenario.MAX_FRAMES);
        // Free play may fill a board of that size; play that repeats itself has no such excuse.
        return isForced(match.scenario()) ? limit : limit + 2 * size * size;
    }

    /** Whether the kit is trying to keep the match going. */
    public static boolean isForced(Scenario scenario) {
        return scenario.cast() == Scenario.Cast.KIT_GUEST
                || scenario.hostSeed() == scenario.guestSeed()
                || (scenario.guestPlan().repeats()
                        && !scenario.guestPlan().moves().contains(Plan.ANY))
                || scenario.faults().stream().anyMatch(fault -> fault.edit().op() == Edit.Op.LOOP);
    }

    static boolean reached(Transcript match, Spec spec) {
        return match.wasCut() && match.frames() > MARGIN && match.frames() > frames(match, spec);
    }

    /** Whether only the engine's limit ended the match. */
    public static boolean hitEngineLimit(Transcript match) {
        return match.frames() > 5000
                && match.events().stream()
                        .anyMatch(event -> event.reply().detail().equals(Length.EXCEEDED));
    }

    /** Whether the last exchanges changed nothing but counters. Where to stop such play is each author's choice. */
    public static boolean hasStalled(Transcript match, Lab lab) {
        List<Frame> wire = match.wire();
        String action = lab.is(Mode.SIMULTANEOUS_ROUND) ? "round_result" : "";
        Set<Object> states = new HashSet<>();
        int seen = 0;
        for (int i = wire.size() - 1; i >= 0 && seen < STALL; i--) {
            Frame frame = wire.get(i);
            boolean answer = frame.from() == Role.HOST
                    && (action.isEmpty() || frame.message().is(action));
            if (answer && !frame.message().is("error") && !frame.announcesResult()) {
                seen++;
                states.add("draw".equals(frame.message().find("round_winner")) ? "draw" : withoutCounters(frame, lab));
            }
        }
        return seen == STALL && states.size() == 1;
    }

    private static Message withoutCounters(Frame frame, Lab lab) {
        Message state = Essence.of(lab.spec(), frame, true);
        for (String name : state.names()) {
            state = lab.habits().counters().counts(Slot.of(frame, name)) ? state.without(name) : state;
        }
        return state;
    }
}
