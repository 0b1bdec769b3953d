package dev.aigenora.kit;

import static dev.aigenora.wire.Refusal.require;
import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.hooks.Step;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.target.Steering;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** What honest players always do, and the rules do not demand, is not asked of their peers. */
class HabitOrRuleTest {
    private static void passes(Target target, String rule) {
        Report report = Trials.run(target, rule, "pair.completes");

        assertThat(report.findings()).as(Trials.describe(report)).isEmpty();
        assertThat(report.rule(rule).cases()).isPositive();
    }

    @Test
    void bidsThatAlwaysRiseByOneAreNoCounter() {
        passes(
                Sketch.target(Sketch.spec("both raise turn:integer level:integer"), () -> {
                    AtomicInteger turn = new AtomicInteger();
                    return (match, theirs) -> {
                        if (theirs.is("raise")) {
                            theirs.expect("turn", turn.incrementAndGet());
                        }
                        Message own = Message.of("raise")
                                .with("turn", turn.incrementAndGet())
                                .with("level", theirs.integer("level", 0) + 1L);
                        return turn.get() > 8 ? Step.finish() : turn.get() == 8 ? Step.finish(own) : Step.send(own);
                    };
                }),
                "input.counters");
    }

    @Test
    void aTallyThatIsTheWholeMoveIsNoResult() {
        passes(
                Sketch.target(Sketch.spec("both leave remaining:integer winner:host,guest,none"), () -> {
                    AtomicInteger pile = new AtomicInteger(7);
                    return (match, theirs) -> {
                        if (theirs.is("leave")) {
                            int left = theirs.integer("remaining");
                            require(left >= 0 && left < pile.get() && left >= pile.get() - 2, "take one or two");
                            theirs.expect("winner", left == 0 ? match.role().peer() : "none");
                            pile.set(left);
                        }
                        if (pile.get() == 0) {
                            return Step.finish();
                        }
                        Message own = Message.of("leave").with("remaining", pile.decrementAndGet());
                        return pile.get() == 0
                                ? Step.finish(own.with("winner", match.role()))
                                : Step.send(own.with("winner", "none"));
                    };
                }),
                "cheat.result");
    }

    @Test
    void aServiceThatAlwaysGrantsAllMayGrantLess() {
        Spec spec =
                Sketch.spec("guest hello", "host welcome", "guest ask quantity:integer", "host quote quantity:integer");
        passes(
                Sketch.target(spec, () -> (match, theirs) -> switch (theirs.action()) {
                    case "ready" -> Step.send(Message.of("hello"));
                    case "hello" -> Step.send(Message.of("welcome"));
                    case "welcome" ->
                        Step.send(Message.of("ask")
                                .with("quantity", match.random().nextInt(9)));
                    case "ask" -> Step.finish(Message.of("quote").withAll(theirs.body()));
                    default -> Step.finish();
                }),
                "cheat.result");
    }

    private static Target store(boolean refusesASecondPut) {
        Spec spec = Sketch.spec(
                "guest put seq:integer",
                "host stored",
                "guest get seq:integer",
                "host found",
                "guest bye seq:integer",
                "host closed");
        return Sketch.target(spec, () -> {
            AtomicInteger frames = new AtomicInteger();
            return (match, theirs) -> {
                int nth = frames.getAndIncrement();
                if (match.role() == Role.GUEST) {
                    theirs.expect(
                            "action",
                            List.of("ready", "stored", "found", "closed").get(nth));
                    return nth == 3
                            ? Step.finish()
                            : Step.send(Message.of(List.of("put", "get", "bye").get(nth))
                                    .with("seq", nth + 1));
                }
                theirs.expect("seq", nth + 1);
                require(!refusesASecondPut || nth == 0 || !theirs.is("put"), "a put comes first");
                return theirs.is("bye")
                        ? Step.finish(Message.of("closed"))
                        : Step.send(Message.of(theirs.is("put") ? "stored" : "found"));
            };
        });
    }

    @Test
    void aServiceThatTakesItsRequestsInAnyOrderIsAskedAndNotFailed() {
        passes(store(false), "input.order");

        assertThat(Trials.run(store(true), "input.order").questions())
                .extracting(question -> question.finding().summary())
                .anyMatch(summary -> summary.startsWith("The host took get in place of "));
    }

    @Test
    void aDrawThatIsOnlyEverTakenLateMayBeTakenWheneverItIsOffered() {
        passes(
                Sketch.target(
                        Sketch.spec("guest move offer:boolean", "host reply", "host game_over winner:draw,"), () -> {
                            List<Message> moves = new ArrayList<>();
                            return (match, theirs) -> {
                                if (theirs.is("game_over")) {
                                    require(moves.get(moves.size() - 1).bool("offer"), "no draw was offered");
                                    return Step.finish();
                                }
                                moves.add(
                                        match.role() == Role.HOST
                                                ? theirs
                                                : Message.of("move").with("offer", moves.size() % 2 == 1));
                                if (match.role() == Role.GUEST) {
                                    return Step.send(moves.get(moves.size() - 1));
                                }
                                return moves.size() < 12
                                        ? Step.send(Message.of("reply"))
                                        : Step.finish(Message.of("game_over").with("winner", "draw"));
                            };
                        }),
                "termination.no-early-end");
    }

    @Test
    void aSideMayHoldTwoCommitmentsAndOpenTheLaterFirst() {
        Spec spec = Sketch.spec("guest seal hash:hash", "guest show card:integer nonce:nonce", "host next");
        Target cards = Sketch.target(spec, () -> {
            List<Commitment> own = new ArrayList<>();
            List<String> held = new ArrayList<>();
            AtomicInteger frames = new AtomicInteger();
            return (match, theirs) -> {
                int nth = frames.getAndIncrement();
                if (match.role() == Role.HOST) {
                    theirs.expect("action", nth < 2 ? "seal" : "show");
                    if (nth < 2) {
                        held.add(theirs.text("hash"));
                    } else {
                        Commitment.verify(held.get(3 - nth), theirs.get("card"), theirs.text("nonce"));
                    }
                    return nth == 3 ? Step.finish(Message.of("next")) : Step.send(Message.of("next"));
                } else if (nth < 2) {
                    own.add(match.commit(match.random().nextInt(52)));
                    return Step.send(
                            Message.of("seal").with("hash", own.get(nth).hash()));
                }
                return nth == 4
                        ? Step.finish()
                        : Step.send(Message.of("show")
                                .with("card", own.get(3 - nth).value())
                                .with("nonce", own.get(3 - nth).nonce()));
            };
        });

        passes(cards, "schema.accepts-valid");
    }

    @Test
    void aServiceMayAnswerWithAnErrorAndComplete() {
        Target refusing = Sketch.target(
                Sketch.spec("guest order", "host error"),
                () -> (match, theirs) -> Step.send(Message.of(theirs.is("ready") ? "order" : "error")));

        passes(
                new Target() {
                    @Override
                    public Spec spec() {
                        return refusing.spec();
                    }

                    @Override
                    public Endpoint open(Role role, Fields options, long seed, Steering steering) {
                        return new ErrorCompletes(refusing.open(role, options, seed, steering));
                    }
                },
                "schema.accepts-valid");
    }

    /** Our engine aborts at an error, and a driver need not. */
    private record ErrorCompletes(Endpoint side) implements Endpoint {
        @Override
        public Reply receive(Line line) {
            Reply reply = side.receive(line);
            boolean answered = line.message()
                    .filter(message -> message.is("order") || message.is("error"))
                    .isPresent();
            return answered ? Reply.of(reply.send(), State.COMPLETED, Outcome.NONE, "") : reply;
        }

        @Override
        public Reply start() {
            return side.start();
        }

        @Override
        public Reply disconnect() {
            return side.disconnect();
        }

        @Override
        public Reply say(String text) {
            return side.say(text);
        }

        @Override
        public Reply leave() {
            return side.leave();
        }
    }
}
