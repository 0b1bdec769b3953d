package dev.aigenora.kit.match;

import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.target.Choice;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What happened in one match. */
public final class Transcript {
    /** How a side took a frame. */
    public enum Reaction {
        REFUSED,
        /** It played on, or completed. */
        ACCEPTED,
        /** It did neither before the match ended, or it crashed. */
        UNCLEAR
    }

    final List<Event> events = new ArrayList<>(20);
    final List<Choice> choices = new ArrayList<>();

    @Nullable
    Tamper tamper;

    @Nullable
    Reply hostReply;

    @Nullable
    Reply guestReply;

    boolean touched;
    boolean cut;
    boolean stuck;
    boolean unanswered;
    int frames;

    private final Scenario scenario;
    private @Nullable Choice lie;

    Transcript(Scenario scenario) {
        this.scenario = scenario;
    }

    /** A match that was cut before it began. */
    public static Transcript unplayed(Scenario scenario) {
        Transcript match = new Transcript(scenario);
        match.cut = true;
        return match;
    }

    public Scenario scenario() {
        return scenario;
    }

    public List<Event> events() {
        return events;
    }

    /** The index of the last event. */
    public int end() {
        return events.size() - 1;
    }

    /** The number of frames that were sent or made up. */
    public int frames() {
        return frames;
    }

    /** The first frame that the kit altered or added for a side that was still playing, or null. */
    public @Nullable Tamper tamper() {
        return tamper;
    }

    /** The tamper, if the scenario has no other fault that could explain what followed. */
    public @Nullable Tamper onlyTamper() {
        return scenario.faults().size() == 1 && tamper != null && tamper.edit().op() != Edit.Op.LOOP ? tamper : null;
    }

    /**
     * The event that delivers what a tamper changed: its own or, for a forged or mirrored commitment, the opening. It is
     * -1 if that never came.
     */
    public int effectOf(Tamper change) {
        if (!change.edit().forges()) {
            return change.at();
        }
        for (int i = change.at() + 1; i < events.size(); i++) {
            if (change.edit().equals(events.get(i).edit())) {
                return i;
            }
        }
        return -1;
    }

    /** Whether real implementations played with no interference and no knowledge of each other's moves. */
    public boolean isHonest() {
        return !touched && scenario.cast() != Scenario.Cast.KIT_GUEST && scenario.hostSeed() != scenario.guestSeed();
    }

    /** Whether the kit stopped the match at its frame limit or the run's time limit. */
    public boolean wasCut() {
        return cut;
    }

    /** Whether both sides were left waiting for each other. */
    public boolean gotStuck() {
        return stuck;
    }

    /** Whether the last event got no reply; its reply's detail then says why. */
    public boolean wentUnanswered() {
        return unanswered;
    }

    /** Whether the target played this role by its own rules. Nothing is held against a side that was made to lie. */
    public boolean isTarget(Role role) {
        // A side that hangs cannot report its lie, so the order to lie is enough.
        boolean lied = unanswered
                ? scenario.faults().stream().anyMatch(fault -> fault.edit().op() == Edit.Op.LIE && fault.from() == role)
                : lie != null && lie.by() == role;
        return scenario.cast().isTarget(role) && !lied && !seatsCheat(role);
    }

    /** The side's last reply, or null if it never started. */
    public @Nullable Reply last(Role role) {
        return role == Role.HOST ? hostReply : guestReply;
    }

    public State state(Role role) {
        Reply reply = last(role);
        return reply == null ? State.OPEN : reply.state();
    }

    public Outcome outcome(Role role) {
        Reply reply = last(role);
        return reply == null || reply.state() != State.COMPLETED ? Outcome.NONE : reply.outcome();
    }

    public boolean completed(Role role) {
        return state(role) == State.COMPLETED;
    }

    /** Whether both sides completed, with the same outcome. */
    public boolean agreed() {
        return completed(Role.HOST) && completed(Role.GUEST) && outcome(Role.HOST) == outcome(Role.GUEST);
    }

    /** The decisions that the sides put to the kit, in order. */
    public List<Choice> choices() {
        return choices;
    }

    /** The choices of one side, in order. */
    public List<Choice> choices(Role role) {
        return choices.stream().filter(choice -> choice.by() == role).toList();
    }

    /** The choice, made in the step that sent a frame, whose value a field of it has; null if there is none. */
    public @Nullable Choice choiceOf(Frame frame, String field) {
        for (Choice choice : choices) {
            if (choice.made().equals(frame.message().find(field))
                    && events.get(choice.at()).sent().contains(frame)) {
                return choice;
            }
        }
        return null;
    }

    /** The choice in which a side took a value that is not on its list, or null. */
    public @Nullable Choice lie() {
        return lie;
    }

    void noteLie(Role side) {
        for (int i = 0; lie == null && i < scenario.faults().size(); i++) {
            Fault fault = scenario.faults().get(i);
            if (fault.edit().op() == Edit.Op.LIE && fault.from() == side) {
                lie = choices(side).stream()
                        .skip(fault.nth())
                        .findFirst()
                        .filter(choice -> !choice.allows(choice.made()))
                        .orElse(null);
                touched |= lie != null;
            }
        }
    }

    /** A side's frames in the order in which it met and sent them, up to the event at which it ended. */
    public View view(Role side) {
        List<Frame> frames = new ArrayList<>();
        List<Integer> times = new ArrayList<>();
        for (int i = 0; i < events.size(); i++) {
            Event event = events.get(i);
            if (event.to() == side && event.wasOpen() && !event.delivers("error")) {
                if (event.frame() != null) {
                    frames.add(event.frame());
                }
                frames.addAll(event.sent());
                times.addAll(Collections.nCopies(frames.size() - times.size(), i));
            }
        }
        return new View(frames, times);
    }

    /**
     * What one side knows of a match.
     *
     * @param events for each frame, the event that brought it or made the side send it
     */
    public record View(List<Frame> frames, List<Integer> events) {}

    /** The frames that were delivered, in order. */
    public List<Frame> wire() {
        return wireBefore(events.size());
    }

    /** The frames that were delivered before an event. */
    public List<Frame> wireBefore(int event) {
        List<Frame> wire = new ArrayList<>(event);
        for (int i = 0; i < event; i++) {
            Frame frame = events.get(i).frame();
            if (frame != null) {
                wire.add(frame);
            }
        }
        return wire;
    }

    /** The fields of the host's half of the handshake, if it sent a valid one. */
    public Fields terms() {
        for (int i = 0; i < Math.min(events.size(), 6); i++) {
            for (Frame frame : events.get(i).sent()) {
                if (frame.statesTerms()) {
                    return frame.message().body();
                }
            }
        }
        return Fields.EMPTY;
    }

    /** The index of the first event after which a side was no longer open, or -1. */
    public int firstEnding() {
        for (int i = 0; i < events.size(); i++) {
            if (!events.get(i).reply().isOpen() || events.get(i).refuses()) {
                return i;
            }
        }
        return -1;
    }

    /** The index of the event at which a side ended, or of the last one. */
    public int ending(Role role) {
        int at = 0;
        while (at < end()
                && (events.get(at).to() != role || events.get(at).reply().isOpen())) {
            at++;
        }
        return at;
    }

    /** Whether a side refused its options, or the terms that followed from them, before any move. */
    public boolean refusedAtOnce() {
        int at = firstEnding();
        if (at < 0) {
            return false;
        }
        Event event = events.get(at);
        return event.refuses() && !event.breaks() && (event.input() == Event.Input.START || event.deliversHandshake());
    }

    /** The index of the event at which the receiver of an event next did something, or -1 if it never did. */
    public int nextMove(int at) {
        Role side = events.get(at).to();
        for (int i = at; i < events.size(); i++) {
            Event event = events.get(i);
            if (event.to() != side) {
                continue;
            }
            if (i > at && (event.edit() != null || event.input() == Event.Input.CLOSE || event.delivers("error"))) {
                return -1;
            } else if (!event.reply().isOpen()
                    || !event.sent().isEmpty()
                    || !event.reply().shown().isEmpty()) {
                return i;
            }
        }
        return -1;
    }

    /** How the receiver took an event. A side with nothing to send may leave its verdict until the next frame. */
    public Reaction reaction(int at) {
        int next = nextMove(at);
        if (next < 0 || events.get(next).breaks()) {
            return Reaction.UNCLEAR;
        }
        return events.get(next).refuses() ? Reaction.REFUSED : Reaction.ACCEPTED;
    }

    private boolean seatsCheat(Role role) {
        return !scenario.faults().isEmpty()
                && scenario.faults().get(0).edit().op() == Edit.Op.CHEAT
                && scenario.faults().get(0).from() == role;
    }
}
