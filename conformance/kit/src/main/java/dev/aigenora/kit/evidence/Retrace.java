package dev.aigenora.kit.evidence;

import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.scenario.Plan;
import dev.aigenora.kit.target.Choice;
import dev.aigenora.kit.target.Orders;
import dev.aigenora.kit.target.Steering;
import dev.aigenora.kit.target.Target;
import dev.aigenora.kit.target.Unresponsive;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Puts an implementation in one seat of a recorded match, gives it the peer's frames, and compares what it sends. */
public final class Retrace {
    /** What the side starts from, and what it is to choose. */
    public record Attempt(Fields options, long seed, Plan plan, List<Object> picks) {
        /** A side that is left to follow the recording by the names of its moves. */
        public static Attempt under(Fields options) {
            return new Attempt(options, 0, Plan.NONE, List.of());
        }

        Attempt withPicks(List<Object> others) {
            return new Attempt(options, seed, plan, others);
        }
    }

    /**
     * How far the side followed the recording.
     *
     * @param at the index of the frame that it refused or did not send; the recording's length if there is none
     * @param instead what it sent in place of that frame, if anything
     * @param differing the fields in which the two differ
     * @param misses the single values that differ, by their place in the wanted frame; null if the action does
     * @param step the time on the choices' clock from which they can have shaped that frame without showing before
     * @param last its last reply
     */
    public record Run(
            Attempt attempt,
            int at,
            @Nullable Frame instead,
            List<String> differing,
            @Nullable BitSet misses,
            int step,
            Reply last,
            List<Choice> choices) {
        /** Less is closer. */
        int distance() {
            return misses == null ? Integer.MAX_VALUE : misses.cardinality();
        }

        boolean isCloserThan(Run other) {
            return at > other.at || (at == other.at && distance() < other.distance());
        }

        /** Whether it gets a value right that another run at the same frame gets wrong. */
        boolean mendsPartOf(Run other) {
            return at == other.at
                    && misses != null
                    && other.misses != null
                    && other.misses.stream().anyMatch(bit -> !misses.get(bit));
        }

        /** What it chose, followed by what it would have been told to choose later. */
        List<Object> picks() {
            List<Object> picks =
                    new ArrayList<>(Math.max(choices.size(), attempt.picks().size()));
            choices.forEach(choice -> picks.add(choice.made()));
            picks.addAll(attempt.picks()
                    .subList(
                            Math.min(picks.size(), attempt.picks().size()),
                            attempt.picks().size()));
            return picks;
        }

        Attempt picking(int choice, Object value) {
            List<Object> picks = picks();
            picks.set(choice, value);
            return attempt.withPicks(picks);
        }
    }

    private record Sent(Line line, int step) {}

    final Table table;
    final Role role;
    final List<Frame> wire;
    private final Target player;
    private final Spec spec;
    private final Predicate<Slot> madeUp;
    private final boolean anyJoin;
    private final Fields recorded;
    private final List<String> nonces;

    /**
     * @param madeUp whether a side may put any new string in a field, such as an id
     * @param anyJoin whether a guest may ask for other terms than the recorded ones
     */
    Retrace(Table table, Target player, Role role, List<Frame> wire, Predicate<Slot> madeUp, boolean anyJoin) {
        this.table = table;
        this.player = player;
        this.spec = player.spec();
        this.role = role;
        this.wire = wire;
        this.madeUp = madeUp;
        this.anyJoin = anyJoin;
        Map<String, List<Object>> values = new HashMap<>();
        Set<String> own = new LinkedHashSet<>();
        for (Frame frame : wire) {
            Message message = frame.message();
            for (int i = 0; frame.from() == role && !frame.isJoinOrReady() && i < message.size(); i++) {
                values.computeIfAbsent(message.nameAt(i), name -> new ArrayList<>())
                        .add(message.valueAt(i));
                if (message.valueAt(i) instanceof String text && kind(frame, message.nameAt(i)) == Kind.NONCE) {
                    own.add(text);
                }
            }
        }
        this.recorded = Fields.from(values);
        this.nonces = List.copyOf(own);
    }

    /** For a recording that another implementation or a person made, whose ids and terms are their own. */
    public static Retrace of(Table table, Target player, Role role, List<Frame> wire) {
        return new Retrace(table, player, role, wire, slot -> true, true);
    }

    /** Plays the side once. */
    public Run run(Attempt attempt) {
        int[] clock = {-1};
        Orders orders = new Orders(attempt.plan(), recorded, nonces, attempt.picks(), -1, Json.NULL);
        Steering steering = new Steering(role, orders, new ArrayList<>(), () -> clock[0]);
        List<Choice> choices = steering.choices();
        Aliases aliases = new Aliases();
        Deque<Sent> sent = new ArrayDeque<>(2);
        int at = 0;
        try {
            Endpoint side = player.open(role, attempt.options(), attempt.seed(), steering);
            Reply reply = queue(table.call(side, Event.Input.START, null, ""), -1, sent);
            for (int shown = -2; at < wire.size(); at++) {
                Frame frame = wire.get(at);
                if (frame.from() != role) {
                    clock[0] = at;
                    reply = queue(table.call(side, Event.Input.FRAME, translate(frame, aliases), ""), at, sent);
                    if (!frame.message().is("error") && !reply.isOpen() && reply.state() != State.COMPLETED) {
                        return new Run(attempt, at, null, List.of(), null, shown + 1, reply, choices);
                    }
                    continue;
                } else if (sent.isEmpty() && spec.mode() == Mode.FREE) {
                    Event.Input input = frame.message().is("end") ? Event.Input.LEAVE : Event.Input.SAY;
                    reply = queue(
                            table.call(
                                    side,
                                    input,
                                    null,
                                    String.valueOf(frame.message().find("text"))),
                            at,
                            sent);
                }
                Sent next = sent.poll();
                Frame own = next == null ? null : Frame.of(spec, role, next.line());
                int step = next == null ? shown + 1 : Math.min(next.step(), shown + 1);
                List<String> differing = new ArrayList<>(0);
                BitSet misses = own == null || !own.action().equals(frame.action())
                        ? null
                        : compare(own, frame, aliases, differing);
                if (misses == null
                        || (!misses.isEmpty() && !(anyJoin && frame.message().is("join")))) {
                    return new Run(attempt, at, own, differing, misses, step, reply, choices);
                }
                shown = at;
            }
            return new Run(attempt, at, null, List.of(), null, at, reply, choices);
        } catch (Unresponsive e) {
            table.noteSilence(
                    player, "The " + role + ", played alone on frames that its peer had sent, " + e.getMessage());
            Reply none = Reply.of(List.of(), State.CRASHED, Outcome.NONE, e.getMessage());
            return new Run(attempt, at, null, List.of(), null, at, none, List.of());
        }
    }

    private static Reply queue(Reply reply, int step, Deque<Sent> sent) {
        for (Line line : reply.send()) {
            if (!line.isTransport()) {
                sent.add(new Sent(line, step));
            }
        }
        return reply;
    }

    private BitSet compare(Frame own, Frame wanted, Aliases aliases, List<String> differing) {
        Message mine = own.message();
        Message theirs = wanted.message();
        BitSet misses = new BitSet();
        int place = 0;
        for (int i = 0; i < theirs.size(); i++) {
            String name = theirs.nameAt(i);
            Object value = theirs.valueAt(i);
            // An optional boolean that is left out stands for false.
            Object made = Objects.requireNonNullElse(mine.find(name), false);
            List<?> values = value instanceof List<?> elements ? elements : List.of(value);
            List<?> others = made instanceof List<?> elements ? elements : List.of(made);
            boolean named = !(value instanceof Long) && mine.has(name) && isName(wanted, name);
            int first = place;
            misses.set(place++, values.size() != others.size() || value instanceof List != made instanceof List);
            for (int j = 0; j < values.size(); j++) {
                boolean same = j < others.size()
                        && (named
                                ? aliases.match(others.get(j), values.get(j), () -> madeUp.test(Slot.of(wanted, name)))
                                : others.get(j).equals(values.get(j)));
                misses.set(place++, !same);
            }
            if (misses.nextSetBit(first) >= 0) {
                differing.add(name);
            }
        }
        for (int i = 0; i < mine.size(); i++) {
            if (!theirs.has(mine.nameAt(i)) && !mine.valueAt(i).equals(false)) {
                differing.add(mine.nameAt(i));
                misses.set(place++);
            }
        }
        return misses;
    }

    /** A side makes up its own ids, so the peer's frames must echo those and not the recorded ones. */
    private Frame translate(Frame frame, Aliases aliases) {
        Message message = frame.message();
        boolean changed = false;
        for (int i = 0; i < message.size(); i++) {
            Object value = message.valueAt(i);
            if (!(value instanceof Long) && isName(frame, message.nameAt(i))) {
                Object own = aliases.translate(value);
                changed |= !own.equals(value);
                message = message.with(message.nameAt(i), own);
            }
        }
        return changed ? Frame.of(spec, frame.from(), Line.of(message)) : frame;
    }

    /** Whether a frame may open a commitment. */
    boolean hasNonce(Frame frame) {
        return frame.message().names().stream().anyMatch(name -> kind(frame, name) == Kind.NONCE);
    }

    private boolean isName(Frame frame, String field) {
        Kind kind = kind(frame, field);
        return kind != null && (kind.isOpaque() || kind == Kind.ID || (kind == Kind.TEXT && spec.mode() != Mode.FREE));
    }

    private @Nullable Kind kind(Frame frame, String name) {
        Field field = spec.field(frame.from(), frame.action(), name);
        return field == null
                ? null
                : field.kind() == Kind.ARRAY ? field.parts().get(0).kind() : field.kind();
    }
}
