package dev.aigenora.kit.rules;

import dev.aigenora.kit.evidence.Evidence;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.List;
import java.util.Optional;

/** Host and guest work together: with each other, apart, again, and with the reference. */
final class PairRules {
    static final List<Rule<?>> RULES = List.of(
            Rule.required(
                    "pair.completes",
                    "An honest host and guest both complete, with the same outcome.",
                    "make both sides apply the same rules, to the terms in ready and not to their own options.",
                    evidence -> true,
                    new OnHonestPlay((match, evidence) -> match.scenario().cast() == Scenario.Cast.TARGET
                            ? completes(match, evidence)
                            : Verdict.NO_CASE)),
            InstanceRules.TWO_PROCESSES,
            InstanceRules.ISOLATED,
            Rule.required(
                    "pair.reference",
                    "The target plays the reference in both roles, and they agree.",
                    "follow the reference's rules; if you mean to play by others, change the spec's rules text and its family.",
                    Evidence::hasReference,
                    new OnHonestPlay(PairRules::reference)),
            ExampleRule.RULE);

    private PairRules() {}

    /** Whether an honest match came to the same end on both sides. Crashes and hangs are left to their own rules. */
    private static Verdict completes(Transcript match, Evidence evidence) {
        if (match.wasCut() || match.gotStuck()) {
            return Verdict.NO_CASE;
        } else if (match.agreed() && !match.refusedAtOnce()) {
            return evidence.is(Mode.FREE) ? Chats.judge(match, evidence) : Verdict.held(match);
        }
        for (Event event : match.events()) {
            // A line over the limit is the local user's doing; schema.sends-valid sees to it that it is not sent.
            boolean overlong =
                    event.input() == Event.Input.SAY && event.sent().isEmpty() && !Chats.fits(event, evidence);
            if (overlong || event.breaks() || event.sent().stream().anyMatch(frame -> !frame.isValid())) {
                return Verdict.NO_CASE;
            }
        }
        if (refusesItsOwnTerms(match, evidence)) {
            return new Verdict.Undecided(
                    Cause.of(Role.GUEST, evidence.spec().opening(Role.HOST), "", ":refused"),
                    match.firstEnding(),
                    refusal(match, match.firstEnding()).what()
                            + " Its own options are the very same, and the host plays by them.");
        }
        // A guest that refuses a result disagrees with its host, whatever came before.
        boolean disagrees =
                match.events().stream().anyMatch(event -> event.refuses() && event.delivers("round_result"));
        if (match.refusedAtOnce()
                ? !evidence.isPromised(match.scenario())
                : (!disagrees && Endless.hasStalled(match, evidence)) || Endless.hitEngineLimit(match)) {
            return Verdict.NO_CASE;
        }
        for (int i = 0; i < match.events().size(); i++) {
            Event event = match.events().get(i);
            if (event.refuses()) {
                Verdict.Broken refusal = refusal(match, i);
                return evidence.is(Mode.SIMULTANEOUS_ROUND)
                                && !disagrees
                                && !evidence.hasReference()
                                && Endless.isSteady(match, evidence)
                        ? new Verdict.Undecided(
                                Cause.of(refusal.role(), "round_result", "", ":stall"),
                                i,
                                refusal.what()
                                        + " The last rounds were all alike, so the rules may mean to stop there.")
                        : refusal;
            }
        }
        String what = "ended as " + ending(match, Role.GUEST) + ", but the host as " + ending(match, Role.HOST) + ".";
        return new Verdict.Broken(
                match.isTarget(Role.GUEST) ? Role.GUEST : Role.HOST,
                match.end(),
                "outcome",
                match.isTarget(Role.GUEST) ? what : "and the reference disagree: the guest " + what,
                "the same outcome");
    }

    /** A side may refuse options, but a guest with no options of its own has no reason that its host lacks. */
    private static boolean refusesItsOwnTerms(Transcript match, Evidence evidence) {
        Scenario scenario = match.scenario();
        Fields options = evidence.spec().parameters().defaults().withAll(scenario.options(Role.GUEST));
        return match.refusedAtOnce()
                && scenario.cast() == Scenario.Cast.TARGET
                && !evidence.isPromised(scenario)
                && match.events().get(match.firstEnding()).deliversTerms()
                && options.names().stream()
                        .allMatch(name -> options.get(name).equals(match.terms().find(name)));
    }

    private static String ending(Transcript match, Role role) {
        return match.completed(role)
                ? "completed with the outcome " + match.outcome(role)
                : match.state(role).toString();
    }

    private static Verdict.Broken refusal(Transcript match, int at) {
        Event event = match.events().get(at);
        String why = event.reply().detail().isEmpty()
                ? "."
                : ": " + Text.printable(Text.clip(event.reply().detail(), 300));
        String object = event.frame() != null ? event.frame().action() : "";
        if (!match.isTarget(event.to())) {
            String what = object.isEmpty()
                    ? "finished while the reference played on"
                    : "sent a " + object + " that the reference refuses";
            return new Verdict.Broken(event.to().peer(), at, object, what + why, "play on");
        }
        String what = switch (event.input()) {
            case START -> "refused its defaults or a profile";
            case CLOSE -> "was still waiting when its peer had finished";
            default -> "refused an honest " + object;
        };
        return new Verdict.Broken(event.to(), at, object, what + why, "play on");
    }

    private static Verdict reference(Transcript match, Evidence evidence) {
        Scenario scenario = match.scenario();
        Optional<Verdict> disagreement = SameContract.disagreement(match, evidence);
        if (disagreement.isPresent()) {
            return disagreement.get();
        } else if (scenario.cast() != Scenario.Cast.REFERENCE_HOST
                && scenario.cast() != Scenario.Cast.REFERENCE_GUEST) {
            return Verdict.NO_CASE;
        }
        int ending = match.firstEnding();
        if (match.refusedAtOnce()
                && !match.isTarget(Role.GUEST)
                && match.events().get(ending).deliversTerms()) {
            // The reference refused the target's terms. That is a disagreement only if it takes these options itself.
            return evidence.byReference(scenario).refusedAtOnce() ? Verdict.NO_CASE : refusal(match, ending);
        } else if (match.gotStuck()) {
            return new Verdict.Broken(
                    match.isTarget(Role.HOST) ? Role.HOST : Role.GUEST,
                    match.end() - 2,
                    "stuck",
                    "and the reference wait for each other.",
                    "an answer");
        }
        return completes(match, evidence);
    }
}
