package dev.aigenora.kit.rules;

import dev.aigenora.engine.State;
import dev.aigenora.kit.learn.Slot;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Values;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.Objects;

/** Whatever a peer sends is untrusted. */
public final class InputRules {
    /** How the detail of a crash begins when a sanitizer of the fuzzer raised it. */
    public static final String SANITIZER = "FuzzerSecurityIssue";

    static final List<Rule> RULES = List.of(
            Rule.required(
                    "input.no-crash",
                    "No frame, valid or not, and no options that the spec allows cause a crash.",
                    "check the value first, and refuse it on purpose; or narrow the spec so that it cannot occur.",
                    lab -> true,
                    (match, lab) -> crash(match, false)),
            Rule.required(
                    "input.no-injection",
                    "No peer value reaches a command, script, query or file path (Java hooks under fuzz only).",
                    "treat a peer's value as data: look it up among known ones, and never build anything to run from it.",
                    lab -> false,
                    (match, lab) -> crash(match, true) instanceof Verdict.Broken broken ? broken : Verdict.NO_CASE),
            Rule.hardened(
                    "input.order",
                    "A valid frame of the wrong kind for the step is refused.",
                    "check the action of each frame against the one that is due.",
                    lab -> true,
                    InputRules::order),
            Rule.hardened(
                    "input.counters",
                    "A repeated or skipped round, turn or attempt is refused.",
                    "keep your own count, and refuse a frame whose counter differs from it.",
                    lab -> !lab.habits().counters().isEmpty()
                            && (!lab.is(Mode.FREE) || lab.habits().shows()),
                    InputRules::counters),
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
                    lab -> false,
                    OptionalFields::flags));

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

    private static Verdict order(Transcript match, Lab lab) {
        Tamper tamper = match.tamper();
        if (tamper == null || !tamper.changesKind()) {
            return Verdict.NO_CASE;
        }
        Frame honest = Objects.requireNonNull(tamper.original());
        int next = match.nextMove(tamper.at());
        Event move = match.events().get(next < 0 ? tamper.at() : next);
        boolean accepted = match.reaction(tamper.at()) == Transcript.Reaction.ACCEPTED
                && (!lab.is(Mode.FREE)
                        || move.playsOn()
                        || !move.reply().shown().isEmpty());
        List<Frame> before = match.wireBefore(tamper.at());
        Frame previous = before.isEmpty() ? null : before.get(before.size() - 1);
        String answer = accepted && !move.sent().isEmpty() ? move.sent().get(0).action() : "";
        if (!lab.habits()
                .order()
                .isWrong(
                        previous,
                        honest,
                        tamper.frame(),
                        answer,
                        () -> refusesInPlaceOf(honest, tamper.frame().action(), match, lab))) {
            return Verdict.NO_CASE;
        }
        return accepted
                ? new Verdict.Broken(
                        tamper.victim(),
                        next,
                        honest.action(),
                        "accepted " + tamper.frame().action() + " where " + honest.action() + " was due.",
                        "abort")
                : Verdict.held(tamper.victim());
    }

    /** Whether a frame is refused where, in the same match with no fault, its sender first sends another action. */
    private static boolean refusesInPlaceOf(Frame frame, String action, Transcript match, Lab lab) {
        return lab.holds(List.of("order", Slot.of(frame), action), () -> {
            Transcript twin = lab.twin(match);
            return Trial.deliveries(twin, new Slot(frame.from(), action, "action")).stream()
                    .limit(1)
                    .anyMatch(event -> {
                        Message due = lab.habits()
                                .counters()
                                .countedAs(Objects.requireNonNull(event.original()), frame.message());
                        return Trial.met(
                                Transcript.Reaction.REFUSED,
                                Trial.play(twin, event, Edit.of(Edit.Op.REPLACE, due), lab));
                    });
        });
    }

    private static Verdict counters(Transcript match, Lab lab) {
        Tamper tamper = match.tamper();
        if (tamper == null || !tamper.frame().isValid()) {
            return Verdict.NO_CASE;
        }
        Frame frame = tamper.frame();
        Event event = tamper.event();
        boolean repeated = tamper.edit().op() == Edit.Op.TWICE;
        for (String field : repeated ? frame.message().names() : tamper.changed()) {
            Slot slot = Slot.of(frame, field);
            if (!(repeated
                    ? lab.habits().counters().countsEachFrame(slot)
                    : lab.habits().counters().counts(slot))) {
                continue;
            } else if (lab.is(Mode.FREE)) {
                // A chat may skip numbers, since it drops frames. It must only not show an old one again.
                return !repeated || !lab.habits().shows(event.to())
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

    private static boolean readyCanExceedParameters(Lab lab) {
        return lab.spec().parameters().fields().values().stream().anyMatch(parameter -> {
            Field term = lab.spec().field(Role.HOST, "ready", parameter.name());
            return term != null && !Values.beyond(term, parameter).isEmpty();
        });
    }

    private static Verdict terms(Transcript match, Lab lab) {
        Tamper tamper = match.tamper();
        if (tamper == null || !tamper.event().delivers("ready")) {
            return Verdict.NO_CASE;
        }
        for (String name : tamper.changed()) {
            Field parameter = lab.spec().parameters().fields().get(name);
            String problem = parameter == null
                    ? null
                    : parameter.problem(tamper.frame().message().get(name));
            if (problem != null) {
                return match.reaction(tamper.at()) == Transcript.Reaction.ACCEPTED
                        ? new Verdict.Broken(
                                Role.GUEST,
                                match.nextMove(tamper.at()),
                                name,
                                "accepted terms outside the spec's parameters: " + problem + ".",
                                "abort")
                        : Verdict.GUEST_HELD;
            }
        }
        return Verdict.NO_CASE;
    }
}
