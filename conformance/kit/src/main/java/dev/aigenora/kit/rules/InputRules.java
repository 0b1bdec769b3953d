package dev.aigenora.kit.rules;

import dev.aigenora.engine.State;
import dev.aigenora.kit.evidence.Evidence;
import dev.aigenora.kit.evidence.Topic;
import dev.aigenora.kit.evidence.WireRules;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Values;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Whatever a peer sends is untrusted. */
public final class InputRules {
    /** How the detail of a crash begins when a sanitizer of the fuzzer raised it. */
    public static final String SANITIZER = "FuzzerSecurityIssue";

    static final List<Rule<?>> RULES = List.of(
            Rule.required(
                    "input.no-crash",
                    "No frame, valid or not, and no options that the spec allows cause a crash.",
                    "check the value first, and refuse it on purpose; or narrow the spec so that it cannot occur.",
                    evidence -> true,
                    (match, evidence) -> crash(match, false)),
            Rule.required(
                    "input.no-injection",
                    "No peer value reaches a command, script, query or file path (Java hooks under fuzz only).",
                    "treat a peer's value as data: look it up among known ones, and never build anything to run from it.",
                    evidence -> false,
                    (match, evidence) ->
                            crash(match, true) instanceof Verdict.Broken broken ? broken : Verdict.NO_CASE),
            Rule.hardened(
                    "input.order",
                    "A valid frame of the wrong kind for the step is refused.",
                    "check the action of each frame against the one that is due.",
                    InputRules::hasAWrongKind,
                    Unfounded.or(Topic.ORDER, InputRules::order)),
            Rule.hardened(
                    "input.counters",
                    "A repeated or skipped round, turn or attempt is refused.",
                    "keep your own count, and refuse a frame whose counter differs from it.",
                    evidence -> evidence.is(Mode.SIMULTANEOUS_ROUND),
                    Unfounded.or(Topic.COUNTER, InputRules::counters)),
            Rule.hardened(
                    "input.terms",
                    "Terms in ready that lie outside the spec's parameters are refused.",
                    "check each term of ready against the parameter of the same name.",
                    InputRules::readyCanExceedParameters,
                    InputRules::terms),
            Rule.hardened(
                    "input.flags",
                    "An optional boolean counts by its value, and not by being there.",
                    "read the field's value, with a fallback for when it is absent.",
                    evidence -> false,
                    InputRules::flags));

    private InputRules() {}

    private static Verdict crash(Transcript match, boolean bySanitizer) {
        boolean any = match.state(Role.HOST) == State.CRASHED || match.state(Role.GUEST) == State.CRASHED;
        for (int i = 0; any && i < match.events().size() - (match.wentUnanswered() ? 1 : 0); i++) {
            Event event = match.events().get(i);
            String detail = event.reply().detail();
            if (event.reply().state() == State.CRASHED
                    && event.wasOpen()
                    && event.reply().withheld() == null
                    && match.isTarget(event.to())
                    && detail.startsWith(SANITIZER) == bySanitizer
                    // A side's own options and its own user's text are not a peer's values.
                    && (!bySanitizer || event.input() == Event.Input.FRAME)) {
                Trace trace = Trace.of(detail);
                String what = bySanitizer ? "let a peer's value reach a dangerous call" : "crashed";
                return new Verdict.Broken(
                        event.to(),
                        i,
                        trace.place(),
                        what + (detail.isEmpty() ? "." : ": " + trace.gist()),
                        "play on, or abort");
            }
        }
        return Verdict.held(match);
    }

    /** Where each side has one message, no valid frame is of the wrong kind. */
    private static boolean hasAWrongKind(Evidence evidence) {
        return Stream.of(Role.values())
                .anyMatch(role -> evidence.spec().schemas().stream()
                                .filter(schema -> schema.senders().contains(role))
                                .flatMap(schema -> schema.actions().stream())
                                .filter(action -> !action.equals("error"))
                                .distinct()
                                .count()
                        > 1);
    }

    private static Verdict order(Transcript match, Evidence evidence) {
        Tamper tamper = match.tamper();
        if (tamper == null
                || !WireRules.isOutOfPlace(match, tamper, evidence.spec().mode())) {
            return Verdict.NO_CASE;
        }
        boolean added = tamper.original() == null;
        Frame due = Objects.requireNonNull(added ? WireRules.displaced(match, tamper) : tamper.original());
        int next = match.nextMove(tamper.at());
        Event move = match.events().get(next < 0 ? tamper.at() : next);
        // A chat drops what it cannot use, so only acting on the frame itself counts there.
        boolean accepted = match.reaction(tamper.at()) == Transcript.Reaction.ACCEPTED
                && (!evidence.is(Mode.FREE)
                        || ((!added || next == tamper.at())
                                && (move.playsOn() || !move.reply().shown().isEmpty())));
        String what = added && next > tamper.at()
                ? "swallowed " + tamper.frame().action() + " in silence where " + due.action()
                        + " was due, and played on."
                : "accepted " + tamper.frame().action() + " where " + due.action() + " was due.";
        return accepted
                ? new Verdict.Broken(tamper.victim(), next, due.action(), what, "abort")
                : Verdict.held(tamper.victim());
    }

    private static Verdict flags(Transcript match, Evidence evidence) {
        Tamper tamper = match.onlyTamper();
        if (tamper == null
                || tamper.edit().op() != Edit.Op.SET
                || tamper.changed().size() != 1) {
            return Verdict.NO_CASE;
        }
        String name = tamper.changed().get(0);
        if (evidence.habits().flags().raising(Slot.of(tamper.frame(), name)).isEmpty()
                || !(tamper.frame().message().find(name) instanceof Boolean sent)) {
            return Verdict.NO_CASE;
        }
        int at = evidence.readsPresence(match, tamper);
        return at < 0
                ? Verdict.held(tamper.victim())
                : new Verdict.Broken(
                        tamper.victim(),
                        at,
                        name,
                        "reads only whether " + name
                                + " is there: it plays the same for true and for false, and differently when " + name
                                + " is left out.",
                        "to tell " + sent + " from " + !sent);
    }

    /** The counters that the wire defines: a round's and a chat's. Any other is held against its sender. */
    private static Verdict counters(Transcript match, Evidence evidence) {
        Tamper tamper = match.tamper();
        if (tamper == null || !tamper.frame().isValid()) {
            return Verdict.NO_CASE;
        }
        Frame frame = tamper.frame();
        Event event = tamper.event();
        boolean repeated = tamper.edit().op() == Edit.Op.TWICE;
        for (String field : repeated ? frame.message().names() : tamper.changed()) {
            Slot slot = Slot.of(frame, field);
            if (!(evidence.is(Mode.FREE)
                    ? field.equals("seq")
                    : WireRules.isRound(slot, evidence.spec().mode()))) {
                continue;
            } else if (evidence.is(Mode.FREE)) {
                // A chat may skip numbers, since it drops frames. It must only not show an old one again.
                return !repeated || !evidence.habits().shows(event.to())
                        ? Verdict.NO_CASE
                        : event.reply().shown().isEmpty()
                                ? Verdict.held(event.to())
                                : new Verdict.Broken(
                                        event.to(),
                                        tamper.at(),
                                        field,
                                        "showed a message with the same " + field + " twice.",
                                        "drop it");
            }
            int next = match.nextMove(tamper.at());
            if (match.reaction(tamper.at()) != Transcript.Reaction.ACCEPTED || (repeated && next != tamper.at())) {
                return Verdict.held(event.to());
            }
            String what = repeated
                    ? "the same " + frame.action() + " twice"
                    : frame.action() + " with " + tamper.contrast(field);
            return new Verdict.Broken(event.to(), next, frame.action() + field, "accepted " + what + ".", "abort");
        }
        return Verdict.NO_CASE;
    }

    private static boolean readyCanExceedParameters(Evidence evidence) {
        return evidence.spec().parameters().fields().values().stream().anyMatch(parameter -> {
            Field term = evidence.spec().field(Role.HOST, evidence.spec().opening(Role.HOST), parameter.name());
            return term != null && !Values.beyond(term, parameter).isEmpty();
        });
    }

    private static Verdict terms(Transcript match, Evidence evidence) {
        Tamper tamper = match.tamper();
        String problem = tamper == null ? null : WireRules.termsProblem(tamper, evidence.spec());
        if (tamper == null || problem == null || tamper.changed().isEmpty()) {
            return Verdict.NO_CASE;
        }
        return match.reaction(tamper.at()) == Transcript.Reaction.ACCEPTED
                ? new Verdict.Broken(
                        Role.GUEST,
                        match.nextMove(tamper.at()),
                        tamper.changed().get(0),
                        "accepted terms outside the spec's parameters: " + problem + ".",
                        "abort")
                : Verdict.GUEST_HELD;
    }
}
