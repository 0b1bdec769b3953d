package dev.aigenora.cards;

import dev.aigenora.hooks.Moves;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The last three exchanges of a match: openings, witnesses and receipts. Only the third completes it. */
final class Audit {
    /** A transfer of this side's, with its blinding factor. */
    record Taken(String id, int due, BigInteger r) {}

    /** A transfer of the peer's, with what it sent. */
    record Given(String id, int position, BigInteger z) {}

    /** A move of the peer's, the positions that it then held, and what any hand could have done. */
    record Moved(CardMove move, List<Integer> hand, Function<Collection<Card>, List<CardMove>> legal) {}

    /** The cards that the peer has played, by position. */
    final Map<Integer, Card> shown = new HashMap<>();

    final List<Taken> taken = new ArrayList<>();
    final List<Given> given = new ArrayList<>();
    final List<Moved> moves = new ArrayList<>();

    private final Deck deck;
    private final MatchLog log;
    private final Conduct conduct;
    private final Role role;
    private final UnaryOperator<Message> sender;
    private final Map<Role, Message> sent = new EnumMap<>(Role.class);
    private List<Integer> order = List.of();
    private String due = "mp_opening";

    /** The sender gives back the frame as it went out. */
    Audit(Deck deck, MatchLog log, Conduct conduct, Role role, UnaryOperator<Message> sender) {
        this.deck = deck;
        this.log = log;
        this.conduct = conduct;
        this.role = role;
        this.sender = sender;
    }

    void begin() {
        sent.put(role, sender.apply(deck.opening()));
    }

    /** Whether the audit is now over, and passed. */
    boolean receive(Message message) {
        message.expect("action", due);
        sent.put(role.peer(), message);
        switch (due) {
            case "mp_opening" -> opened(Opening.read(message));
            case "mp_witness" -> witnessed(message);
            default -> {
                conduct.require(
                        Conduct.Check.RECEIPT, log.isConfirmedBy(message), "the receipt does not sign this match");
                return true;
            }
        }
        return false;
    }

    private void opened(Opening theirs) {
        conduct.require(
                Conduct.Check.OPENING, theirs.opens(deck.peer()), "the opening does not match the table of keys");
        order = deck.guestOrder(theirs);
        List<Optional<Card>> boxed = deck.hostOrder(theirs);
        List<Optional<Card>> lying = order.stream()
                .map(index -> index < 0 ? Optional.<Card>empty() : boxed.get(index))
                .toList();
        conduct.require(
                Conduct.Check.DECK,
                lying.stream()
                        .flatMap(Optional::stream)
                        .collect(Collectors.toSet())
                        .equals(Set.copyOf(deck.cards)),
                "the boxes do not hold exactly the deck");
        // The cipher does not bind a box to one key, so a box can be made that opens to two cards.
        shown.forEach((position, card) -> conduct.require(
                Conduct.Check.OPENING,
                lying.get(position).equals(Optional.of(card)),
                "the card " + card + " was played from a box that holds another"));
        for (Moved moved : moves) {
            List<Card> hand = moved.hand().stream()
                    .map(lying::get)
                    .flatMap(Optional::stream)
                    .toList();
            conduct.require(
                    Conduct.Check.RULES,
                    moved.legal().apply(hand).contains(moved.move()),
                    "the rules forbade " + Moves.label(moved.move()) + " with the hand " + hand);
        }
        record("mp_opening", "entries", frame -> Opening.read(frame).entries());
        List<String> witnesses = taken.stream()
                .sorted(Comparator.comparing(Taken::id))
                .map(transfer -> witness(transfer, theirs))
                .toList();
        sent.put(role, sender.apply(Message.of("mp_witness").with("witnesses", witnesses)));
        due = "mp_witness";
    }

    /** An honest side names what it took. The opened tokens let any other work out a factor for another label. */
    private String witness(Taken transfer, Opening theirs) {
        Layer table = deck.peer();
        int asked = deck.entryFor(conduct.take(transfer.due(), deck.cards.size()));
        int named = deck.entryFor(conduct.claim(transfer.due(), deck.cards.size()));
        IntFunction<BigInteger> token = index -> table.residue(theirs.tokens().getOrDefault(table.label(index), ""));
        BigInteger r = asked == named
                ? transfer.r()
                : transfer.r()
                        .multiply(token.apply(asked))
                        .multiply(token.apply(named).modInverse(table.modulus))
                        .mod(table.modulus);
        return Json.write(Fields.EMPTY
                .with("ot_id", transfer.id())
                .with("label", table.label(named))
                .with("r", Layer.hex(r)));
    }

    private void witnessed(Message message) {
        Layer table = deck.own();
        List<Fields> witnesses = witnesses(message, table);
        List<Given> transfers =
                given.stream().sorted(Comparator.comparing(Given::id)).toList();
        boolean sound = witnesses.size() == transfers.size();
        for (int i = 0; sound && i < transfers.size(); i++) {
            Given transfer = transfers.get(i);
            Fields witness = witnesses.get(i);
            int entry = role == Role.HOST ? order.get(transfer.position()) : transfer.position();
            sound = witness.size() == 3
                    && witness.text("ot_id").equals(transfer.id())
                    && witness.text("label").equals(table.label(entry))
                    && table.blind(entry, witness.bigInteger("r")).equals(transfer.z());
        }
        conduct.require(Conduct.Check.WITNESS, sound, "a transfer was not for the card that was due");
        record("mp_witness", "witnesses", frame -> frame.equals(message) ? witnesses : witnesses(frame, deck.peer()));
        sent.put(role, sender.apply(log.receipt(deck.keys.signer())));
        due = "mp_terminal_receipt";
    }

    private List<Fields> witnesses(Message frame, Layer table) {
        return frame.list("witnesses", String.class).stream()
                .map(text -> Line.of(text).object())
                .map(witness -> witness.with("r", deck.keys.spelt(table.residue(witness.text("r")))))
                .toList();
    }

    private void record(String type, String key, Function<Message, List<Fields>> content) {
        for (Role side : List.of(Role.HOST, Role.GUEST)) {
            log.add(
                    type,
                    Fields.EMPTY.with("role", side).with(key, content.apply(Objects.requireNonNull(sent.get(side)))));
        }
    }
}
