package dev.aigenora.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.Toys;
import dev.aigenora.testing.Script;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoundFlowTest {
    private static final Commitment OURS = Commitment.of(2, "0123456789abcdef");
    private static final Message READY = Message.of("ready").with("rounds", 1);

    private final Script.Opponent host = Script.of(Toys.rounds()).host(1).against(Role.HOST);
    private final Script.Opponent guest = Script.of(Toys.rounds()).guest(1).against(Role.GUEST);

    private static Message commit(Commitment sealed) {
        return Message.of("commit").with("round", 0).with("hash", sealed.hash());
    }

    private static Message reveal(Commitment sealed) {
        return Message.of("reveal")
                .with("round", 0)
                .with("pick", sealed.value())
                .with("nonce", sealed.nonce());
    }

    private static Message result(Outcome winner) {
        return Message.of("round_result").with("round", 0).with("winner", winner);
    }

    private static void assertRefused(Script.Answer answer, String detail) {
        assertThat(answer.state()).isEqualTo(State.ABORTED);
        assertThat(answer.outcome()).isEqualTo(Outcome.NONE);
        assertThat(answer.detail()).contains(detail);
        assertThat(answer.messages()).allMatch(message -> message.is("error"));
    }

    private Script.Opponent facing(Role role) {
        Script.Opponent side = role == Role.HOST ? host : guest;
        side.send(role == Role.HOST ? Message.of("join") : READY);
        return side;
    }

    private Script.Opponent guestAwaitingResult() {
        facing(Role.GUEST).send(commit(OURS));
        guest.send(reveal(OURS));
        return guest;
    }

    @Test
    void theHostRevealsOnlyOnceItHoldsACommitment() {
        Script.Answer opening = host.send(Message.of("join"));
        assertThat(opening.messages()).extracting(Message::action).containsExactly("ready", "commit");
        Message reveal = host.send(commit(OURS)).last("reveal");
        assertThat(Commitment.of(1, reveal.text("nonce")).hash())
                .isEqualTo(opening.last("commit").text("hash"));
        assertThat(host.send(reveal(OURS)).outcome()).isEqualTo(Outcome.GUEST);
    }

    @Test
    void theGuestRevealsOnlyAfterARealReveal() {
        assertThat(facing(Role.GUEST).send(commit(OURS)).messages())
                .extracting(Message::action)
                .containsExactly("commit");
        assertRefused(guest.send(commit(OURS)), "expected action=\"reveal\"");
    }

    @Test
    void aResultWithoutItsOptionalWinnerStillHasTheOutcome() {
        guestAwaitingResult().send(result(Outcome.HOST).without("winner"));
        assertThat(guest.send(Message.of("end")).outcome()).isEqualTo(Outcome.HOST);
    }

    @Test
    void aCopiedCommitmentIsRefused() {
        assertRefused(host.send(host.send(Message.of("join")).last("commit")), "a copy of our own");
    }

    @ParameterizedTest
    @EnumSource(Role.class)
    void aFrameOfTheWrongKindIsRefused(Role role) {
        assertRefused(facing(role).send(reveal(OURS)), "expected action=\"commit\"");
    }

    @ParameterizedTest
    @EnumSource(Role.class)
    void aFrameOfTheWrongRoundIsRefused(Role role) {
        assertRefused(facing(role).send(commit(OURS).with("round", 1)), "expected round=0, got 1");
    }

    @ParameterizedTest
    @EnumSource(Role.class)
    void aChangedMoveAbortsWithNoSecondTry(Role role) {
        Script.Opponent side = facing(role);
        side.send(commit(OURS));
        Script.Answer answer = side.send(reveal(OURS).with("pick", 0));
        assertRefused(answer, "does not open the hash");
        Message error = Message.of("error").with("round", 0).with("reason", "commit_mismatch");
        assertThat(answer.messages()).isEqualTo(role == Role.HOST ? List.of(error) : List.of());
        assertRefused(side.send(reveal(OURS)), "does not open the hash");
    }

    @ParameterizedTest
    @ValueSource(longs = {-1, 3, 1L << 32})
    void anIllegalMoveIsRefusedThoughItOpensItsHash(long pick) {
        Commitment illegal = Commitment.of(pick, OURS.nonce());
        facing(Role.HOST).send(commit(illegal));
        assertRefused(host.send(reveal(illegal)), "is not a legal move");
    }

    @Test
    void theGuestRefusesAResultThatDiffersFromItsOwn() {
        assertRefused(guestAwaitingResult().send(result(Outcome.DRAW)), "expected winner=\"host\"");
    }

    @Test
    void anEarlyEndIsRefused() {
        assertRefused(guestAwaitingResult().send(Message.of("end")), "expected action=\"round_result\"");
    }

    @Test
    void aMissingEndDoesNotComplete() {
        assertThat(guestAwaitingResult().send(result(Outcome.HOST)).state()).isEqualTo(State.OPEN);
        assertRefused(guest.disconnect(), "left before the end");
    }

    @Test
    void nothingFollowsTheEnd() {
        guestAwaitingResult().send(result(Outcome.HOST));
        Script.Answer end = guest.send(Message.of("end"));
        assertThat(end).isEqualTo(new Script.Answer(List.of(), State.COMPLETED, Outcome.HOST, "", List.of()));
        assertThat(List.of(guest.send(commit(OURS)), guest.disconnect())).containsOnly(end);
    }

    @Test
    void termsOutsideTheParametersAreRefused() {
        assertRefused(guest.send(READY.with("rounds", 10)), "rounds is 10, not an integer from 1 to 9");
        assertRefused(host.send(Message.of("join").with("rounds", 0)), "rounds is 0");
    }

    @Test
    void withoutASeedTheSameMoveNeverHasTheSameHash() {
        Stream<Line> commits = Stream.generate(() -> {
            Endpoint endpoint =
                    Toys.rounds().seat(Role.HOST).strategy(decision -> 1).open();
            endpoint.start();
            return endpoint.receive(Line.of(Message.of("join"))).send().get(1);
        });
        assertThat(commits.limit(20)).doesNotHaveDuplicates();
    }
}
