package dev.aigenora.hooks;

import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Schema;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One guess at how the peer came to a frame. Each call that has several candidates takes the one that the path names,
 * so counting through the paths tries them all.
 */
final class PeerTurn extends PlayedTurn {
    private static final int MOST_TRIED = 1000;

    /** Stands for a value that the frame lacks, so that the turn runs on and shows which frame it would give. */
    private static final String ABSENT = "";

    private final Message received;
    private final Schema schema;
    private final String illegalMove;
    private final List<Integer> path;
    private final List<Integer> widths = new ArrayList<>();
    private final Map<String, Integer> parts = new HashMap<>(2);
    private @Nullable Refusal objection;

    PeerTurn(Match match, Pledges pledges, Message received, String illegalMove, List<Integer> path) {
        super(match.role().peer(), pledges);
        this.received = received;
        this.schema = Objects.requireNonNull(match.spec().schema(mover, received.action()));
        this.illegalMove = illegalMove;
        this.path = path;
    }

    /** Moves the path on to the next guess; false if this was the last. */
    boolean advance() {
        for (int i = widths.size() - 1; i >= 0; i--) {
            if (path.get(i) + 1 < widths.get(i)) {
                path.set(i, path.get(i) + 1);
                path.subList(i + 1, path.size()).clear();
                return true;
            }
        }
        return false;
    }

    /** Why this guess cannot be right even if it gives the frame, or null. */
    @Nullable
    Refusal objection() {
        return objection;
    }

    private void object(String reason, String detail) {
        objection = objection == null ? new Refusal(reason, detail) : objection;
    }

    private <V> V branch(int width, IntFunction<V> candidate) {
        if (widths.size() == path.size()) {
            path.add(0);
        }
        widths.add(width);
        return candidate.apply(path.get(widths.size() - 1));
    }

    @Override
    public <V> V choose(String name, Moves<V> moves) {
        Object named = received.find(name);
        if (named != null && !(named instanceof List && moves.find(named).isEmpty())) {
            Optional<V> legal = moves.find(named);
            if (legal.isEmpty()) {
                object(
                        name.equals("action") ? "unexpected_action" : illegalMove,
                        name + " is " + Text.quote(named) + ", not among " + Text.clip(moves.toString(), 200));
            }
            return legal.orElseGet(() -> moves.get(0));
        } else if (named instanceof List<?> elements) {
            // The parts of a list are chosen in its order.
            int nth = parts.merge(name, 1, Integer::sum) - 1;
            Optional<V> part = nth < elements.size() ? moves.find(elements.get(nth)) : Optional.empty();
            return part.orElseGet(() -> moves.get(0));
        } else if (moves.size() <= MOST_TRIED || moves.rangeStart().isEmpty()) {
            return branch((int) moves.size(), moves::get);
        }
        List<V> shown = IntStream.range(0, received.size())
                .mapToObj(received::valueAt)
                .flatMap(value -> moves.find(value).stream())
                .toList();
        return shown.isEmpty() ? moves.get(0) : branch(shown.size(), shown::get);
    }

    @Override
    public <V> V choose(String name, Moves<V> moves, Function<Fields, V> preferred) {
        return choose(name, moves);
    }

    @Override
    public String free(String field, Function<RandomGenerator, String> maker) {
        return received.find(field) instanceof String text ? text : token(null);
    }

    /** A string of the frame's that has a type; with no type, none. */
    private String token(@Nullable Kind kind) {
        List<String> tokens = schema.fields().stream()
                .filter(field -> field.kind() == kind && received.has(field.name()))
                .map(field -> received.text(field.name()))
                .toList();
        if (tokens.isEmpty()) {
            object("invalid_message", "a " + (kind == null ? "field" : kind) + " is missing");
            return ABSENT;
        }
        return branch(tokens.size(), tokens::get);
    }

    @Override
    public String seal(Secret<?> secret) {
        String hash = token(Kind.HASH);
        if (pledges.seals.values().stream().anyMatch(own -> own.hash().equals(hash))) {
            object("commit_mismatch", "the commitment is a copy of our own");
        }
        pledges.peerSeals.put(secret.name(), hash);
        return hash;
    }

    @Override
    @SuppressWarnings("unchecked") // One name stands for one secret.
    public <V, A> A answer(Secret<V> secret, Moves<A> possible, Function<V, A> truth) {
        A answer = branch(Math.toIntExact(possible.size()), possible::get);
        pledges.answers
                .computeIfAbsent(secret.name(), name -> new ArrayList<>())
                .add(value -> truth.apply((V) value).equals(answer));
        return answer;
    }

    @Override
    public <V> Secret.Opened<V> open(Secret<V> secret) {
        String name = secret.name();
        Object told = Objects.requireNonNullElse(received.find(name), Json.NULL);
        Iterator<?> rest = (told instanceof List<?> elements ? elements : List.of()).iterator();
        V value = secret.make(new Secret.Picker() {
            @Override
            public <E> E pick(Moves<E> legal) {
                return legal.find(told)
                        .or(() -> rest.hasNext() ? legal.find(rest.next()) : Optional.empty())
                        .orElseGet(() -> legal.get(0));
            }
        });
        String hash = pledges.peerSeals.remove(name);
        String nonce = hash == null ? ABSENT : token(Kind.NONCE);
        if (!Json.value(value).equals(told)) {
            object("invalid_message", name + " is " + Text.quote(told) + ", which is not a legal secret");
        } else if (hash != null && !Commitment.of(value, nonce).hash().equals(hash)) {
            object("commit_mismatch", "the reveal does not open the hash");
        } else if (!pledges.answers.getOrDefault(name, List.of()).stream().allMatch(fits -> fits.test(value))) {
            object("invalid_message", "the secret contradicts the answers about it");
        }
        pledges.answers.remove(name);
        return new Secret.Opened<>(value, nonce);
    }

    @Override
    public String pledge() {
        return chance(Kind.HASH, pledges::pledge);
    }

    @Override
    public String share() {
        return chance(Kind.NONCE, pledges::share);
    }

    @Override
    public String redeem() {
        return chance(Kind.NONCE, pledges::redeem);
    }

    private String chance(Kind kind, BiConsumer<Role, String> step) {
        String token = token(kind);
        try {
            step.accept(mover, token);
        } catch (Refusal refusal) {
            object(refusal.reason(), refusal.detail());
        }
        return token;
    }
}
