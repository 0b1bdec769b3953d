package dev.aigenora.kit.evidence;

import dev.aigenora.engine.Crash;
import dev.aigenora.hooks.Model;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Searches a model's states breadth first and by value, so that each fault comes with a shortest trace. */
public final class StateSearch<S> {
    /** Each frame of the first so many states is held against the spec, and against its siblings. */
    private static final int CHECKED_STATES = 1500;

    private static final double FULL_HEAP = 0.7;

    /**
     * Something wrong with the rules themselves.
     *
     * @param invariant whether it is a broken invariant, as opposed to play that cannot go on or end
     * @param trace the frames after the handshake that lead to it
     */
    public record Fault(boolean invariant, String what, List<Frame> trace) {}

    /**
     * What a search found.
     *
     * @param states how many distinct ones were first reached at each ply
     * @param plays how many sequences of turns reach each ply; empty if a state recurs at another ply
     * @param games how many of them end; negative if they are too many to count
     * @param bound why the search is not complete; empty if it is
     * @param endings the outcomes that were reached
     */
    public record Result(
            List<Long> states, List<Long> plays, long games, String bound, Set<Outcome> endings, List<Fault> faults) {
        public long total() {
            return states.stream().mapToLong(Long::longValue).sum();
        }
    }

    /** Two nodes are the same if their states, secrets and movers are. A node after the end has no mover. */
    private static final class Node<S> {
        final S state;
        final Map<String, Object> secrets;
        final @Nullable Role mover;
        final @Nullable Node<S> parent;
        final int hash;
        final int ply;

        @Nullable
        List<Node<S>> otherParents;

        long plays;
        boolean canEnd;

        Node(S state, Map<String, Object> secrets, @Nullable Role mover, @Nullable Node<S> parent) {
            this.state = state;
            this.secrets = secrets;
            this.mover = mover;
            this.parent = parent;
            this.hash = Objects.hashCode(state) * 31 + (secrets.isEmpty() ? 0 : secrets.hashCode());
            this.ply = parent == null ? 0 : parent.ply + 1;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Node<?> that
                    && mover == that.mover
                    && Objects.equals(state, that.state)
                    && secrets.equals(that.secrets);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }

    private final Model<S> model;
    private final Spec spec;
    private final Runnable pulse;
    private final SearchedTurn turn = new SearchedTurn();
    private final Map<Node<S>, Node<S>> seen = new HashMap<>();
    private final Map<String, Predicate<S>> invariants;
    private final Map<String, Fault> faults = new LinkedHashMap<>();
    private final Set<Outcome> endings = EnumSet.noneOf(Outcome.class);
    private final List<Node<S>> ends = new ArrayList<>();
    private final List<Node<S>> open = new ArrayList<>();
    private final List<Long> states = new ArrayList<>(List.of(1L));
    private final List<Long> plays = new ArrayList<>(List.of(1L));
    private boolean graded = true;
    private long games;

    private StateSearch(Model<S> model, Spec spec, Runnable pulse) {
        this.model = model;
        this.spec = spec;
        this.pulse = pulse;
        this.invariants = new TreeMap<>(model.invariants());
    }

    /** Searches from the terms, up to so many states and plies. The task is run before each state, for a watchdog. */
    public static <S> Result run(
            Model<S> model, Spec spec, Message ready, long mostStates, int mostPlies, Runnable pulse) {
        return new StateSearch<>(model, spec, pulse).run(ready, mostStates, mostPlies);
    }

    private Result run(Message ready, long mostStates, int mostPlies) {
        Node<S> root = new Node<>(model.initial(ready), Map.of(), Role.GUEST, null);
        root.plays = 1;
        admit(root);
        String bound = "";
        int next = 0;
        for (; next < open.size() && bound.isEmpty(); next++) {
            pulse.run();
            expand(open.get(next), next < CHECKED_STATES);
            bound = next + 1 == open.size()
                    ? ""
                    : seen.size() >= mostStates
                            ? "stopped at its limit"
                            : open.get(next + 1).ply >= mostPlies
                                    ? "stopped at ply " + mostPlies
                                    : next % 4096 == 4095 && isHeapFull() ? "the heap is full" : "";
        }
        if (!turn.hasSampled()) {
            findTraps(next);
        }
        String sampled = turn.hasSampled() ? "long ranges were sampled" : "";
        return new Result(
                states,
                graded ? plays : List.of(),
                games,
                Stream.of(bound, sampled).filter(why -> !why.isEmpty()).collect(Collectors.joining(", and ")),
                endings,
                List.copyOf(faults.values()));
    }

    private static boolean isHeapFull() {
        Runtime runtime = Runtime.getRuntime();
        if (runtime.totalMemory() - runtime.freeMemory() > (FULL_HEAP + 0.15) * runtime.maxMemory()) {
            System.gc();
            return runtime.totalMemory() - runtime.freeMemory() > FULL_HEAP * runtime.maxMemory();
        }
        return false;
    }

    private void admit(Node<S> node) {
        seen.put(node, node);
        (node.mover == null ? ends : open).add(node);
        for (Map.Entry<String, Predicate<S>> invariant : invariants.entrySet()) {
            if (!invariant.getValue().test(node.state)) {
                fault(
                        invariant.getKey(),
                        true,
                        "The invariant " + Text.quote(invariant.getKey()) + " does not hold in " + show(node),
                        node);
            }
        }
    }

    private void expand(Node<S> node, boolean checked) {
        Role mover = Objects.requireNonNull(node.mover);
        Map<Message, Node<S>> byFrame = checked ? new HashMap<>() : Map.of();
        turn.reset();
        do {
            try {
                Node<S> child = step(node);
                if (checked) {
                    check(node, child, byFrame);
                }
                link(node, child);
            } catch (RuntimeException e) {
                node.canEnd = true;
                String cause = e instanceof Refusal refusal ? refusal.detail() : Crash.describe(e);
                fault(
                        "dead end",
                        false,
                        "The " + mover + " cannot take its turn (" + cause + ") in " + show(node),
                        node);
            }
        } while (turn.advance());
    }

    private Node<S> step(Node<S> node) {
        Role mover = Objects.requireNonNull(node.mover);
        turn.begin(mover, node.secrets, node.ply);
        S next = model.turn(node.state, turn);
        turn.frame();
        return new Node<>(next, turn.secrets(), turn.isLast() ? null : mover.peer(), node);
    }

    private void check(Node<S> node, Node<S> child, Map<Message, Node<S>> byFrame) {
        Message frame = turn.frame().message();
        String problem = spec.problem(Objects.requireNonNull(node.mover), frame);
        Node<S> sibling = turn.hasHidden() ? null : byFrame.putIfAbsent(frame, child);
        if (problem != null) {
            fault(
                    "invalid",
                    false,
                    "The " + node.mover + " would send an invalid frame (" + problem + ") in " + show(node),
                    node);
        } else if (sibling != null && !sibling.equals(child)) {
            fault(
                    "ambiguous",
                    false,
                    "Two moves give " + Text.pairs(frame)
                            + " and different states, so the peer cannot tell them apart, in " + show(node),
                    node);
        }
    }

    private void link(Node<S> node, Node<S> child) {
        Node<S> known = seen.get(child);
        if (child.ply == states.size()) {
            states.add(0L);
            plays.add(0L);
        }
        // A frame that only announces the end makes no new position.
        boolean moves = child.mover != null || !Objects.equals(child.state, node.state);
        if (known == null) {
            known = child;
            admit(child);
            states.set(child.ply, states.get(child.ply) + (moves ? 1 : 0));
        } else {
            graded &= known.ply == child.ply;
            known.otherParents = known.otherParents == null ? new ArrayList<>(2) : known.otherParents;
            known.otherParents.add(node);
        }
        known.plays = known.plays < 0 || node.plays < 0 ? -1 : known.plays + node.plays;
        plays.set(child.ply, plays.get(child.ply) + (moves ? node.plays : 0));
        if (child.mover == null) {
            games = games < 0 || node.plays < 0 ? -1 : games + node.plays;
            endings.add(turn.frame().message().outcome().orElse(Outcome.NONE));
        }
    }

    /** Works back from the ends, and from the states that were not searched, to see what never leads to one. */
    private void findTraps(int searched) {
        Deque<Node<S>> pending = new ArrayDeque<>(ends);
        pending.addAll(open.subList(searched, open.size()));
        open.stream().filter(node -> node.canEnd).forEach(pending::add);
        pending.forEach(node -> node.canEnd = true);
        while (!pending.isEmpty()) {
            Node<S> node = pending.removeLast();
            for (int i = -1; i < (node.otherParents == null ? 0 : node.otherParents.size()); i++) {
                Node<S> parent = i < 0
                        ? node.parent
                        : Objects.requireNonNull(node.otherParents).get(i);
                if (parent != null && !parent.canEnd) {
                    parent.canEnd = true;
                    pending.add(parent);
                }
            }
        }
        open.stream()
                .filter(node -> !node.canEnd)
                .findFirst()
                .ifPresent(node -> fault("trap", false, "No play can end the match from " + show(node), node));
    }

    private String show(Node<S> node) {
        return Text.printable(Text.clip(String.valueOf(node.state), 300)) + ".";
    }

    private void fault(String key, boolean invariant, String what, Node<S> node) {
        if (!faults.containsKey(key)) {
            faults.put(key, new Fault(invariant, what, trace(node)));
        }
    }

    /** Nodes keep no frames, so the way to one is played again. */
    private List<Frame> trace(Node<S> node) {
        Deque<Frame> frames = new ArrayDeque<>();
        for (Node<S> child = node; child.parent != null; child = child.parent) {
            StateSearch<S> again = new StateSearch<>(model, spec, pulse);
            while (!again.leadsTo(child.parent, child) && again.turn.advance()) {
                // The next path is tried.
            }
            frames.addFirst(Frame.of(
                    spec,
                    Objects.requireNonNull(child.parent.mover),
                    Line.of(again.turn.frame().message())));
        }
        return List.copyOf(frames);
    }

    private boolean leadsTo(Node<S> parent, Node<S> child) {
        try {
            return step(parent).equals(child);
        } catch (RuntimeException reportedElsewhere) {
            return false;
        }
    }
}
