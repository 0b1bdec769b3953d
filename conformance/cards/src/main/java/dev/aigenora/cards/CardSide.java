package dev.aigenora.cards;

import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.StreamHooks;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One side of a match, from the setup through the deal and the turns to the audit. It does no I/O. */
final class CardSide implements Consumer<Message> {
    private final Role role;
    private final StreamHooks.Outlet outlet;
    private final Conduct conduct;
    private final Play<?> play;
    private final Deck deck;
    private final MatchLog log = new MatchLog();
    private final Audit audit;
    private final int guestDeal;
    private final int wholeDeal;
    private final Map<Integer, Deck.Held> hand = new LinkedHashMap<>();
    private final Set<Integer> peerHand = new LinkedHashSet<>();
    private final Set<Card> known = new HashSet<>();
    private boolean shuffled;
    private int nextPosition;

    /** What this side has sent for a transfer that is not yet answered. */
    private @Nullable BigInteger asked;

    private CardSide(CardGame<?> game, Match match, StreamHooks.Outlet outlet, Conduct conduct) {
        this.role = match.role();
        this.outlet = outlet;
        this.conduct = conduct;
        play = new Play<>(game, match);
        deck = new Deck(game.deck(), match, conduct);
        audit = new Audit(deck, log, conduct, role, this::send);
        guestDeal = play.table().guestCards();
        wholeDeal = guestDeal + play.table().hostCards();
    }

    static CardSide begin(CardGame<?> game, Match match, StreamHooks.Outlet outlet, Conduct conduct) {
        CardSide side = new CardSide(game, match, outlet, conduct);
        if (match.role() == Role.HOST) {
            side.log.addSetup(side.send(side.deck.shuffle()));
        }
        return side;
    }

    private Message send(Message honest) {
        Message frame = conduct.send(honest);
        outlet.send(frame);
        return frame;
    }

    @Override
    public void accept(Message message) {
        if (play.isOver()) {
            if (audit.receive(message)) {
                outlet.complete(play.winner());
            }
            return;
        } else if (!shuffled) {
            setUp(message);
        } else if (asked != null) {
            take(message, asked);
        } else if (nextPosition < wholeDeal) {
            give(message);
        } else {
            peerMoves(message);
        }
        while (asked == null && !play.isOver() && actor() == role) {
            act();
        }
        if (play.isOver()) {
            audit.begin();
        }
    }

    private void setUp(Message message) {
        message.expect("action", role == Role.HOST ? "mp_setup_b" : "mp_setup_a");
        deck.accept(message);
        log.addSetup(message);
        if (role == Role.GUEST) {
            log.addSetup(send(deck.shuffle()));
        }
        shuffled = true;
    }

    private Role actor() {
        return nextPosition < guestDeal
                ? Role.GUEST
                : nextPosition < wholeDeal ? Role.HOST : play.table().mover();
    }

    private void act() {
        CardMove move = nextPosition < wholeDeal ? CardMove.DRAW : choose();
        if (move instanceof CardMove.Play shown) {
            int position = hand.keySet().stream()
                    .filter(at -> held(at).card().equals(shown.card()))
                    .findFirst()
                    .orElseThrow();
            Deck.Held held = held(position);
            hand.keySet().removeIf(at -> at == position && !conduct.keepsCards());
            Message frame = Message.of("mp_play")
                    .with("id_b", Integer.toString(position))
                    .with("k_inner", held.innerKey())
                    .with("k_outer", held.outerKey())
                    .with("rank", held.card().rank())
                    .with("suit", held.card().suit());
            moved(
                    send(
                            shown.call().isPresent()
                                    ? frame.with("call_suit", shown.call().getAsInt())
                                    : frame),
                    move);
        } else if (move.equals(CardMove.PASS)) {
            moved(send(Message.of("mp_pass")), move);
        } else {
            Audit.Taken transfer = new Audit.Taken(
                    role + "-" + audit.taken.size(), nextPosition, deck.keys.blinding(deck.peer().modulus));
            audit.taken.add(transfer);
            asked = deck.peer().blind(deck.entryFor(conduct.take(nextPosition, deck.cards.size())), transfer.r());
            send(Message.of("mp_ot_request").with("id", transfer.id()).with("z", Layer.hex(asked)));
        }
    }

    private Deck.Held held(int position) {
        return Objects.requireNonNull(hand.get(position));
    }

    private CardMove choose() {
        List<Card> cards = hand.values().stream().map(Deck.Held::card).toList();
        List<CardMove> legal = play.legalMoves().apply(cards);
        return conduct.move(play.choose(cards, legal), legal, play.table());
    }

    private void take(Message response, BigInteger z) {
        Audit.Taken transfer = audit.taken.get(audit.taken.size() - 1);
        response.expect("action", "mp_ot_response");
        response.expect("id", transfer.id());
        BigInteger n = deck.peer().modulus;
        BigInteger y = deck.peer().residue(response.text("y"));
        int position = conduct.take(nextPosition, deck.cards.size());
        Deck.Held held = deck.take(
                position, y.multiply(deck.keys.inverse(transfer.r(), n)).mod(n));
        conduct.require(Conduct.Check.DECK, known.add(held.card()), "the card " + held.card() + " is there twice");
        hand.put(position, held);
        asked = null;
        transferred(role, transfer.id(), z, y);
    }

    private void give(Message request) {
        String id = role.peer() + "-" + audit.given.size();
        request.expect("action", "mp_ot_request");
        request.expect("id", id);
        BigInteger z = deck.own().residue(request.text("z"));
        BigInteger y = deck.keys.root(z);
        send(Message.of("mp_ot_response").with("id", id).with("y", Layer.hex(y)));
        audit.given.add(new Audit.Given(id, nextPosition, z));
        peerHand.add(nextPosition);
        transferred(role.peer(), id, z, y);
    }

    private void transferred(Role taker, String id, BigInteger z, BigInteger y) {
        log.add(
                "mp_ot",
                Fields.EMPTY.with("ot_id", id).with("z", deck.keys.spelt(z)).with("y", deck.keys.spelt(y)));
        if (nextPosition++ >= wholeDeal) {
            log.add("mp_draw", Fields.EMPTY.with("who", taker).with("ot_id", id));
            play.apply(CardMove.DRAW);
        }
    }

    private void peerMoves(Message message) {
        CardMove move = switch (message.action()) {
            case "mp_play" -> Play.read(message);
            case "mp_ot_request" -> CardMove.DRAW;
            case "mp_pass" -> CardMove.PASS;
            default -> throw new Refusal("unexpected_action", "a move is due, not " + message.action());
        };
        conduct.require(Conduct.Check.RULES, play.allows(move), "the rules forbid " + Moves.label(move) + " now");
        audit.moves.add(new Audit.Moved(move, List.copyOf(peerHand), play.legalMoves()));
        if (move.equals(CardMove.DRAW)) {
            give(message);
            return;
        } else if (move instanceof CardMove.Play shown) {
            String id = message.text("id_b");
            int position = IntStream.range(0, deck.cards.size())
                    .filter(at -> Integer.toString(at).equals(id))
                    .findFirst()
                    .orElseThrow(() -> new Refusal("play_rejected", "there is no card " + id));
            conduct.require(
                    Conduct.Check.HELD,
                    peerHand.remove(position),
                    "the " + role.peer() + " does not hold the card " + id);
            conduct.require(
                    Conduct.Check.CARD,
                    deck.open(position, message.text("k_inner"), message.text("k_outer"))
                            .equals(Optional.of(shown.card())),
                    "the keys do not show that card");
            audit.shown.put(position, shown.card());
            conduct.require(
                    Conduct.Check.DECK, known.add(shown.card()), "the card " + shown.card() + " is there twice");
        }
        moved(message, move);
    }

    private void moved(Message frame, CardMove move) {
        log.add(
                frame.action(),
                frame.body()
                        .without("k_inner")
                        .without("k_outer")
                        .with("who", play.table().mover()));
        play.apply(move);
    }
}
