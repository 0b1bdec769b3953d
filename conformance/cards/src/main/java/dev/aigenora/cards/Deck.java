package dev.aigenora.cards;

import dev.aigenora.hooks.Match;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One side's view of the two layers of boxes: it shuffles, takes cards by transfer, and opens those that are played. */
final class Deck {
    /** A card in the hand, with the two keys that prove it. */
    record Held(Card card, String innerKey, String outerKey) {}

    final List<Card> cards;
    final Keys keys;
    private final Match match;
    private final Conduct conduct;
    private final boolean hosting;
    private final List<String> ownKeys = new ArrayList<>();
    private List<Integer> order = List.of();
    private @Nullable Layer own;
    private @Nullable Layer peer;

    Deck(List<Card> cards, Match match, Conduct conduct) {
        this.cards = cards;
        this.match = match;
        this.conduct = conduct;
        hosting = match.role() == Role.HOST;
        keys = new Keys(match, conduct.exponent());
    }

    Layer own() {
        return Objects.requireNonNull(own);
    }

    Layer peer() {
        return Objects.requireNonNull(peer);
    }

    List<String> innerBoxes() {
        return (hosting ? own() : peer()).boxes;
    }

    List<String> outerBoxes() {
        return (hosting ? peer() : own()).boxes;
    }

    void accept(Message setup) {
        peer = Layer.read(setup, match.role().peer(), match.spec(), keys, conduct);
        Refusal.require(peer.boxes.size() == cards.size(), "the boxes are not as many as the cards");
        conduct.require(Conduct.Check.DECK, Set.copyOf(peer.boxes).size() == cards.size(), "a box is there twice");
    }

    /** Boxes the cards, or the host's boxes, in an order that only this side knows. */
    Message shuffle() {
        RandomGenerator random = match.random();
        List<Integer> shuffled =
                new ArrayList<>(IntStream.range(0, cards.size()).boxed().toList());
        Collections.shuffle(shuffled, match.isRehearsal() ? new Random(random.nextLong()) : new SecureRandom());
        order = conduct.arrange(shuffled);
        List<String> boxes = new ArrayList<>();
        own = new Layer(match.role(), keys.modulus, keys.exponent, boxes, match.spec(), keys);
        for (int index : order) {
            String key = Boxes.random(32, random);
            ownKeys.add(key);
            boxes.add(Boxes.seal(
                    key,
                    hosting
                            ? Boxes.plain(cards.get(index), random)
                            : peer().boxes.get(index),
                    Boxes.NO_DATA,
                    random));
            own.lock(key, random);
        }
        return own.setup();
    }

    /** Which entry of the peer's table has the missing key of the card at a position. */
    int entryFor(int position) {
        return hosting ? position : order.get(position);
    }

    Held take(int position, BigInteger token) {
        String key = peer().unlock(entryFor(position), token)
                .orElseThrow(() -> new Refusal("play_rejected", "the transfer does not give the card's key"));
        Optional<String> innerKey = hosting
                ? Boxes.open(key, outerBoxes().get(position), Boxes.NO_DATA)
                        .map(innerBoxes()::indexOf)
                        .filter(index -> index >= 0)
                        .map(ownKeys::get)
                : Optional.of(key);
        String outerKey = hosting ? key : ownKeys.get(position);
        return innerKey.flatMap(inner -> open(position, inner, outerKey).map(card -> new Held(card, inner, outerKey)))
                .orElseThrow(() -> new Refusal("play_rejected", "the box that was dealt holds no card of the deck"));
    }

    Optional<Card> open(int position, String innerKey, String outerKey) {
        return Boxes.open(outerKey, outerBoxes().get(position), Boxes.NO_DATA)
                .filter(innerBoxes()::contains)
                .flatMap(inner -> Boxes.card(innerKey, inner))
                .filter(cards::contains);
    }

    Message opening() {
        return Opening.write(own(), i -> Layer.hex(keys.root(own().hash(i))), ownKeys::get);
    }

    /** For each position, which of the host's boxes lies there. */
    List<Integer> guestOrder(Opening theirs) {
        return hosting ? theirs.order(innerBoxes(), outerBoxes()) : order;
    }

    /** The card in each of the host's boxes. */
    List<Optional<Card>> hostOrder(Opening theirs) {
        return hosting ? order.stream().map(cards::get).map(Optional::of).toList() : theirs.cards(innerBoxes());
    }
}
