package dev.aigenora.kit;

import static dev.aigenora.wire.Refusal.require;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.Protocol;
import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.hooks.ChatHooks;
import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Round;
import dev.aigenora.hooks.RoundHooks;
import dev.aigenora.hooks.Step;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Question;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.result.RuleResult;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.Target;
import dev.aigenora.protocols.humanchat.HumanChat;
import dev.aigenora.protocols.rps.Messages.Choice;
import dev.aigenora.protocols.rps.RockPaperScissors;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sound protocols whose names, or whose steady play, suggest a rule that they do not have. */
class SuspectsTest {
    private static Report failsNothing(Target target) {
        Report report = Suite.run(new Table(target, Optional.empty()), Trials.settings());
        assertThat(report.findings()).as(Trials.describe(report)).isEmpty();
        assertThat(report.isWhole()).as(Trials.describe(report)).isTrue();
        return report;
    }

    /** The guest sends one message, the host answers, and the guest checks the answer. */
    private static Target exchange(
            Spec spec,
            Function<Match, Message> ask,
            BiFunction<Match, Message, Message> answer,
            BiConsumer<Message, Message> check) {
        return Sketch.target(spec, () -> {
            List<Message> asked = new ArrayList<>();
            return (match, theirs) -> {
                if (match.role() == Role.HOST) {
                    return Step.finish(answer.apply(match, theirs));
                } else if (asked.isEmpty()) {
                    asked.add(ask.apply(match));
                    return Step.send(asked.get(0));
                }
                check.accept(asked.get(0), theirs);
                return Step.finish();
            };
        });
    }

    @Test
    void hashesMayTravelInAnyMessage() {
        Spec spec = Sketch.spec(
                "guest open",
                "host sealed seal:hash",
                "guest call",
                "host result coin:integer nonce:nonce next_hash:hash");
        Report report = failsNothing(Sketch.target(spec, () -> {
            List<Commitment> own = new ArrayList<>();
            List<String> held = new ArrayList<>();
            return (match, theirs) -> {
                if (match.role() == Role.HOST) {
                    theirs.expect("action", own.isEmpty() ? "open" : "call");
                    own.add(match.commit(match.choose("coin", Moves.range(0, 1))));
                    String next = own.get(own.size() - 1).hash();
                    if (own.size() == 1) {
                        return Step.send(Message.of("sealed").with("seal", next));
                    }
                    Commitment due = own.get(own.size() - 2);
                    Message result = Message.of("result")
                            .with("coin", due.value())
                            .with("nonce", due.nonce())
                            .with("next_hash", next);
                    return own.size() == 4 ? Step.finish(result) : Step.send(result);
                } else if (theirs.is("ready")) {
                    return Step.send(Message.of("open"));
                }
                theirs.expect("action", held.isEmpty() ? "sealed" : "result");
                if (!held.isEmpty()) {
                    Commitment.verify(held.get(held.size() - 1), theirs.get("coin"), theirs.text("nonce"));
                    require(List.of(0L, 1L).contains(theirs.get("coin")), "no side of a coin");
                }
                held.add(theirs.text(held.isEmpty() ? "seal" : "next_hash"));
                return held.size() == 4 ? Step.finish() : Step.send(Message.of("call"));
            };
        }));
        assertThat(report.rule("commit.opens").cases()).isPositive();
        assertThat(report.rule("commit.mismatch-aborts").cases()).isPositive();
        assertThat(report.grade()).as(Trials.describe(report)).isEqualTo(Grade.HARDENED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"thanks", "bye"})
    void aLostClosingFormalityNeedNotAbort(String farewell) {
        Target polite = Sketch.target(Sketch.spec("guest order", "host receipt", "guest " + farewell), () -> {
            AtomicInteger frames = new AtomicInteger();
            return (match, theirs) -> {
                boolean first = frames.getAndIncrement() == 0;
                if (match.role() == Role.HOST) {
                    theirs.expect("action", first ? "order" : farewell);
                    return first ? Step.send(Message.of("receipt")) : Step.finish();
                }
                return first ? Step.send(Message.of("order")) : Step.finish(Message.of(farewell));
            };
        });
        Report report = failsNothing(new Wrapped(polite, () -> {
            AtomicBoolean served = new AtomicBoolean();
            return (input, reply) -> {
                served.compareAndSet(false, reply.send().toString().contains("receipt"));
                return input == Event.Input.CLOSE
                                && served.get()
                                && reply.detail().contains("left")
                        ? Reply.of(List.of(), State.COMPLETED, Outcome.NONE, "")
                        : reply;
            };
        }));
        assertThat(report.rule("termination.disconnect").status()).isEqualTo(RuleResult.Status.PASSED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tie", "draw"})
    void roundsMayStopAfterARunOfTies(String word) {
        String json =
                Protocol.of(RockPaperScissors.class).spec().json().toString().replace("\"draw\"", "\"draw\",\"tie\"");
        Report report = failsNothing(JvmTarget.of(Protocol.of(
                new Spec(Document.parse("spec", json.getBytes(UTF_8))), () -> new RoundHooks<Choice>() {
                    private final RockPaperScissors rules = new RockPaperScissors();
                    private int ties;

                    @Override
                    public Message ready(Match match, Message join) {
                        return rules.ready(match, join);
                    }

                    @Override
                    public Moves<Choice> moves(Match match, Role player) {
                        return rules.moves(match, player);
                    }

                    @Override
                    public Step judge(Match match, Round<Choice> round) {
                        ties = round.host().equals(round.guest()) ? ties + 1 : 0;
                        require(ties <= 20, "too many ties");
                        Step step = rules.judge(match, round);
                        return ties == 0
                                ? step
                                : new Step(
                                        step.message().map(result -> result.with("round_winner", word)),
                                        step.finishes());
                    }
                })));
        assertThat(report.grade()).as(Trials.describe(report)).isEqualTo(Grade.HARDENED);
    }

    @Test
    void aMoveThatRisesSteadilyIsNoCounter() {
        failsNothing(Sketch.target(Sketch.spec("guest climb step:integer", "host seen"), () -> {
            AtomicInteger frames = new AtomicInteger();
            return (match, theirs) -> {
                int nth = frames.incrementAndGet();
                if (match.role() == Role.HOST) {
                    return nth == 4 ? Step.finish(Message.of("seen")) : Step.send(Message.of("seen"));
                }
                return nth == 5 ? Step.finish() : Step.send(Message.of("climb").with("step", nth));
            };
        }));
    }

    @Test
    void aCallThatNeverVariesIsNoResult() {
        Report report = failsNothing(exchange(
                Sketch.spec("guest call total:integer", "host roll pips:integer winner:host,guest"),
                match -> Message.of("call").with("total", 7),
                (match, call) -> {
                    int pips = match.random().nextInt(1, 7) + match.random().nextInt(1, 7);
                    return Message.of("roll")
                            .with("pips", pips)
                            .with("winner", call.get("total").equals((long) pips) ? "guest" : "host");
                },
                (call, roll) -> {
                    require(roll.integer("pips") >= 2 && roll.integer("pips") <= 12, "not two dice");
                    roll.expect("winner", roll.integer("pips") == 7 ? "guest" : "host");
                }));
        assertThat(report.questions()).extracting(Question::id).containsExactly("host:call.total");
    }

    @Test
    void aConfirmationMayGrantLess() {
        Report report = failsNothing(exchange(
                Sketch.spec("guest reserve seats:integer", "host confirm seats:integer"),
                match -> Message.of("reserve").with("seats", match.choose("seats", Moves.range(1, 9))),
                (match, ask) -> {
                    require(ask.integer("seats") >= 1 && ask.integer("seats") <= 9, "one to nine");
                    return Message.of("confirm").withAll(ask.body());
                },
                (ask, grant) -> require(
                        grant.integer("seats") >= 0 && grant.integer("seats") <= ask.integer("seats"), "too many")));
        assertThat(report.questions()).extracting(Question::id).containsExactly("guest:confirm.seats:below");
    }

    @Test
    void anOptionOfAnyNameMayAskForAWait() {
        Fields option = Fields.EMPTY
                .with("type", "integer")
                .with("min", 0)
                .with("max", 3600)
                .with("default", 0);
        Fields json = Sketch.spec("guest ping", "host pong")
                .json()
                .with("parameters", Fields.EMPTY.with("think_time", option));
        AtomicInteger longest = new AtomicInteger();
        failsNothing(exchange(
                new Spec(Document.parse("spec", Json.bytes(json))),
                match -> Message.of("ping"),
                (match, ping) -> {
                    int units = match.options().integer("think_time");
                    longest.accumulateAndGet(units, Math::max);
                    Wrapped.pause(Math.min(units, 1) * 600L);
                    return Message.of("pong");
                },
                (ping, pong) -> {}));
        assertThat(longest).hasValue(1);
    }

    @Test
    void aChatMayFilterAndTranslateWhatItShows() {
        ChatHooks censor = (match, message) -> {
            if (!message.text("text").equals("42")) {
                match.show(message.text("text").replace("hello", "bonjour"));
            }
        };
        Report report = failsNothing(
                JvmTarget.of(Protocol.of(Protocol.of(HumanChat.class).spec(), () -> censor)));
        assertThat(report.questions())
                .extracting(Question::id)
                .containsOnly("host:chat.text:hidden", "guest:chat.text:hidden");
    }
}
