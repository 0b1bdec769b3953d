package dev.aigenora.kit.rules;

import dev.aigenora.engine.State;
import dev.aigenora.kit.evidence.Evidence;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Spelling;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Schema;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Both sides keep to the spec, in what they send and in what they take. */
final class SchemaRules {
    static final List<Rule<?>> RULES = List.of(
            Rule.required(
                    "schema.sends-valid",
                    "Every frame sent fits the spec, in error paths too.",
                    "send only what the spec declares for this side, or declare it.",
                    evidence -> true,
                    SchemaRules::sendsValid),
            Rule.required(
                    "schema.rejects-invalid",
                    "An invalid frame is refused (dropped, in free mode) and changes no state.",
                    "validate each frame against the spec before anything else looks at it.",
                    evidence -> true,
                    SchemaRules::rejectsInvalid),
            Rule.required(
                    "schema.accepts-valid",
                    "Key order, white space, escapes, any legal nonce length and absent optional fields are accepted.",
                    "judge the parsed value by the spec; give an optional field a fallback, or mark it required.",
                    evidence -> true,
                    SchemaRules::acceptsValid),
            Rule.required(
                    "schema.symmetric",
                    "Host and guest give the same verdict on a message that both may send.",
                    "use one validator for both roles.",
                    SchemaRules::hasSharedMessage,
                    SchemaRules::symmetric));

    private SchemaRules() {}

    private static Verdict sendsValid(Transcript match, Evidence evidence) {
        List<Event> events = match.events();
        for (int i = 0; i < events.size(); i++) {
            Event event = events.get(i);
            Line withheld = event.reply().withheld();
            List<Frame> sent =
                    withheld == null ? event.sent() : List.of(Frame.of(evidence.spec(), event.to(), withheld));
            for (int j = 0; j < sent.size(); j++) {
                Frame frame = sent.get(j);
                if ((withheld != null || !frame.isValid()) && match.isTarget(event.to())) {
                    String problem = Objects.requireNonNullElse(
                            frame.problem(), event.reply().detail());
                    return new Verdict.Broken(
                            event.to(),
                            i,
                            frame.action() + problem.replaceAll(" is .*", ""),
                            (withheld == null ? "sent" : "tried to send") + " an invalid frame: " + problem + ".",
                            "a valid frame");
                }
            }
        }
        return Verdict.held(match);
    }

    private static Verdict rejectsInvalid(Transcript match, Evidence evidence) {
        Tamper tamper = match.tamper();
        Verdict verdict = Verdict.NO_CASE;
        for (int i = tamper == null ? Integer.MAX_VALUE : tamper.at();
                i < match.events().size();
                i++) {
            Event event = match.events().get(i);
            Frame frame = event.frame();
            if (frame == null
                    || frame.isValid()
                    || event.edit() == null
                    || !event.wasOpen()
                    || event.breaks()
                    || !match.isTarget(event.to())
                    || (!event.refuses() && isDebatable(event.edit(), frame))) {
                continue;
            }
            String wrong =
                    evidence.is(Mode.FREE) ? notDropped(match, i, evidence) : event.refuses() ? null : "accepted";
            if (wrong == null
                    && event.before() != null
                    && event.reply().revision() != event.before().revision()) {
                wrong = "changed its live state on";
            }
            if (wrong != null) {
                return new Verdict.Broken(
                        event.to(),
                        i,
                        event.edit().field(),
                        wrong + " an invalid frame: " + frame.problem() + ".",
                        evidence.is(Mode.FREE) ? "drop it and go on" : "abort");
            }
            verdict = Verdict.held(event.to());
        }
        return verdict;
    }

    /** Sound implementations differ on lone surrogates. */
    private static boolean isDebatable(Edit edit, Frame frame) {
        return frame.message().find(edit.field()) instanceof String text
                && text.codePoints().anyMatch(c -> c >= 0xd800 && c <= 0xdfff);
    }

    private static @Nullable String notDropped(Transcript match, int at, Evidence evidence) {
        Event event = match.events().get(at);
        boolean chatting = match.events().subList(0, at).stream()
                .anyMatch(earlier -> earlier.to() == event.to() && earlier.deliversHandshake());
        if (!event.reply().shown().isEmpty() || event.playsOn() || event.reply().state() == State.COMPLETED) {
            return "acted on";
        } else if (!chatting) {
            return null;
        } else if (!event.reply().isOpen()) {
            return "ended the chat on";
        }
        Event next = at < match.end() ? match.events().get(at + 1) : event;
        boolean lost = match.onlyTamper() != null
                && next.to() == event.to()
                && next.edit() == null
                && next.delivers("chat")
                && next.reply().shown().isEmpty()
                && shownInTwin(match, at, evidence);
        return lost ? "lost the next message after" : null;
    }

    /** A chat may filter what it shows, so a line counts as lost only if it is shown when the kit leaves it alone. */
    private static boolean shownInTwin(Transcript match, int at, Evidence evidence) {
        Transcript twin = evidence.habits().shows() ? evidence.twin(match) : match;
        return at <= twin.end() && !twin.events().get(at).reply().shown().isEmpty();
    }

    private static Verdict acceptsValid(Transcript match, Evidence evidence) {
        Tamper tamper = match.onlyTamper();
        String variation = tamper == null || match.wasCut() ? null : harmlessVariation(match, tamper, evidence);
        if (tamper == null || variation == null) {
            return Verdict.NO_CASE;
        }
        int at = match.effectOf(tamper);
        Event event = match.events().get(at);
        boolean dropped = evidence.is(Mode.FREE)
                && event.delivers("chat")
                && event.reply().shown().isEmpty()
                && shownInTwin(match, at, evidence);
        // A service may answer an honest request with an error, and complete.
        boolean answered = event.reply().state() == State.COMPLETED
                && !evidence.habits().samples(event.to(), "error").isEmpty();
        if (event.breaks()) {
            return Verdict.NO_CASE;
        } else if (((event.refuses() && !answered) || dropped)
                && !Endless.hasStalled(match, evidence)
                && evidence.twin(match).agreed()
                && !(match.refusedAtOnce()
                        && tamper.edit().op() == Edit.Op.REMOVE
                        && !evidence.isPromised(match.scenario()))) {
            return new Verdict.Broken(
                    event.to(),
                    at,
                    variation,
                    "refused a valid " + Objects.requireNonNull(event.frame()).action() + " " + variation + ".",
                    "play on");
        }
        return Verdict.held(event.to());
    }

    /** How the frame differs, if no implementation may mind; otherwise null. */
    private static @Nullable String harmlessVariation(Transcript match, Tamper tamper, Evidence evidence) {
        Edit edit = tamper.edit();
        Frame frame = tamper.frame();
        if (!frame.isValid()) {
            return null;
        } else if (edit.op() == Edit.Op.SPELL && Spelling.of(edit).isHarmless()) {
            return "written with " + edit.value().toString().replace('_', ' ');
        } else if (edit.op() == Edit.Op.REMOVE) {
            Slot slot = Slot.of(frame, edit.field());
            return evidence.isDispensable(slot) ? "without the optional field " + edit.field() : null;
        } else if (edit.op() != Edit.Op.RECOMMIT || match.effectOf(tamper) < 0) {
            return null;
        }
        Event opening = match.events().get(match.effectOf(tamper));
        boolean sameMove = opening.frame() != null
                && opening.frame().isValid()
                && opening.original() != null
                && edit.settings()
                        .get("value")
                        .equals(opening.original()
                                .message()
                                .find(edit.settings().text("value_field")));
        return sameMove ? "whose nonce has " + edit.settings().text("nonce").length() + " digits" : null;
    }

    private static boolean hasSharedMessage(Evidence evidence) {
        return evidence.spec().schemas().stream()
                .flatMap(schema -> schema.actions().stream())
                .anyMatch(action -> isShared(action, evidence));
    }

    private static boolean isShared(String action, Evidence evidence) {
        Schema schema = evidence.spec().schema(Role.HOST, action);
        return schema != null
                && schema.senders().size() == 2
                && !evidence.habits().samples(Role.HOST, action).isEmpty()
                && !evidence.habits().samples(Role.GUEST, action).isEmpty();
    }

    /** The right verdict is the same for both roles, so only a wrong one needs the other role to be asked. */
    private static Verdict symmetric(Transcript match, Evidence evidence) {
        Tamper tamper = match.onlyTamper();
        Frame original = tamper == null ? null : tamper.original();
        if (tamper == null
                || original == null
                || tamper.edit().op() == Edit.Op.REPLACE
                || !isShared(original.action(), evidence)) {
            return Verdict.NO_CASE;
        }
        Verdict own = validatorVerdict(match, evidence);
        if (!(own instanceof Verdict.Broken broken)) {
            return own;
        }
        Role other = tamper.victim().peer();
        Fault turned = new Fault(tamper.victim(), original.action(), 0, tamper.edit());
        boolean otherHeld = validatorVerdict(evidence.variant(match, List.of(turned)), evidence)
                .equals(Verdict.held(other));
        return otherHeld
                ? new Verdict.Broken(
                        broken.role(),
                        broken.at(),
                        "",
                        broken.what() + " The " + other + " does the opposite.",
                        broken.expected())
                : Verdict.BOTH_HELD;
    }

    private static Verdict validatorVerdict(Transcript match, Evidence evidence) {
        Verdict verdict = rejectsInvalid(match, evidence);
        return verdict.equals(Verdict.NO_CASE) ? acceptsValid(match, evidence) : verdict;
    }
}
