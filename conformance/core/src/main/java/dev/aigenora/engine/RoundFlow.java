package dev.aigenora.engine;

import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Round;
import dev.aigenora.hooks.RoundHooks;
import dev.aigenora.hooks.Step;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import dev.aigenora.wire.Typed;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** {@code simultaneous_round}: host commit, guest commit, host reveal, guest reveal, result; and at last the end. */
final class RoundFlow<V> implements Flow {
    private final Engine engine;
    private final Context match;
    private final RoundHooks<V> hooks;
    private final String valueField;
    private final boolean hosting;
    private int round;
    private String due = "commit";
    private String peerHash = "";
    private @Nullable V move;
    private @Nullable Commitment mine;
    private @Nullable Step verdict;
    private @Nullable Queue<Message> closing;

    RoundFlow(Engine engine, Context match, RoundHooks<V> hooks) {
        this.engine = engine;
        this.match = match;
        this.hooks = hooks;
        this.valueField = match.spec().valueField();
        this.hosting = match.role() == Role.HOST;
    }

    @Override
    public void begin() {
        move = match.choose(valueField, hooks.moves(match, match.role()));
        mine = match.commit(move);
        due = "commit";
        if (hosting) {
            sendCommit(mine);
        }
    }

    @Override
    public void receive(Message message) {
        message.expect("action", due);
        if (closing == null && message.has("round")) {
            message.expect("round", round);
        }
        switch (closing == null ? due : "") {
            case "commit" -> committed(message.text("hash"), Objects.requireNonNull(mine));
            case "reveal" -> revealed(message, Objects.requireNonNull(move));
            case "round_result" -> {
                Step own = Objects.requireNonNull(verdict);
                Message result = result(own);
                message.expect(result);
                // A host that leaves an optional winner out must not take the outcome with it.
                engine.noteOutcome(result);
                next(own);
            }
            default -> {
                Message own = Objects.requireNonNull(closing).remove();
                message.expect(own.is("end") ? message : own);
                engine.noteOutcome(own);
                awaitClosing(closing);
            }
        }
    }

    private void committed(String hash, Commitment own) {
        Refusal.require(!hash.equals(own.hash()), "commit_mismatch", "the commitment is a copy of our own");
        peerHash = hash;
        due = "reveal";
        if (hosting) {
            sendReveal(own);
        } else {
            sendCommit(own);
        }
    }

    private void revealed(Message reveal, V own) {
        Object value = reveal.get(valueField);
        Commitment.verify(peerHash, value, reveal.text("nonce"));
        Moves<V> legal = hooks.moves(match, match.role().peer());
        V theirs = legal.find(value)
                .orElseThrow(() -> new Refusal("invalid_choice", Text.quote(value) + " is not a legal move: " + legal));
        Round<V> played = hosting ? new Round<>(round, own, theirs) : new Round<>(round, theirs, own);
        match.previous = Optional.of(played);
        verdict = hooks.judge(match, played);
        if (hosting) {
            engine.send(result(verdict));
            next(verdict);
        } else {
            sendReveal(Objects.requireNonNull(mine));
            due = "round_result";
        }
    }

    private static Message result(Step step) {
        return step.message()
                .filter(message -> message.is("round_result"))
                .orElseThrow(() -> new IllegalStateException("judge must return a round_result"));
    }

    private void next(Step step) {
        if (!step.finishes()) {
            round++;
            begin();
            return;
        }
        Queue<Message> last = new ArrayDeque<>(2);
        hooks.closing(match).map(Typed::message).ifPresent(last::add);
        last.add(Message.of("end"));
        while (hosting && !last.isEmpty()) {
            engine.send(last.remove());
        }
        awaitClosing(last);
    }

    private void awaitClosing(Queue<Message> last) {
        closing = last;
        if (last.isEmpty()) {
            engine.complete();
        } else {
            due = last.element().action();
        }
    }

    private void sendCommit(Commitment own) {
        engine.send(Message.ofPairs("commit", "round", round, "hash", own.hash()));
    }

    private void sendReveal(Commitment own) {
        engine.send(Message.ofPairs("reveal", "round", round, valueField, own.value(), "nonce", own.nonce()));
    }

    @Override
    public Fields position() {
        return Fields.EMPTY.with("round", round);
    }
}
