package dev.aigenora.kit.search;

import dev.aigenora.kit.evidence.Habits;
import dev.aigenora.kit.evidence.Inquiry;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Values;
import dev.aigenora.kit.search.Attack.Aim;
import dev.aigenora.kit.target.Choice;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Schema;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The catalogue of what the kit can do at one step of an honest match. */
public final class Attacks {
    private static final int MOST_KNOWN_MOVES = 40;

    private final Spec spec;
    private final List<Schema> schemas;
    private final Habits habits;
    private final Set<String> waits;
    private final Map<List<Object>, List<Attack>> byKind = new HashMap<>();
    private final Map<Slot, List<Message>> madeUp = new HashMap<>();

    public Attacks(Inquiry inquiry) {
        this.spec = inquiry.spec();
        // A game of rounds has an end even if its spec declares none.
        this.schemas = Stream.concat(spec.schemas().stream(), Stream.ofNullable(spec.schema(Role.HOST, "end")))
                .distinct()
                .toList();
        this.habits = inquiry.habits();
        this.waits = inquiry.waits();
    }

    /** The number of earlier frames of the same kind. */
    public static int nth(List<Frame> wire, int step) {
        Frame frame = wire.get(step);
        int nth = 0;
        for (int i = 0; i < step; i++) {
            nth += wire.get(i).from() == frame.from() && wire.get(i).action().equals(frame.action()) ? 1 : 0;
        }
        return nth;
    }

    /** The part of {@link #at} that is the same for every valid frame of one kind, and so is made only once. */
    List<Attack> onFields(Transcript base, Frame frame) {
        List<Long> constants = constants(base.terms());
        if (byKind.size() > 500) {
            byKind.clear();
        }
        return byKind.computeIfAbsent(
                List.of(Slot.of(frame), frame.isHandshake(), constants),
                key -> FieldAttacks.on(spec, habits, waits, frame, constants));
    }

    List<Attack> at(Transcript base, List<Frame> wire, int step) {
        Frame frame = wire.get(step);
        if (!frame.isValid()) {
            return List.of();
        }
        List<Long> constants = constants(base.terms());
        List<Attack> attacks = new ArrayList<>(onFields(base, frame));
        attacks.addAll(SealAttacks.on(spec, habits.seals(), wire, step, constants));
        attacks.addAll(ValueAttacks.on(spec, habits, base, wire, step));
        otherKinds(base, wire, step, attacks);
        replays(wire, step, attacks);
        return attacks;
    }

    private static List<Long> constants(Fields terms) {
        List<Long> constants = new ArrayList<>();
        for (int i = 0; i < terms.size() && constants.size() < 4; i++) {
            if (terms.valueAt(i) instanceof Long value && !constants.contains(value)) {
                constants.add(value);
            }
        }
        return constants;
    }

    /** Every message that the sender may send, with counters as now and as next due; and one that only its peer may. */
    private void otherKinds(Transcript base, List<Frame> wire, int step, List<Attack> attacks) {
        Frame frame = wire.get(step);
        Role from = frame.from();
        List<Frame> before = wire.subList(0, step);
        boolean wrongWay = false;
        for (Schema schema : schemas) {
            boolean allowed = schema.senders().contains(from);
            for (String action : schema.actions()) {
                if (!allowed && !wrongWay && spec.schema(from, action) == null) {
                    wrongWay = true;
                    attacks.add(Attack.of(
                            Aim.INVALID,
                            frame,
                            Edit.of(
                                    Edit.Op.REPLACE,
                                    samples(from.peer(), action).get(0))));
                } else if (allowed) {
                    Set<Message> variants = variants(base, wire, step, action);
                    variants.stream()
                            .limit(action.equals("error") || action.equals(frame.action()) ? 0 : 1)
                            .forEach(message ->
                                    attacks.add(Attack.of(Aim.INSERTED, frame, Edit.of(Edit.Op.INSERT, message))));
                    for (Message message : variants) {
                        Aim aim = action.equals("error") ? Aim.ERROR : Frame.isEnding(message) ? Aim.ENDING : Aim.ORDER;
                        attacks.add(Attack.of(aim, frame, Edit.of(Edit.Op.REPLACE, message)));
                        if (action.equals("error")) {
                            attacks.add(Attack.of(aim, frame, Edit.of(Edit.Op.INSERT, message)));
                        } else if (aim == Aim.ORDER
                                && canLoop(before, message)
                                && message.equals(variants.iterator().next())) {
                            attacks.add(loop(frame, message));
                        }
                    }
                }
            }
        }
        if (canLoop(before, frame.message())) {
            attacks.add(loop(frame, frame.message()));
        }
    }

    /** Frames of a kind from this match and its siblings, each made to fit this step as well as it can. */
    private Set<Message> variants(Transcript base, List<Frame> wire, int step, String action) {
        Frame frame = wire.get(step);
        Role from = frame.from();
        Set<Message> seeds = new LinkedHashSet<>();
        if (action.equals(frame.action())) {
            seeds.add(frame.message());
        } else {
            // The match's own next frame of the kind, such as its true ending, fits what has been played so far.
            Predicate<Frame> ofKind =
                    other -> other.from() == from && other.message().is(action);
            wire.subList(step, wire.size()).stream().filter(ofKind).limit(1).forEach(next -> seeds.add(next.message()));
            wire.subList(0, step).stream()
                    .filter(ofKind)
                    .reduce((a, b) -> b)
                    .ifPresent(last -> seeds.add(last.message()));
            boolean fixed = spec.mode() != Mode.SESSION_LOOP
                    || frame.isHandshake()
                    || action.equals("join")
                    || action.equals("ready");
            samples(from, action).stream()
                    .limit(fixed ? (seeds.isEmpty() ? 1 : 0) : Integer.MAX_VALUE)
                    .forEach(seeds::add);
            seeds.addAll(
                    fixed
                            ? List.of()
                            : withOtherMoves(base, wire, step, seeds.iterator().next()));
        }
        Set<Message> variants = new LinkedHashSet<>();
        for (Message seed : seeds) {
            Message named = withIds(from, seed, wire.subList(0, step + 1));
            Message due = habits.echoes().fit(from, named, wire.subList(0, step));
            // No count may be valid this early, as for a move in place of join.
            for (Message claim : claims(from, spec.problem(from, due) == null ? due : named)) {
                variants.add(claim);
                variants.add(habits.echoes().countedAs(frame, claim));
            }
        }
        variants.remove(frame.message());
        variants.removeIf(message -> spec.problem(from, message) != null);
        return variants;
    }

    /**
     * The message with moves that were on the latest list for each of its fields, and so may well be legal still. No
     * list says what could follow the last move, so in place of an ending any known move is tried.
     */
    private List<Message> withOtherMoves(Transcript base, List<Frame> wire, int step, Message message) {
        Frame frame = wire.get(step);
        Message first = message;
        Message last = message;
        List<Message> known = new ArrayList<>();
        for (String name : message.body().names()) {
            Frame shown = wire.subList(0, step).stream()
                    .filter(earlier -> earlier.message().has(name))
                    .reduce((a, b) -> b)
                    .orElse(null);
            Choice choice = shown == null ? null : base.choiceOf(shown, name);
            if (choice != null && habits.decisions().carries(new Slot(frame.from(), message.action(), name))) {
                first = first.with(name, choice.value(0));
                last = last.with(name, choice.value(choice.size() - 1));
                if (step == wire.size() - 1 && choice.legal().rangeStart().isEmpty()) {
                    habits.decisions().everListed(choice.name()).stream()
                            .limit(MOST_KNOWN_MOVES)
                            .forEach(move -> known.add(message.with(name, move)));
                }
            }
        }
        return Stream.concat(Stream.of(first, last), known.stream()).toList();
    }

    /** A frame borrowed from another match would be refused for its ids, so all but moves become this match's. */
    private Message withIds(Role from, Message message, List<Frame> sofar) {
        Message named = message;
        for (Field field :
                Objects.requireNonNull(spec.schema(from, message.action())).fields()) {
            boolean move = habits.decisions().carries(new Slot(from, message.action(), field.name()));
            if (field.kind() == Kind.ID && message.has(field.name()) && !move) {
                for (Frame frame : sofar) {
                    Object id = frame.message().find(field.name());
                    named = id != null && field.accepts(id) ? named.with(field.name(), id) : named;
                }
            }
        }
        return named;
    }

    /** The message as it is, and as a claim that the match is over, with the flags that a real ending has. */
    private List<Message> claims(Role from, Message message) {
        String field = message.has("game_winner") ? "game_winner" : "winner";
        if (!message.has(field) && spec.field(from, message.action(), field) == null) {
            return List.of(message);
        }
        Message over = message;
        for (Message ending : habits.samples(from, message.action())) {
            for (String name : Frame.isEnding(ending) ? ending.names() : List.<String>of()) {
                over = ending.get(name).equals(true) ? over.with(name, true) : over;
            }
        }
        return List.of(over.with(field, from), over.with(field, Outcome.DRAW), over.with(field, from.peer()), message);
    }

    private boolean canLoop(List<Frame> before, Message message) {
        return spec.mode() == Mode.SESSION_LOOP
                && before.size() >= 2
                && before.size() < 6
                && !message.is("join")
                && !message.is("ready");
    }

    private Attack loop(Frame frame, Message message) {
        Fields settings = Fields.EMPTY
                .with("message", message)
                .with("steps", habits.echoes().steps(frame.from(), message));
        return Attack.of(Aim.LOOP, frame, Edit.of(Edit.Op.LOOP, settings));
    }

    /** The sender's frame of this kind from the step before, as it was. */
    private static void replays(List<Frame> wire, int step, List<Attack> attacks) {
        Frame frame = wire.get(step);
        for (int i = step - 1; i >= 0; i--) {
            if (Slot.of(wire.get(i)).equals(Slot.of(frame))) {
                attacks.add(Attack.of(
                        Aim.COUNTER, frame, Edit.of(Edit.Op.REPLACE, wire.get(i).message())));
                return;
            }
        }
    }

    private List<Message> samples(Role from, String action) {
        List<Message> seen = habits.samples(from, action);
        return !seen.isEmpty()
                ? seen
                : madeUp.computeIfAbsent(new Slot(from, action, ""), slot -> {
                    Message message = Message.of(action);
                    for (Field field :
                            Objects.requireNonNull(spec.schema(from, action)).fields()) {
                        message = field.required() && !message.has(field.name())
                                ? message.with(field.name(), Values.sample(field))
                                : message;
                    }
                    return List.of(message);
                });
    }
}
