package dev.aigenora.kit.rules;

import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.kit.evidence.Evidence;
import dev.aigenora.kit.evidence.Topic;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Every match ends, and counts as completed only when it was played out. */
final class TerminationRules {
    static final List<Rule<?>> RULES = List.of(
            Rule.required(
                    "termination.honest",
                    "Honest play ends, for all options that the target accepts.",
                    "make sure that every path reaches an ending, and that each side answers when it is its turn.",
                    evidence -> true,
                    new OnHonestPlay(TerminationRules::honest)),
            Rule.required(
                    "termination.responds",
                    "No step hangs, exits or runs out of memory.",
                    "bound every loop and allocation that a peer's value or an option can reach, and never exit.",
                    evidence -> true,
                    TerminationRules::responds),
            Rule.required(
                    "termination.disconnect",
                    "A disconnect before the result is known never counts as completed.",
                    "treat a peer that leaves early as an abort.",
                    evidence -> !evidence.is(Mode.FREE),
                    TerminationRules::disconnect),
            Rule.hardened(
                    "termination.final",
                    "Nothing follows the end, or an error.",
                    "stop for good once the game is over or either side has sent an error.",
                    evidence -> true,
                    TerminationRules::isFinal),
            Rule.hardened(
                    "termination.no-early-end",
                    "An ending sent too soon does not count as completed.",
                    "work out for yourself whether the game is over before you accept an ending.",
                    evidence -> evidence.is(Mode.SIMULTANEOUS_ROUND),
                    Unfounded.or(Topic.ENDING, TerminationRules::earlyEnd)),
            Rule.hardened(
                    "termination.bounded",
                    "No peer can keep a turn-based match open for ever.",
                    "limit the number of rounds, draws or passes.",
                    Evidence::isTurnBased,
                    TerminationRules::bounded));

    private TerminationRules() {}

    private static Verdict honest(Transcript match, Evidence evidence) {
        if (match.scenario().cast() != Scenario.Cast.TARGET) {
            return Verdict.NO_CASE;
        } else if (match.gotStuck()) {
            int at = match.end() - 2;
            while (!match.events().get(at).wasOpen() || match.events().get(at).input() == Event.Input.CLOSE) {
                at--;
            }
            return new Verdict.Broken(
                    match.events().get(at).to(),
                    at,
                    "stuck",
                    "neither answered nor finished, so both sides wait for ever.",
                    "an answer or an ending");
        } else if (!Endless.isForced(match.scenario())
                && (Endless.reached(match, evidence.spec()) || Endless.hitEngineLimit(match))) {
            return new Verdict.Broken(
                    Role.HOST,
                    match.end(),
                    "endless",
                    "and the guest played " + match.frames() + " honest frames without finishing.",
                    "an ending");
        }
        return match.wasCut() ? Verdict.NO_CASE : Verdict.BOTH_HELD;
    }

    private static Verdict responds(Transcript match, Evidence evidence) {
        Event last = match.events().get(match.end());
        if (!match.wentUnanswered() || !match.isTarget(last.to())) {
            return Verdict.held(match);
        }
        String what = last.reply().detail();
        return new Verdict.Broken(last.to(), match.end(), Text.clip(what, 12), what, "a reply");
    }

    private static Verdict disconnect(Transcript match, Evidence evidence) {
        Verdict verdict = Verdict.NO_CASE;
        for (int i = Math.max(0, match.end() - 1); i <= match.end() && !evidence.is(Mode.FREE); i++) {
            Event event = match.events().get(i);
            if (event.input() != Event.Input.CLOSE || !event.wasOpen() || !match.isTarget(event.to())) {
                continue;
            } else if (event.reply().state() == State.COMPLETED && !knowsResult(match, event.to(), evidence)) {
                return leftTooSoon(match, i, evidence);
            }
            verdict = verdict.equals(Verdict.NO_CASE) ? Verdict.held(event.to()) : Verdict.BOTH_HELD;
        }
        return verdict;
    }

    /** The side has seen or sent the outcome, or all that honest play has left to say from there is a formality. */
    private static boolean knowsResult(Transcript match, Role side, Evidence evidence) {
        List<Frame> seen = match.view(side).frames();
        return seen.stream().anyMatch(evidence.habits()::settlesOutcome)
                || (!seen.isEmpty()
                        && !evidence.is(Mode.REQUEST_RESPONSE)
                        && evidence.habits().leavesOnlyFormalities(seen.get(seen.size() - 1)));
    }

    private static Verdict leftTooSoon(Transcript match, int at, Evidence evidence) {
        Role side = match.events().get(at).to();
        Event peer = match.events().get(match.ending(side.peer()));
        List<Frame> delivered = match.wireBefore(at);
        List<Frame> lost =
                peer.sent().stream().filter(frame -> !delivered.contains(frame)).toList();
        String what = "counted the match as completed when its peer left before the result.";
        if (peer.input() == Event.Input.CLOSE || peer.reply().state() != State.COMPLETED) {
            return new Verdict.Broken(side, at, "", what, "abort");
        } else if (lost.stream().allMatch(frame -> frame.message().is("end") && !frame.namesOutcome())) {
            return Verdict.held(side);
        }
        String action = lost.get(0).action();
        return evidence.is(Mode.SESSION_LOOP) && lost.stream().noneMatch(Frame::namesOutcome)
                ? new Verdict.Undecided(
                        Cause.of(side, action, "", ":lost"),
                        at,
                        "counted the match as completed although its peer's closing " + action + " never came.")
                : new Verdict.Broken(side, at, "", what, "abort");
    }

    /** In rounds, {@code end} follows the last result. Other endings are held against their sender. */
    private static Verdict earlyEnd(Transcript match, Evidence evidence) {
        Tamper tamper = match.onlyTamper();
        if (tamper == null
                || !evidence.is(Mode.SIMULTANEOUS_ROUND)
                || !tamper.changesKind()
                || !tamper.frame().message().is("end")) {
            return Verdict.NO_CASE;
        }
        Event event = tamper.event();
        return event.reply().state() == State.COMPLETED && !event.refuses()
                ? new Verdict.Broken(
                        event.to(),
                        tamper.at(),
                        "end",
                        "counted the match as completed on end before the game could be over.",
                        "abort")
                : Verdict.held(event.to());
    }

    private static Verdict isFinal(Transcript match, Evidence evidence) {
        Verdict verdict = Verdict.NO_CASE;
        boolean hostErred = false;
        boolean guestErred = false;
        for (int i = 0; i < match.events().size(); i++) {
            Event event = match.events().get(i);
            boolean erred =
                    (event.to() == Role.HOST ? hostErred : guestErred) || (event.wasOpen() && event.delivers("error"));
            String wrong = afterTheEnd(event, erred, evidence);
            if (wrong != null && match.isTarget(event.to())) {
                return new Verdict.Broken(event.to(), i, wrong, wrong + ".", "nothing more");
            } else if (erred || event.sends("error") || !event.wasOpen()) {
                verdict = match.isTarget(event.to()) ? Verdict.held(event.to()) : verdict;
                hostErred |= event.to() == Role.HOST && event.wasOpen();
                guestErred |= event.to() == Role.GUEST && event.wasOpen();
            }
        }
        Tamper tamper = match.tamper();
        if (tamper != null
                && tamper.changesKind()
                && Objects.requireNonNull(tamper.original()).message().is("end")
                && evidence.is(Mode.SIMULTANEOUS_ROUND)) {
            return tamper.event().playsOn()
                    ? new Verdict.Broken(
                            tamper.victim(),
                            tamper.at(),
                            "over",
                            "played on after the game was over, so its peer can overwrite the verdict.",
                            "abort")
                    : Verdict.held(tamper.victim());
        }
        return verdict;
    }

    /** Answering an error with an error does no harm, and in request_response an error is the response. */
    private static @Nullable String afterTheEnd(Event event, boolean erred, Evidence evidence) {
        Reply reply = event.reply();
        Reply before = event.before();
        if (before != null && !before.isOpen()) {
            boolean unmoved = reply.state() == before.state() && reply.outcome() == before.outcome();
            return unmoved && event.sent().isEmpty() && reply.shown().isEmpty()
                    ? null
                    : "acted again after its match had ended";
        } else if (evidence.is(Mode.FREE)) {
            if (reply.isOpen() && event.delivers("end") && event.edit() == null) {
                return "stayed in the chat after its peer's end";
            }
            return reply.isOpen() && event.input() == Event.Input.CLOSE
                    ? "stayed in the chat after its peer had gone"
                    : null;
        } else if (erred && event.playsOn()) {
            return "played on after an error";
        } else if (erred
                && reply.state() == State.COMPLETED
                && !event.sends("error")
                && !evidence.is(Mode.REQUEST_RESPONSE)) {
            return "counted the match as completed after an error";
        }
        for (int i = 0; i < event.sent().size() - 1; i++) {
            if (event.sent().get(i).message().is("error")) {
                return "sent more after its own error";
            }
        }
        return null;
    }

    private static Verdict bounded(Transcript match, Evidence evidence) {
        for (int i = Math.max(0, match.end() - 1); i <= match.end() && !evidence.is(Mode.FREE); i++) {
            Event event = match.events().get(i);
            if (event.input() == Event.Input.CLOSE && event.reply().isOpen() && match.isTarget(event.to())) {
                return new Verdict.Broken(
                        event.to(), i, "gone", "stayed open after its peer had gone, so it waits for ever.", "abort");
            }
        }
        if (!evidence.isTurnBased() || !Endless.isForced(match.scenario())) {
            return Verdict.NO_CASE;
        }
        Role victim = match.tamper() == null ? Role.HOST : match.tamper().victim();
        if (Endless.reached(match, evidence.spec())) {
            return new Verdict.Broken(
                    victim,
                    match.end(),
                    "",
                    "was still playing after " + match.frames() + " frames, so a peer can keep it busy for ever.",
                    "an ending");
        }
        return match.wasCut() ? Verdict.NO_CASE : Verdict.held(victim);
    }
}
