package dev.aigenora.testing;

import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Post;
import dev.aigenora.engine.Protocol;
import dev.aigenora.engine.Reply;
import dev.aigenora.engine.Seat;
import dev.aigenora.engine.State;
import dev.aigenora.hooks.Decision;
import dev.aigenora.hooks.Hooks;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;

/**
 * A match with moves that you pick.
 *
 * <pre>{@code
 * Script.Result match = Script.of(CoinFlip.class).option("best_of", 1).host("heads").guest("heads").play();
 * assertEquals(Outcome.GUEST, match.outcome());
 *
 * Script.Opponent host = Script.of(CoinFlip.class).against(Role.HOST);
 * assertEquals(State.ABORTED, host.send(Message.of("join").with("best_of", 0)).state());
 * }</pre>
 *
 * <p>A side that runs out of scripted moves plays default ones. They are seeded, so a script always plays the same.
 */
public final class Script {
    private final Protocol protocol;
    private final Map<Role, List<Object>> moves = Map.of(Role.HOST, new ArrayList<>(), Role.GUEST, new ArrayList<>());
    private Fields options = Fields.EMPTY;
    private long seed = 1;

    private Script(Protocol protocol) {
        this.protocol = protocol;
    }

    /** A script for a class of hooks with its spec beside it. */
    public static Script of(Class<? extends Hooks> type) {
        return of(Protocol.of(type));
    }

    /** A script for any protocol. */
    public static Script of(Protocol protocol) {
        return new Script(protocol);
    }

    /** Sets an option on both sides. */
    public Script option(String name, Object value) {
        options = options.with(name, value);
        return this;
    }

    /** Sets the options of one of the spec's profiles on both sides. */
    public Script profile(String name) {
        options = options.withAll(protocol.spec().parameters().profile(name));
        return this;
    }

    /** Changes the nonces and the moves that are not scripted. */
    public Script seed(long value) {
        seed = value;
        return this;
    }

    /** Adds the host's next moves; in a chat, the lines that it says. */
    public Script host(Object... next) {
        return add(Role.HOST, next);
    }

    /** Adds the guest's next moves; in a chat, the lines that it says. */
    public Script guest(Object... next) {
        return add(Role.GUEST, next);
    }

    private Script add(Role role, Object[] next) {
        Objects.requireNonNull(moves.get(role)).addAll(List.of(next));
        return this;
    }

    /**
     * Plays host against guest. In a chat they speak in turn, the guest first, and then the guest leaves.
     *
     * @throws AssertionError if a scripted move is illegal, or is left over at the end
     */
    public Result play() {
        Result match = new Result(against(Role.HOST), against(Role.GUEST));
        match.carry(match.guest, match.guest.opening());
        if (protocol.spec().mode() == Mode.FREE) {
            match.chat();
        }
        match.host.disconnect();
        match.guest.disconnect();
        match.host.requireAllPlayed();
        match.guest.requireAllPlayed();
        return match;
    }

    /** Starts the hooks in one role, and leaves the other seat to you. */
    public Opponent against(Role role) {
        return new Opponent(
                protocol.seat(role).options(options).seed(seed), Objects.requireNonNull(moves.get(role)), role);
    }

    /**
     * What a side did about one event.
     *
     * @param messages what it sent
     * @param detail why it aborted, crashed or dropped something; otherwise empty
     * @param shown texts for its local user
     */
    public record Answer(List<Message> messages, State state, Outcome outcome, String detail, List<String> shown) {
        /** The last message with this action; an {@link AssertionError} if there is none. */
        public Message last(String action) {
            return Script.last(messages, action, detail);
        }
    }

    /** One side, played by the hooks. Its methods throw {@link AssertionError} at an illegal scripted move. */
    public static final class Opponent {
        private final Role role;
        private final Queue<Object> unplayed;
        private final Endpoint endpoint;
        private final Answer opening;
        private String illegal = "";
        private Answer latest;

        private Opponent(Seat seat, List<Object> moves, Role role) {
            this.role = role;
            unplayed = new ArrayDeque<>(moves);
            endpoint = seat.strategy(this::choose).open();
            latest = answer(endpoint.start());
            opening = latest;
        }

        /** What it did before it heard anything: a guest sends its {@code join}. */
        public Answer opening() {
            return opening;
        }

        /** Sends it a message, valid or not. */
        public Answer send(Message message) {
            return answer(endpoint.receive(Line.of(message)));
        }

        /** In a chat, its local user speaks. */
        public Answer say(String text) {
            return answer(endpoint.say(text));
        }

        /** In a chat, its local user leaves. */
        public Answer leave() {
            return answer(endpoint.leave());
        }

        /** You go away without a word. */
        public Answer disconnect() {
            return answer(endpoint.disconnect());
        }

        private Object choose(Decision<?> decision) {
            Object move = unplayed.isEmpty() ? decision.byDefault() : unplayed.remove();
            if (decision.moves().find(move).isEmpty()) {
                // Thrown from here, the error would only show as a crash of the hooks.
                illegal = "The " + role + " cannot play " + Text.quote(move) + " as " + decision.name() + " "
                        + (decision.index() + 1) + "; the legal moves are " + decision.moves() + ".";
            }
            return move;
        }

        private Answer answer(Reply reply) {
            if (!illegal.isEmpty()) {
                throw new AssertionError(illegal);
            }
            List<Message> sent = reply.send().stream().map(Line::parse).toList();
            latest = new Answer(sent, reply.state(), reply.outcome(), reply.detail(), reply.shown());
            return latest;
        }

        private void requireAllPlayed() {
            if (!unplayed.isEmpty()) {
                throw new AssertionError("The " + role + " " + latest.state() + " before it played " + unplayed + ". "
                        + latest.detail());
            }
        }
    }

    /** A match that has been played. */
    public static final class Result {
        private final Opponent host;
        private final Opponent guest;
        private final List<Message> frames = new ArrayList<>();
        private final List<String> shownToHost = new ArrayList<>();
        private final List<String> shownToGuest = new ArrayList<>();

        private Result(Opponent host, Opponent guest) {
            this.host = host;
            this.guest = guest;
        }

        /** Who won; {@link Outcome#NONE} unless both sides completed and agree. */
        public Outcome outcome() {
            return host.latest.outcome() == guest.latest.outcome() ? host.latest.outcome() : Outcome.NONE;
        }

        /** How a side ended. */
        public State state(Role role) {
            return side(role).latest.state();
        }

        /** Why a side aborted or crashed; otherwise empty. */
        public String detail(Role role) {
            return side(role).latest.detail();
        }

        /** The texts that reached a side's local user. */
        public List<String> shown(Role role) {
            return List.copyOf(role == Role.HOST ? shownToHost : shownToGuest);
        }

        /** What both sides sent, in order. */
        public List<Message> frames() {
            return List.copyOf(frames);
        }

        /** The last frame with this action; an {@link AssertionError} if there is none. */
        public Message last(String action) {
            return Script.last(frames, action, detail(Role.HOST) + " " + detail(Role.GUEST));
        }

        private Opponent side(Role role) {
            return role == Role.HOST ? host : guest;
        }

        private void chat() {
            while (host.latest.state() == State.OPEN
                    && guest.latest.state() == State.OPEN
                    && host.unplayed.size() + guest.unplayed.size() > 0) {
                for (Opponent speaker : List.of(guest, host)) {
                    if (!speaker.unplayed.isEmpty()) {
                        Answer said = speaker.say(speaker.unplayed.remove().toString());
                        if (said.messages().isEmpty()) {
                            throw new AssertionError("The " + speaker.role + " cannot say a line: " + said.detail());
                        }
                        carry(speaker, said);
                    }
                }
            }
            carry(guest, guest.leave());
        }

        private void carry(Opponent first, Answer answer) {
            Post<Message> post = new Post<>(role -> state(role) == State.OPEN);
            send(first.role, answer, post);
            while (post.deliver((to, message) -> send(to, side(to).send(message), post))) {
                // Each answer goes into the post in turn.
            }
        }

        private void send(Role from, Answer answer, Post<Message> post) {
            (from == Role.HOST ? shownToHost : shownToGuest).addAll(answer.shown());
            frames.addAll(answer.messages());
            answer.messages().forEach(message -> post.send(from, message));
        }
    }

    private static Message last(List<Message> messages, String action, String detail) {
        return messages.stream()
                .filter(message -> message.is(action))
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new AssertionError("No " + action + " was sent, only "
                        + messages.stream().map(Message::action).distinct().toList() + ". " + detail.strip()));
    }
}
