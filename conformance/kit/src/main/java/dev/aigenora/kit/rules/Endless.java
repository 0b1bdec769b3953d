package dev.aigenora.kit.rules;

import dev.aigenora.engine.Length;
import dev.aigenora.kit.evidence.Echoes;
import dev.aigenora.kit.evidence.Evidence;
import dev.aigenora.kit.match.Fingerprint;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Plan;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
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
    public static boolean hasStalled(Transcript match, Evidence evidence) {
        List<Message> last = lastStates(match, evidence);
        return last.size() == STALL && Set.copyOf(last).size() == 1;
    }

    /** Whether they changed nothing but numbers, each in even steps, as a count of ties would. */
    static boolean isSteady(Transcript match, Evidence evidence) {
        List<Message> last = lastStates(match, evidence);
        Set<Fields> changes = new HashSet<>();
        for (int i = 1; i < last.size(); i++) {
            Fields change = last.get(i);
            for (String name : change.names()) {
                if (change.get(name) instanceof Long now && last.get(i - 1).find(name) instanceof Long then) {
                    change = change.with(name, now - then);
                }
            }
            changes.add(change);
        }
        return last.size() == STALL && changes.size() == 1;
    }

    private static List<Message> lastStates(Transcript match, Evidence evidence) {
        List<Frame> wire = match.wire();
        boolean rounds = evidence.is(Mode.SIMULTANEOUS_ROUND);
        Echoes echoes = evidence.habits().echoes();
        List<Message> states = new ArrayList<>();
        for (int i = wire.size() - 1; i >= 0 && states.size() < STALL; i--) {
            Frame frame = wire.get(i);
            boolean answer =
                    frame.from() == Role.HOST && (!rounds || frame.message().is("round_result"));
            if (answer && !frame.message().is("error") && !evidence.habits().settlesOutcome(frame)) {
                Message state = Fingerprint.of(evidence.spec(), frame, true);
                for (String name : state.body().names()) {
                    // A round's result repeats the moves, and a tie is a tie whichever they were.
                    Slot slot = Slot.of(frame, name);
                    state = (rounds ? echoes.follows(slot) : echoes.counts(slot)) ? state.without(name) : state;
                }
                states.add(state);
            }
        }
        return states;
    }
}
