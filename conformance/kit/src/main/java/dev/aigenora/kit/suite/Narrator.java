package dev.aigenora.kit.suite;

import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.result.Row;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.target.Choice;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Retells a match as rows, up to the event that matters. */
public final class Narrator {
    private static final int HEAD = 12;
    private static final int TAIL = 200;

    private Narrator() {}

    /** The rows up to an event and its reply, with what was expected there in the margin. */
    public static List<Row> rows(Transcript match, int last, String expected) {
        List<Row> rows = new ArrayList<>();
        List<Event> events = match.events();
        Set<Frame> overtaken = overtaken(events.subList(0, last + 1));
        for (int i = 0; i <= last; i++) {
            if (i == HEAD && last > HEAD + TAIL) {
                rows.add(Row.event(Role.HOST, "and the guest exchange " + (last - TAIL - HEAD) + " more frames"));
                i = last - TAIL;
            }
            Event event = events.get(i);
            input(event).ifPresent(rows::add);
            Choice lie = match.lie();
            if (lie != null && lie.at() == i) {
                String what = "is made to pick " + Text.quote(lie.made()) + " for " + lie.name();
                rows.add(Row.event(lie.by(), what)
                        .noted(true, "not among " + Text.clip(lie.legal().toString(), 80)));
            }
            event.sent().stream()
                    .filter(overtaken::contains)
                    .forEach(
                            frame -> rows.add(Row.of(frame.from(), frame.line()).noted(false, "not delivered")));
            if (i == last) {
                reply(event, expected, rows);
            } else if (event.wasOpen()
                    && !event.reply().isOpen()
                    && event.reply().state() != State.COMPLETED) {
                rows.add(ending(event));
            }
        }
        return rows;
    }

    /** The frames that never arrive, although a later one of their sender is shown and may make no sense without them. */
    private static Set<Frame> overtaken(List<Event> events) {
        Set<Frame> shown = Collections.newSetFromMap(new IdentityHashMap<>());
        events.stream().map(Event::original).filter(Objects::nonNull).forEach(shown::add);
        shown.addAll(events.get(events.size() - 1).sent());
        Set<Frame> overtaken = Collections.newSetFromMap(new IdentityHashMap<>());
        Map<Role, List<Frame>> waiting = Map.of(Role.HOST, new ArrayList<>(), Role.GUEST, new ArrayList<>());
        for (Event event : events) {
            List<Frame> earlier = Objects.requireNonNull(waiting.get(event.to()));
            for (Frame frame : event.sent()) {
                if (shown.contains(frame)) {
                    overtaken.addAll(earlier);
                    earlier.clear();
                } else {
                    earlier.add(frame);
                }
            }
        }
        return overtaken;
    }

    private static Optional<Row> input(Event event) {
        Frame frame = event.frame();
        if (frame != null) {
            Edit edit = event.edit();
            boolean raw = edit != null && edit.op() == Edit.Op.SPELL;
            Row row = raw
                    ? new Row(frame.from(), frame.line().toString(), "", false, "")
                    : Row.of(frame.from(), frame.line());
            return Optional.of(edit == null ? row : row.noted(true, remark(edit, frame, event.original())));
        }
        return switch (event.input()) {
            case CLOSE -> Optional.of(Row.event(event.to(), "finds that its peer has gone"));
            case SAY -> Optional.of(Row.event(event.to(), "is told to say " + Text.quote(event.text())));
            case LEAVE -> Optional.of(Row.event(event.to(), "is told to leave"));
            default -> Optional.empty();
        };
    }

    private static String remark(Edit edit, Frame frame, @Nullable Frame original) {
        if (original == null) {
            return edit.op() == Edit.Op.TWICE ? "sent again" : "added by the kit";
        }
        boolean sealing = frame.message().has(edit.field());
        return switch (edit.op()) {
            case MIRROR -> "copied from the " + frame.from().peer();
            case RECOMMIT -> sealing ? "seals " + Text.quote(edit.settings().get("value")) : "opens that hash";
            case SPELL -> edit.value().toString().replace('_', ' ');
            case LOOP -> "the kit repeats this from here on";
            case REMOVE -> "without " + edit.field();
            default ->
                frame.action().equals(original.action())
                        ? was(frame.message(), original.message())
                        : "in place of " + original.action();
        };
    }

    private static String was(Message now, Message before) {
        Fields old = before;
        for (String name : before.names()) {
            old = before.get(name).equals(now.find(name)) ? old.without(name) : old;
        }
        return old.size() == 0 ? "with a field added" : "was " + Text.pairs(old);
    }

    private static void reply(Event event, String expected, List<Row> rows) {
        int first = rows.size();
        event.sent().stream().limit(4).forEach(frame -> rows.add(Row.of(frame.from(), frame.line())));
        if (event.reply().withheld() != null) {
            rows.add(Row.of(event.to(), event.reply().withheld()).noted(false, "stopped by its own validator"));
        }
        event.reply().shown().stream()
                .limit(2)
                .forEach(text -> rows.add(Row.event(event.to(), "shows " + Text.quote(text))));
        if (!event.reply().isOpen() || rows.size() == first) {
            rows.add(ending(event));
        }
        if (!expected.isEmpty()) {
            rows.set(first, rows.get(first).noted(false, "expected: " + expected));
        }
    }

    private static Row ending(Event event) {
        Reply reply = event.reply();
        String detail = reply.detail().isEmpty()
                ? ""
                : ": " + Text.clip(reply.detail().lines().findFirst().orElse(""), 100);
        return Row.event(
                event.to(),
                switch (reply.state()) {
                    case OPEN -> "says nothing and stays open";
                    case COMPLETED ->
                        "completes" + (reply.outcome() == Outcome.NONE ? "" : " with the outcome " + reply.outcome());
                    case ABORTED -> "aborts" + detail;
                    case CRASHED -> "fails" + detail;
                });
    }
}
