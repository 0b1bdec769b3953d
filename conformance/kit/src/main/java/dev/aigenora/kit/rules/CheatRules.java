package dev.aigenora.kit.rules;

import dev.aigenora.engine.State;
import dev.aigenora.kit.learn.Slot;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Retrace;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.target.Steering.Listing;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** A peer that lies, within the spec, gains nothing. */
final class CheatRules {
    static final List<Rule> RULES = List.of(
            Rule.hardened(
                    "cheat.outcome",
                    "No single altered field lets both sides complete with different outcomes.",
                    "work the winner out from what was played, and refuse a frame that names another.",
                    lab -> lab.habits().namesWinners() && !lab.is(Mode.MENTAL_POKER),
                    CheatRules::outcome),
            Rule.hardened(
                    "cheat.result",
                    "A side refuses a result that contradicts what was played.",
                    "run the rules on both sides, and compare every field of a result with your own.",
                    lab -> lab.is(Mode.SIMULTANEOUS_ROUND)
                            && !lab.habits().results().isEmpty(),
                    CheatRules::result),
            Rule.hardened(
                    "cheat.illegal-move",
                    "A side refuses a move that the reference's rules, or its own in the other role, forbid.",
                    "check the peer's move against the legal ones, and refuse it; do not correct it.",
                    lab -> lab.table().reference().isPresent() && lab.isTurnBased(),
                    CheatRules::illegalMove));

    private static final int RETRACE_ATTEMPTS = 4;

    private CheatRules() {}

    private static Verdict outcome(Transcript match, Lab lab) {
        Tamper tamper = match.onlyTamper();
        if (tamper == null || tamper.changed().size() != 1 || !lab.habits().namesWinners()) {
            return Verdict.NO_CASE;
        } else if (!match.completed(Role.HOST)
                || !match.completed(Role.GUEST)
                || match.agreed()
                || !lab.twin(match).agreed()) {
            return Verdict.held(tamper.victim());
        }
        Role victim = tamper.victim();
        return new Verdict.Broken(
                victim,
                match.end(),
                tamper.changed().get(0),
                "took " + tamper.contrast(tamper.changed().get(0)) + " on trust, and completed with the outcome "
                        + match.outcome(victim) + " where its peer had " + match.outcome(victim.peer()) + ".",
                "abort");
    }

    private static Verdict result(Transcript match, Lab lab) {
        Tamper tamper = match.onlyTamper();
        if (tamper == null
                || tamper.changed().size() != 1
                || !isAboutPlay(tamper, lab)
                || tamper.edit().op() == Edit.Op.RECOMMIT) {
            return Verdict.NO_CASE;
        }
        String field = tamper.changed().get(0);
        Slot slot = Slot.of(tamper.frame(), field);
        boolean reported = lab.habits().results().reports(slot) && isFalse(tamper, field);
        boolean clue = lab.habits().clues().involves(slot);
        boolean refereed =
                tamper.victim() == Role.GUEST && lab.table().reference().isPresent();
        boolean feedback = lab.habits().feedback().answers(slot);
        if (!reported && !clue && !feedback && !refereed) {
            return Verdict.NO_CASE;
        } else if (!match.completed(tamper.victim()) || match.reaction(tamper.at()) != Transcript.Reaction.ACCEPTED) {
            return Verdict.held(tamper.victim());
        }
        String why = null;
        if (reported) {
            why = "";
        } else if (clue && lab.habits().clues().isContradictory(match.wire())) {
            why = ": the disclosed number does not fit the hints";
        } else if (feedback && Audit.isMissing(match, tamper, slot, lab)) {
            why = ": it holds no answer against the secret that is opened";
        }
        if (why == null && refereed) {
            why = referenceObjects(match, tamper.victim(), tamper.at(), match.end(), lab)
                    .map(detail -> ": " + detail)
                    .orElse(null);
        }
        return why == null
                ? Verdict.held(tamper.victim())
                : new Verdict.Broken(
                        tamper.victim(),
                        match.ending(tamper.victim()),
                        tamper.frame().action() + field,
                        "accepted " + tamper.frame().action() + " with " + tamper.contrast(field)
                                + ", which contradicts what was played" + why + ".",
                        "abort");
    }

    /** An optional field that the sender left out may be added with a true value, and an array may stand for a set. */
    private static boolean isFalse(Tamper tamper, String field) {
        Object honest = Objects.requireNonNull(tamper.original()).message().find(field);
        if (honest instanceof List<?> elements && tamper.frame().message().get(field) instanceof List<?> others) {
            return !Set.copyOf(elements).equals(Set.copyOf(others));
        }
        return honest != null;
    }

    /** Terms, counters and broken commitments have rules of their own. */
    private static boolean isAboutPlay(Tamper tamper, Lab lab) {
        Frame frame = tamper.frame();
        if (frame.isHandshake()
                || lab.is(Mode.FREE)
                || tamper.changed().isEmpty()
                || tamper.edit().op() == Edit.Op.MIRROR) {
            return false;
        }
        for (String field : tamper.changed()) {
            Slot slot = Slot.of(frame, field);
            if (lab.habits().counters().counts(slot)
                    || (lab.habits().seals().covers(slot) && tamper.edit().op() != Edit.Op.RECOMMIT)) {
                return false;
            }
        }
        return true;
    }

    private static Verdict illegalMove(Transcript match, Lab lab) {
        Tamper tamper = match.onlyTamper();
        boolean terms = tamper != null && SameContract.altersTerms(tamper, lab);
        int at = tamper == null ? -1 : match.effectOf(tamper);
        if (tamper == null || at < 0) {
            return Verdict.NO_CASE;
        }
        Listing missing = ListedMoves.unlisted(match, at);
        if (!terms && !isAboutPlay(tamper, lab) && !(missing != null && tamper.changesKind())) {
            return Verdict.NO_CASE;
        }
        boolean sealed = tamper.edit().op() == Edit.Op.RECOMMIT;
        Frame move = Objects.requireNonNull(match.events().get(at).frame());
        Role victim = tamper.victim();
        boolean refereed = lab.table().reference().isPresent() && (sealed || terms || victim == Role.HOST);
        boolean shared = lab.habits().sharedMoves().isMove(move);
        if (!move.isValid() || !(refereed || shared || missing != null)) {
            return Verdict.NO_CASE;
        }
        // A guest may reveal first and refuse with the result, so for a sealed move only completing shows acceptance.
        boolean accepted = match.reaction(at) == Transcript.Reaction.ACCEPTED
                && (victim == Role.HOST || !sealed || match.completed(victim));
        Optional<String> objection = !accepted
                ? Optional.empty()
                : refereed
                        ? referenceObjects(match, victim, at, at, lab).map(detail -> "the reference refuses: " + detail)
                        : Optional.ofNullable(missing)
                                .flatMap(listing -> ListedMoves.objects(move, listing, tamper.edit(), lab)
                                        .or(() -> Overrun.objects(match, at, listing, lab)))
                                .or(() -> shared ? OtherRole.objects(match, tamper, move, lab) : Optional.empty());
        return objection.isEmpty()
                ? Verdict.held(victim)
                : new Verdict.Broken(
                        victim,
                        match.nextMove(at),
                        objection.get().replaceAll("-?\\d+", ""),
                        (terms ? "accepted terms that " : "accepted a move that ") + objection.get() + ".",
                        "abort");
    }

    /** Why the reference, given the same frames in the same seat, refuses one of those between two events. */
    private static Optional<String> referenceObjects(Transcript match, Role side, int from, int to, Lab lab) {
        if (match.frames() > 300 || Endless.hasStalled(match, lab)) {
            return Optional.empty();
        }
        List<Frame> seen = new ArrayList<>();
        int first = 0;
        int last = 0;
        for (int i = 0; i < match.events().size(); i++) {
            Event event = match.events().get(i);
            if (event.to() == side) {
                first = i < from
                        ? seen.size()
                                + (event.frame() == null ? 0 : 1)
                                + event.sent().size()
                        : first;
                last = i <= to ? seen.size() : last;
                Optional.ofNullable(event.frame()).ifPresent(seen::add);
                seen.addAll(event.sent());
            }
        }
        Fields options = match.scenario().options(side).withAll(match.terms());
        Retrace.Result result = new Retrace(lab.table(), lab.table().reference().orElseThrow(), side, options, seen)
                .search(RETRACE_ATTEMPTS);
        boolean objects = result.at() >= first
                && result.at() <= last
                && seen.get(result.at()).from() != side
                && result.last().state() == State.ABORTED;
        return objects ? Optional.of(result.last().detail()) : Optional.empty();
    }
}
