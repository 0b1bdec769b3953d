package dev.aigenora.kit.match;

import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.SealForm;
import dev.aigenora.kit.scenario.Spelling;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Applies a scenario's faults to the frames of one match. */
final class Saboteur {
    private final Wire wire;
    private final List<Fault> faults;
    private final Map<String, int[]> fromHost = new HashMap<>(8);
    private final Map<String, int[]> fromGuest = new HashMap<>(8);
    private @Nullable Fault forgery;
    private Object replacedHash = "";
    private @Nullable Role unseated;
    private @Nullable Edit encore;
    private boolean severed;

    Saboteur(Wire wire, List<Fault> faults) {
        this.wire = wire;
        this.faults = faults;
    }

    boolean hasSevered() {
        return severed;
    }

    boolean hasUnseated(Role role) {
        return unseated == role;
    }

    void carry(Frame frame) {
        String action = frame.action();
        int nth = (frame.from() == Role.HOST ? fromHost : fromGuest).computeIfAbsent(action, key -> new int[1])[0]++;
        if (forgery != null && forgery.from() == frame.from() && opensReplaced(frame.message(), forgery.edit())) {
            Edit edit = forgery.edit();
            forgery = null;
            substitute(frame, nth, edit, Rewrite.opening(edit, frame, wire.transcript));
            return;
        }
        for (int i = 0; i < faults.size(); i++) {
            Fault fault = faults.get(i);
            if (fault.nth() == nth
                    && fault.from() == frame.from()
                    && fault.action().equals(action)
                    && fault.edit().op() != Edit.Op.LIE) {
                if (fault.edit().op() == Edit.Op.ENCORE) {
                    encore = fault.edit();
                } else {
                    apply(fault, frame);
                    return;
                }
            }
        }
        wire.deliver(frame, frame, nth, null);
    }

    /** A side may hold several commitments, and open them in any order. */
    private boolean opensReplaced(Message message, Edit edit) {
        Fields settings = edit.settings();
        if (settings.has("opening")) {
            return message.is(settings.text("opening")) && message.has(settings.text("nonce_field"));
        }
        Object value = message.find(settings.text("value_field"));
        return value != null
                && message.find(settings.text("nonce_field")) instanceof String nonce
                && SealForm.of(edit).hash(value, nonce).equals(replacedHash);
    }

    private void apply(Fault fault, Frame frame) {
        Edit edit = fault.edit();
        int nth = fault.nth();
        switch (edit.op()) {
            case INSERT -> {
                add(frame(frame.from(), Rewrite.line(edit.value())), edit);
                wire.deliver(frame, frame, nth, null);
            }
            case TWICE -> {
                wire.deliver(frame, frame, nth, null);
                add(frame, edit);
            }
            case DROP -> wire.transcript.touched = true;
            case DISCONNECT -> {
                wire.transcript.touched = true;
                severed = true;
            }
            case SWAP -> {
                Optional<Frame> next = wire.post.intercept(frame.from());
                if (next.isPresent()) {
                    substitute(frame, nth, edit, next.get().line());
                    add(frame, edit);
                } else {
                    wire.deliver(frame, frame, nth, null);
                }
            }
            case LOOP -> loop(frame, nth, edit);
            default -> {
                Line line = Rewrite.frame(edit, frame, wire.transcript);
                if (edit.forges() && line != null) {
                    forgery = fault;
                    replacedHash = Objects.requireNonNullElse(frame.message().find(edit.field()), "");
                }
                substitute(frame, nth, edit, line);
            }
        }
    }

    private void substitute(Frame original, int nth, Edit edit, @Nullable Line line) {
        // Writing a frame anew changes its bytes where the sender spaces or escapes otherwise.
        if (line == null
                || (edit.op() != Edit.Op.SPELL
                        && line.message().equals(original.line().message()))) {
            wire.deliver(original, original, nth, null);
            return;
        }
        wire.transcript.touched = true;
        // Those who take a duplicate key read the same message, so no rule may hold it against them.
        boolean twoReadings = edit.op() == Edit.Op.SPELL && Spelling.of(edit) == Spelling.DUPLICATE_KEY;
        Frame altered = twoReadings
                ? new Frame(original.from(), line, original.message(), original.problem(), false)
                : frame(original.from(), line);
        altered = original.opens() && altered.action().equals(original.action()) ? altered.asFirst(wire.spec) : altered;
        wire.deliver(altered, original, nth, edit);
        // A chat drops an invalid frame, and must then take the real one as if nothing had happened.
        boolean dropped = wire.spec.mode() == Mode.FREE && !altered.isValid();
        // A side that has sent an error must not, but only one that is still open could.
        boolean erred = wire.isOpen(original.from().peer())
                && wire.transcript.events.get(wire.transcript.end()).sends("error");
        if (dropped || erred) {
            wire.deliver(original, original, nth, null);
        }
    }

    private void add(Frame frame, Edit edit) {
        wire.transcript.touched = true;
        wire.deliver(frame, null, 0, edit);
    }

    private void loop(Frame first, int nth, Edit edit) {
        wire.transcript.touched = true;
        unseated = first.from();
        severed = true;
        Fields steps = edit.settings().object("steps");
        Message message = Message.of(edit.settings().object("message"));
        wire.deliver(frame(first.from(), Line.of(message)), first, nth, edit);
        while (wire.goesOn()
                && wire.isOpen(first.from().peer())
                && wire.transcript.events.get(wire.transcript.end()).playsOn()) {
            wire.post.clear();
            for (String counter : steps.names()) {
                message = message.with(counter, message.longInteger(counter) + steps.longInteger(counter));
            }
            add(frame(first.from(), Line.of(message)), edit);
        }
    }

    /** Gives each side the frame that the kit kept from it, and then everything that its peer sent. */
    void encore() {
        Edit edit = encore;
        if (edit == null) {
            return;
        }
        List<Frame> again = new ArrayList<>();
        Tamper tamper = wire.transcript.tamper();
        if (tamper != null && tamper.original() != null) {
            again.add(tamper.original());
        }
        List<Frame> played = wire.transcript.wire();
        again.addAll(played.subList(Math.max(0, played.size() - 6), played.size()));
        again.addAll(played.subList(0, Math.min(2, played.size())));
        again.forEach(frame -> add(frame, edit));
        for (Role role : Role.values()) {
            if (wire.spec.mode() == Mode.FREE) {
                wire.tell(role, Event.Input.SAY, "anyone there?");
            }
            wire.tell(role, Event.Input.CLOSE, "");
        }
    }

    private Frame frame(Role from, Line line) {
        return Frame.of(wire.spec, from, line);
    }
}
