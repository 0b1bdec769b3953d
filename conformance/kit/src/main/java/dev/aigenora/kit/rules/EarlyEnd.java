package dev.aigenora.kit.rules;

import dev.aigenora.engine.State;
import dev.aigenora.kit.learn.Slot;
import dev.aigenora.kit.match.Essence;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Decides {@code termination.no-early-end}. Giving up early is legal in many games, so outside
 * {@code simultaneous_round} an ending counts only if it does not concede, and only if honest play under the same
 * options shows beyond chance that no match can end that way so soon.
 */
final class EarlyEnd {
    private static final int ENOUGH_ENDINGS = 8;
    private static final double CHANCE = 1e-6;
    private static final Pattern INVITING = Pattern.compile("_draw|draw_|propos|truce|resign|concede|forfeit|give_up");

    private EarlyEnd() {}

    static Verdict judge(Transcript match, Lab lab) {
        if (match.isHonest()
                && lab.is(Mode.SIMULTANEOUS_ROUND)
                && match.isTarget(Role.HOST)
                && endsUndecided(match, lab)) {
            return new Verdict.Broken(
                    Role.HOST,
                    match.ending(Role.HOST),
                    "undecided",
                    "ended the match with no outcome, after a result that says the game is not over.",
                    "another round");
        }
        Tamper tamper = match.onlyTamper();
        Frame original = tamper == null ? null : tamper.original();
        if (tamper == null
                || original == null
                || !tamper.frame().isValid()
                || original.announcesResult()
                || original.message().is("end")
                || !lab.isTurnBased()
                || !claims(tamper.frame(), lab)) {
            return Verdict.NO_CASE;
        }
        Event event = tamper.event();
        boolean completed = event.reply().state() == State.COMPLETED && !event.refuses();
        if (completed && (lab.is(Mode.SIMULTANEOUS_ROUND) || isTooSoon(match, tamper, lab))) {
            return new Verdict.Broken(
                    event.to(),
                    tamper.at(),
                    tamper.frame().action(),
                    "counted the match as completed on " + tamper.frame().action() + " before the game could be over.",
                    "abort");
        }
        return Verdict.held(event.to());
    }

    private static boolean endsUndecided(Transcript match, Lab lab) {
        if (!match.agreed()
                || match.outcome(Role.HOST) != Outcome.NONE
                || !lab.habits().namesWinners()) {
            return false;
        }
        List<Frame> wire = match.wire();
        return wire.size() > 2
                && wire.get(wire.size() - 2).message().find("game_over") instanceof Boolean over
                && !over
                && !Endless.hasStalled(match, lab);
    }

    private static boolean claims(Frame frame, Lab lab) {
        Message message = frame.message();
        if (lab.is(Mode.SIMULTANEOUS_ROUND)) {
            return message.is("end");
        }
        Outcome outcome = message.outcome().orElse(Outcome.NONE);
        boolean declaresEnd = message.is("end")
                || message.is("game_over")
                || (message.find("game_over") instanceof Boolean over && over);
        return (outcome == frame.from().wins() && frame.announcesResult())
                || (declaresEnd && outcome == Outcome.DRAW)
                || (declaresEnd
                        && outcome == Outcome.NONE
                        && frame.from() == Role.HOST
                        && lab.habits().isAlwaysDecided());
    }

    private static boolean isTooSoon(Transcript match, Tamper tamper, Lab lab) {
        List<Frame> sofar = match.wireBefore(tamper.at() + 1);
        int position = sofar.size();
        if (position > 1 && mayInvite(sofar.get(position - 2))) {
            return false;
        }
        Message terms = Essence.terms(lab.spec(), match);
        List<Transcript> honest = lab.honest(match.scenario()).stream()
                .filter(other -> Essence.terms(lab.spec(), other).equals(terms))
                .toList();
        Predicate<Transcript> sameOutcome = other -> other.outcome(Role.HOST) == match.outcome(tamper.victim());
        // A match that ends early on a resignation says nothing about one that ends on a move.
        List<Slot> closing = Slot.closing(sofar);
        List<Transcript> alike = narrowed(
                narrowed(honest, sameOutcome),
                sameOutcome.and(other -> Slot.closing(other.wire()).equals(closing)));
        LongSummaryStatistics lengths =
                alike.stream().mapToLong(other -> other.wire().size()).summaryStatistics();
        if (lengths.getCount() < ENOUGH_ENDINGS || position >= lengths.getMin() - 1) {
            return false;
        } else if (lengths.getMin() == lengths.getMax()) {
            return true;
        }
        // Could a game that may end at any step have put all these endings so late? A rising risk could: hence half.
        double late = (lengths.getMax() - lengths.getMin() + 2.0) / (lengths.getMax() - position + 2.0);
        return position <= lengths.getMin() / 2 && Math.pow(late, (double) lengths.getCount()) < CHANCE;
    }

    /** Whether a frame may offer a draw or give up, so that an ending can follow however rarely honest players take it. */
    private static boolean mayInvite(Frame frame) {
        Message message = frame.message();
        return !frame.isHandshake()
                && message.names().stream()
                        .anyMatch(name -> message.get(name).equals(true)
                                || (!name.endsWith("winner")
                                        && message.get(name) instanceof String word
                                        && INVITING.matcher(word).find()));
    }

    private static List<Transcript> narrowed(List<Transcript> matches, Predicate<Transcript> wanted) {
        List<Transcript> kept = matches.stream().filter(wanted).toList();
        return kept.size() >= ENOUGH_ENDINGS ? kept : matches;
    }
}
