package dev.aigenora.kit.rules;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.kit.evidence.Evidence;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.spec.Field;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What it takes for an honest chat to have worked, beyond both sides completing. */
final class Chats {
    private Chats() {}

    static Verdict judge(Transcript match, Evidence evidence) {
        for (int i = 0; i < match.events().size(); i++) {
            Event event = match.events().get(i);
            Verdict broken = match.isTarget(event.to()) && event.wasOpen() ? step(match, i, evidence) : null;
            if (broken != null) {
                return broken;
            }
        }
        return Verdict.held(match);
    }

    private static @Nullable Verdict step(Transcript match, int at, Evidence evidence) {
        Event event = match.events().get(at);
        if (event.delivers("chat") && isPlain(event.frame()) && mustShow(match, event.to(), evidence)) {
            String text = Objects.requireNonNull(event.frame()).message().text("text");
            String what = "did not show its user the text that its peer sent.";
            if (evidence.hasReference() && event.reply().shown().stream().noneMatch(shown -> shown.contains(text))) {
                return new Verdict.Broken(event.to(), at, "shown", what, "show it");
            } else if (event.reply().shown().isEmpty()) {
                // Without a reference, the rules may have it filter or translate what it shows.
                return new Verdict.Undecided(Cause.of(event.to(), "chat", "text", ":hidden"), at, what);
            }
        } else if (event.input() == Event.Input.SAY
                && event.reply().isOpen()
                && isPlain(event.text())
                && fits(event, evidence)
                && event.sent().stream()
                        .noneMatch(frame -> event.text().equals(frame.message().find("text")))
                && !mayBeOverALimit(match, at, evidence)) {
            return new Verdict.Broken(event.to(), at, "said", "did not send the text that its user said.", "send it");
        }
        return vanishes(match, at, evidence)
                ? new Verdict.Broken(
                        event.to(),
                        at,
                        "left",
                        "left the chat without sending end, while its peer was still there.",
                        event.input() == Event.Input.LEAVE ? "end" : "stay in the chat")
                : null;
    }

    /**
     * Hooks that never show a text may be a bot's, unless the reference in the other seat shows them. A driver need not
     * report what it shows.
     */
    private static boolean mustShow(Transcript match, Role side, Evidence evidence) {
        return evidence.habits().shows(side)
                || (!match.isTarget(side.peer())
                        && evidence.mustReportShown()
                        && match.events().stream()
                                .anyMatch(event -> !event.reply().shown().isEmpty()));
    }

    /**
     * Whether a side ends without a word. Both may do so at one line, if the rules limit a chat's length, and a line over
     * the limit is the local user's doing.
     */
    private static boolean vanishes(Transcript match, int at, Evidence evidence) {
        Event event = match.events().get(at);
        return !event.reply().isOpen()
                && at == match.firstEnding()
                && (event.input() != Event.Input.SAY || fits(event, evidence))
                && match.wire().stream().noneMatch(frame -> frame.message().is("end"))
                && evidence.spec().schema(event.to(), "end") != null
                && match.events().get(match.ending(event.to().peer())).input() == Event.Input.CLOSE;
    }

    /** Unless a reference says otherwise, the rules may ration a side's lines, or a term their length. */
    private static boolean mayBeOverALimit(Transcript match, int at, Evidence evidence) {
        Event said = match.events().get(at);
        Fields terms = match.terms();
        int length = said.text().getBytes(UTF_8).length;
        return !evidence.hasReference()
                && (match.events().subList(0, at).stream()
                                .anyMatch(event -> event.to() == said.to() && event.sends("chat"))
                        || terms.names().stream()
                                .anyMatch(name -> terms.get(name) instanceof Long limit && limit < length));
    }

    /** Whether the spec lets a side send what its user said. */
    static boolean fits(Event said, Evidence evidence) {
        Field field = evidence.spec().field(said.to(), "chat", "text");
        return field != null && field.accepts(said.text());
    }

    /** Whether a chat's text has nothing that a careful program might escape, trim or leave out. */
    static boolean isPlain(@Nullable Frame chat) {
        return chat != null && chat.message().find("text") instanceof String text && isPlain(text);
    }

    private static boolean isPlain(String text) {
        return !text.isBlank()
                && text.equals(text.strip())
                && text.codePoints().allMatch(c -> c == ' ' || c > 0xffff || Character.isLetterOrDigit(c));
    }
}
