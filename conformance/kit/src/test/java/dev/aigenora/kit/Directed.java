package dev.aigenora.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.cards.CardGame;
import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.hooks.Model;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.target.Steering;
import dev.aigenora.kit.target.Target;
import dev.aigenora.kit.target.Unresponsive;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * A target whose replies to some events of one match are changed, so that a test can have it do anything at all. A
 * direction is the event's number, a colon, and any of these with commas between them:
 *
 * <ul>
 *   <li>{@code blind}: it acts as if it had been given the honest frame; {@code deaf}: as if it had been given none
 *   <li>{@code open}, {@code aborted}, {@code crashed}, or {@code completed} and perhaps an outcome; {@code because TEXT}
 *   <li>{@code quiet} (it sends nothing), {@code sends MESSAGE}, {@code edits FIELD=VALUE}, {@code withholds MESSAGE}
 *   <li>{@code shows TEXT}, {@code hides}, {@code logs} (it changes its live state), {@code hangs}
 * </ul>
 */
final class Directed implements Target {
    private final Target inner;
    private final boolean external;
    private final AtomicInteger seats;
    private Map<Integer, List<String>> directions = new HashMap<>();
    private AtomicInteger clock = new AtomicInteger();
    private Transcript honest;

    /** The number counts each side that is opened. */
    Directed(Target inner, boolean external, AtomicInteger seats) {
        this.inner = inner;
        this.external = external;
        this.seats = seats;
    }

    void direct(List<String> lines, Transcript withoutFaults) {
        honest = withoutFaults;
        for (String line : lines) {
            String[] parts = line.split(": ", 2);
            directions.put(Integer.valueOf(parts[0]), List.of(parts[1].split(", ", 0)));
        }
    }

    /** Another target in the same match. */
    Target sharing(Target other) {
        Directed peer = new Directed(other, false, seats);
        peer.directions = directions;
        peer.clock = clock;
        peer.honest = honest;
        return peer;
    }

    @Override
    public Spec spec() {
        return inner.spec();
    }

    @Override
    public String ownId() {
        return inner.ownId();
    }

    @Override
    public boolean followsPlans() {
        return inner.followsPlans();
    }

    @Override
    public boolean isExternal() {
        return external;
    }

    @Override
    public Optional<Model<?>> model() {
        return inner.model();
    }

    @Override
    public Optional<CardGame<?>> cardGame() {
        return inner.cardGame();
    }

    @Override
    public Endpoint open(Role role, Fields options, long seed, Steering steering) {
        seats.incrementAndGet();
        Endpoint side = inner.open(role, options, seed, steering);
        return directions.isEmpty() ? side : new Actor(side);
    }

    private final class Actor implements Endpoint {
        private final Endpoint side;
        private Reply last = Reply.of(List.of(), State.OPEN, Outcome.NONE, "");

        Actor(Endpoint side) {
            this.side = side;
        }

        private Reply act(Supplier<Reply> own) {
            int at = clock.getAndIncrement();
            List<String> words = directions.getOrDefault(at, List.of());
            last = words.contains("deaf") || !last.isOpen()
                    ? new Reply(List.of(), last.state(), last.outcome(), "", List.of(), null, last.revision())
                    : words.contains("blind")
                            ? side.receive(honest.events().get(at).frame().line())
                            : own.get();
            words.forEach(word -> last = changed(last, (word + " ").split(" ", 2)));
            return last;
        }

        private static Reply changed(Reply reply, String[] words) {
            String rest = words[1].strip();
            List<Line> send = new ArrayList<>(reply.send());
            State state = reply.state();
            Outcome outcome = reply.outcome();
            switch (words[0]) {
                case "open", "aborted", "crashed", "completed" -> {
                    state = State.valueOf(words[0].toUpperCase(Locale.ROOT));
                    outcome = Outcome.of(rest);
                }
                case "quiet" -> send.clear();
                case "sends" -> send.add(Line.of(Scene.message(rest)));
                case "edits" -> {
                    Fields field = Scene.message("x " + rest).body();
                    send.replaceAll(line -> line.parse().has(field.nameAt(0))
                            ? Line.of(line.parse().withAll(field))
                            : line);
                }
                case "hangs" -> throw new Unresponsive("gave no answer.");
                default -> assertThat(words[0]).isIn("blind", "deaf", "because", "shows", "hides", "withholds", "logs");
            }
            return new Reply(
                    send,
                    state,
                    outcome,
                    words[0].equals("because") ? rest : reply.detail(),
                    words[0].equals("shows") ? List.of(rest) : words[0].equals("hides") ? List.of() : reply.shown(),
                    words[0].equals("withholds") ? Line.of(Scene.message(rest)) : reply.withheld(),
                    reply.revision() + (words[0].equals("logs") ? 1 : 0));
        }

        @Override
        public Reply start() {
            return act(side::start);
        }

        @Override
        public Reply receive(Line line) {
            return act(() -> side.receive(line));
        }

        @Override
        public Reply disconnect() {
            return act(side::disconnect);
        }

        @Override
        public Reply say(String text) {
            return act(() -> side.say(text));
        }

        @Override
        public Reply leave() {
            return act(side::leave);
        }
    }
}
