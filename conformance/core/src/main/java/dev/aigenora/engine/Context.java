package dev.aigenora.engine;

import dev.aigenora.hooks.Decision;
import dev.aigenora.hooks.Hooks;
import dev.aigenora.hooks.LiveState;
import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Policy;
import dev.aigenora.hooks.Round;
import dev.aigenora.hooks.Strategy;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** The {@link Match} that hooks see. */
final class Context implements Match {
    private static final class Secure {
        static final SecureRandom RANDOM = new SecureRandom();
    }

    final List<String> shown = new ArrayList<>();
    Fields terms = Fields.EMPTY;
    Optional<Round<?>> previous = Optional.empty();

    private final Role role;
    private final Spec spec;
    private final Fields options;
    private final Strategy strategy;
    private final boolean cheats;
    private final boolean seeded;
    private final Supplier<Map<String, Policy>> policies;
    private final RandomGenerator random;
    private final RandomGenerator nonceSource;
    private final Iterator<String> givenNonces;
    private final LiveState live;
    private final Map<String, Integer> decisions = new HashMap<>(4);

    Context(Seat seat, Hooks hooks) {
        role = seat.role;
        spec = seat.protocol.spec();
        options = seat.options();
        strategy = seat.strategy;
        cheats = seat.cheats;
        seeded = seat.seed.isPresent();
        policies = hooks::policies;
        if (seat.seed.isPresent()) {
            // The two sides draw different streams even from one seed, or each would mirror the other.
            SplittableRandom stream = new SplittableRandom(seat.seed.getAsLong() * 2 + (role == Role.HOST ? 0 : 1));
            nonceSource = stream.split();
            random = seat.chance.apply(stream);
        } else {
            nonceSource = Secure.RANDOM;
            random = seat.chance.apply(Secure.RANDOM);
        }
        givenNonces = seat.nonces.iterator();
        live = new LiveState(seat.listener);
    }

    @Override
    public Role role() {
        return role;
    }

    @Override
    public Spec spec() {
        return spec;
    }

    @Override
    public Fields options() {
        return options;
    }

    @Override
    public Fields terms() {
        return terms;
    }

    @Override
    public Message fill(String action, Fields values) {
        Message message = Message.of(action);
        for (int i = 0; i < values.size(); i++) {
            if (!values.nameAt(i).equals("action") && spec.field(role, action, values.nameAt(i)) != null) {
                message = message.with(values.nameAt(i), values.valueAt(i));
            }
        }
        return message;
    }

    @Override
    public <V> V choose(String name, Moves<V> moves) {
        int index = decisions.merge(name, 1, Integer::sum) - 1;
        Object move = strategy.choose(new Decision<>(this, name, index, moves, previous, policies));
        Optional<V> legal = moves.find(move);
        if (legal.isPresent()) {
            return legal.get();
        } else if (!cheats) {
            throw new IllegalStateException("the strategy picked " + move + ", not one of " + moves);
        }
        @SuppressWarnings("unchecked") // A value of another type crashes the cheat's own hooks.
        V unlisted = (V) move;
        return unlisted;
    }

    @Override
    public Commitment commit(Object value) {
        if (givenNonces.hasNext()) {
            return Commitment.of(value, givenNonces.next());
        }
        byte[] nonce = new byte[16];
        nonceSource.nextBytes(nonce);
        return Commitment.of(value, Commitment.hex(nonce));
    }

    @Override
    public RandomGenerator random() {
        return random;
    }

    @Override
    public LiveState live() {
        return live;
    }

    @Override
    public void show(String text) {
        shown.add(text);
    }

    @Override
    public boolean isRehearsal() {
        return seeded;
    }
}
