package dev.aigenora.hooks;

import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Fields;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** A turn on the mover's side, where the strategy decides. */
final class OwnTurn extends PlayedTurn {
    private final Match match;

    OwnTurn(Match match, Pledges pledges) {
        super(match.role(), pledges);
        this.match = match;
    }

    @Override
    public <V> V choose(String name, Moves<V> moves) {
        return match.choose(name, moves);
    }

    @Override
    public <V> V choose(String name, Moves<V> moves, Function<Fields, V> preferred) {
        V wish = preferred.apply(match.options());
        return match.choose(name, moves.find(wish).isPresent() ? moves.preferring(wish) : moves);
    }

    @Override
    public String free(String field, Function<RandomGenerator, String> maker) {
        return maker.apply(match.random());
    }

    @SuppressWarnings("unchecked") // One name stands for one secret.
    private <V> V value(Secret<V> secret) {
        return (V) pledges.secrets.computeIfAbsent(
                secret.name(),
                name -> secret.make(new Secret.Picker() {
                    @Override
                    public <E> E pick(Moves<E> legal) {
                        return match.choose(name, legal);
                    }
                }));
    }

    @Override
    public String seal(Secret<?> secret) {
        Pledges.due(
                !pledges.secrets.containsKey(secret.name()),
                "seal: " + secret.name() + " is in use; seal it before any answer, and once");
        Commitment seal = match.commit(value(secret));
        pledges.seals.put(secret.name(), seal);
        return seal.hash();
    }

    @Override
    public <V, A> A answer(Secret<V> secret, Moves<A> possible, Function<V, A> truth) {
        A answer = truth.apply(value(secret));
        Pledges.due(possible.find(answer).isPresent(), "answer: the true one is not among the possible ones");
        return answer;
    }

    @Override
    public <V> Secret.Opened<V> open(Secret<V> secret) {
        V value = value(secret);
        pledges.secrets.remove(secret.name());
        Commitment seal = pledges.seals.remove(secret.name());
        return new Secret.Opened<>(value, seal == null ? "" : seal.nonce());
    }

    @Override
    public String pledge() {
        String share = match.commit("").nonce();
        String hash = Commitment.sha256(share);
        pledges.pledge(mover, hash);
        pledges.ownShare = share;
        return hash;
    }

    @Override
    public String share() {
        String share = match.commit("").nonce();
        pledges.share(mover, share);
        return share;
    }

    @Override
    public String redeem() {
        pledges.redeem(mover, pledges.ownShare);
        return pledges.ownShare;
    }
}
