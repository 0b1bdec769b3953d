package dev.aigenora.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.Toys;
import dev.aigenora.hooks.Step;
import dev.aigenora.testing.Script;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EngineTest {
    private static final Message COUNT = Message.of("count").with("n", 1);

    private static Endpoint joined(Protocol protocol) {
        Endpoint host = protocol.seat(Role.HOST).open();
        host.start();
        host.receive(Line.of(Message.of("join")));
        return host;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "count",
                "{}",
                "{'action':'count'}",
                "{'action':'count','n':1.0}",
                "{'action':'count','n':1,'m':1}",
                "{'action':'count','n':1,'n':1}",
                "{'action':'ready'}",
                "{'action':'join'}"
            })
    void hooksNeverSeeAnInvalidFrameOrASecondHandshake(String frame) {
        List<Message> seen = new ArrayList<>();
        Endpoint host = joined(Toys.turns(message -> {
            seen.add(message);
            return Step.finish();
        }));
        assertThat(host.receive(Line.of(frame.replace('\'', '"'))).state()).isEqualTo(State.ABORTED);
        assertThat(seen).isEmpty();
    }

    @Test
    void anotherMessageIsNotTakenForTheJoin() {
        Script.Answer answer =
                Script.of(Toys.turns(Step::send)).against(Role.HOST).send(COUNT);
        assertThat(answer.detail()).isEqualTo("expected action=\"join\", got \"count\"");
    }

    @Test
    void anInvalidFrameFromTheHooksIsWithheld() {
        Reply reply = joined(Toys.turns(message -> Step.send(message.with("n", "one"))))
                .receive(Line.of(COUNT));
        assertThat(reply.state()).isEqualTo(State.CRASHED);
        assertThat(reply.send()).isEmpty();
        assertThat(reply.withheld()).isEqualTo(Line.of(COUNT.with("n", "one")));
    }

    @Test
    void anExceptionIsACrashThatNamesIt() {
        Endpoint host = joined(Toys.turns(message -> {
            throw new ArithmeticException("too many");
        }));
        Reply reply = host.receive(Line.of(COUNT));
        assertThat(reply.state()).isEqualTo(State.CRASHED);
        assertThat(reply.detail()).startsWith("ArithmeticException: too many");
    }

    @Test
    void anIntegerTooLargeForTheHookIsRefusedAndNeverWraps() {
        Endpoint host = joined(Toys.turns(message -> Step.send(message.with("n", message.integer("n")))));
        Reply reply = host.receive(Line.of(COUNT.with("n", (1L << 32) + 1)));
        assertThat(reply.state()).isEqualTo(State.ABORTED);
        assertThat(reply.detail()).isEqualTo("n is 4294967297, not a 32-bit integer");
    }

    @Test
    void anEndlessMatchIsCutOff() {
        Script.Result match = Script.of(Toys.turns(Step::send)).play();
        assertThat(List.of(match.detail(Role.HOST), match.detail(Role.GUEST))).contains(Length.EXCEEDED);
        assertThat(match.frames()).hasSizeBetween(10_000, 10_100);
    }

    @Test
    void aBadOptionAbortsAtTheStart() {
        Script.Answer opening =
                Script.of(Toys.rounds()).option("rounds", 0).against(Role.GUEST).opening();
        assertThat(opening.messages()).isEmpty();
        assertThat(opening.detail()).isEqualTo("the option rounds is 0, not an integer from 1 to 9");
    }

    @Test
    void aChatDropsBadAndOldFramesAndGoesOn() {
        Endpoint host = joined(Toys.chat());
        Message chat = Message.of("chat").with("text", "hi").with("seq", 2);
        List<Reply> replies = Stream.of(chat, chat, chat.with("text", 5).with("seq", 9), chat.with("seq", 3))
                .map(message -> host.receive(Line.of(message)))
                .toList();
        assertThat(replies)
                .allMatch(Reply::isOpen)
                .map(reply -> reply.shown().size())
                .containsExactly(1, 0, 0, 1);
        assertThat(host.disconnect().state()).isEqualTo(State.COMPLETED);
    }

    @Test
    void anOverlongChatLineIsNotSentAndUsesNoNumber() {
        Endpoint host = joined(Toys.chat());
        assertThat(host.say("石头石头").detail()).isEqualTo("not sent: a line must be a text of at most 10 UTF-8 bytes");
        assertThat(host.say("石头石").send().get(0).parse().integer("seq")).isEqualTo(1);
    }
}
