package dev.aigenora.protocols;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.aigenora.engine.Protocol;
import dev.aigenora.engine.State;
import dev.aigenora.protocols.coinflip.CoinFlip;
import dev.aigenora.protocols.guessnumber.GuessNumber;
import dev.aigenora.protocols.humanchat.HumanChat;
import dev.aigenora.protocols.requestresponse.PriceQuote;
import dev.aigenora.protocols.rps.RockPaperScissors;
import dev.aigenora.protocols.weakwinsall.WeakWinsAll;
import dev.aigenora.testing.Script;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.Collections;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each reference protocol's own rules. */
class RulesTest {
    private static Script.Opponent guessNumberGuestAfterAGuessOfFifty() {
        Script.Opponent guest = Script.of(GuessNumber.class).guest(50).against(Role.GUEST);
        guest.send(
                Message.of("ready").with("range_min", 1).with("range_max", 100).with("max_attempts", 7));
        return guest;
    }

    private static Message gameOver(Role winner, int secret, int attempts) {
        return Message.of("game_over")
                .with("winner", winner)
                .with("secret_number", secret)
                .with("total_attempts", attempts);
    }

    @ParameterizedTest
    @CsvSource({"heads,heads,GUEST", "tails,tails,GUEST", "heads,tails,HOST", "tails,heads,HOST"})
    void coinFlipGoesToTheGuestOnAMatch(String host, String guest, Outcome outcome) {
        assertThat(Script.of(CoinFlip.class)
                        .option("best_of", 1)
                        .host(host)
                        .guest(guest)
                        .play()
                        .outcome())
                .isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({"1,ABORTED", "2,OPEN", "3,OPEN", "4,ABORTED"})
    void aCoinFlipGuestAcceptsHalfOrAMajorityOfFour(int roundsToWin, State state) {
        Message ready = Message.of("ready").with("best_of", 4).with("rounds_to_win", roundsToWin);
        assertThat(Script.of(CoinFlip.class).against(Role.GUEST).send(ready).state())
                .isEqualTo(state);
    }

    @ParameterizedTest
    @CsvSource({"rock,scissors", "scissors,paper", "paper,rock"})
    void rpsCountsDrawsForNobody(String winning, String losing) {
        Script.Result match = Script.of(RockPaperScissors.class)
                .host(winning, losing, "rock", losing)
                .guest(losing, winning, "rock", winning)
                .play();
        assertThat(match.outcome()).isEqualTo(Outcome.GUEST);
        assertThat(match.last("round_result").integer("host_wins")).isEqualTo(1);
    }

    @Test
    void rpsWithFixedRoundsMayEndDrawn() {
        Script script = Script.of(RockPaperScissors.class)
                .option("termination", "fixed_rounds")
                .option("best_of", 2);
        assertThat(script.host("rock", "paper").guest("paper", "rock").play().outcome())
                .isEqualTo(Outcome.DRAW);
    }

    @Test
    void rpsEndsAfterAHundredDrawsInARow() {
        Object[] rocks = Collections.nCopies(100, "rock").toArray();
        assertThat(Script.of(RockPaperScissors.class)
                        .host(rocks)
                        .guest(rocks)
                        .play()
                        .outcome())
                .isEqualTo(Outcome.DRAW);
    }

    @Test
    void theDefaultGuesserFindsEverySecretInTime() {
        Protocol protocol = Protocol.of(GuessNumber.class);
        assertThat(IntStream.rangeClosed(1, 100))
                .allMatch(secret -> Script.of(protocol).host(secret).play().outcome() == Outcome.GUEST);
    }

    @Test
    void theLastMissIsAnsweredWithTheSecret() {
        Script.Result match = Script.of(GuessNumber.class)
                .option("max_attempts", 2)
                .host(7)
                .guest(3, 9)
                .play();
        assertThat(match.last("hint").text("result")).isEqualTo("higher");
        assertThat(match.last("game_over")).isEqualTo(gameOver(Role.HOST, 7, 2));
    }

    @Test
    void aGuessOutsideTheRangeIsInvalid() {
        Script.Opponent host = Script.of(GuessNumber.class).against(Role.HOST);
        host.send(Message.of("join"));
        Script.Answer answer = host.send(Message.of("guess").with("attempt", 1).with("number", 101));
        assertThat(answer.last("error").text("reason")).isEqualTo("invalid_guess");
    }

    @Test
    void theGuesserRefusesASecretThatContradictsTheHints() {
        Script.Opponent guest = guessNumberGuestAfterAGuessOfFifty();
        guest.send(
                Message.of("hint").with("attempt", 1).with("result", "higher").with("attempts_used", 1));
        assertThat(guest.send(gameOver(Role.HOST, 20, 2)).detail())
                .isEqualTo("the secret contradicts the answers about it");
    }

    @Test
    void theGuesserRefusesToLoseWithAttemptsLeft() {
        assertThat(guessNumberGuestAfterAGuessOfFifty()
                        .send(gameOver(Role.HOST, 20, 1))
                        .state())
                .isEqualTo(State.ABORTED);
    }

    @Test
    void theLowerBidScoresBothAndEqualBidsTheirOwn() {
        Script.Result match = Script.of(WeakWinsAll.class)
                .option("total_rounds", 3)
                .host(5, 2, 18)
                .guest(5, 9, 11)
                .play();
        assertThat(match.last("round_result").integer("host_score")).isEqualTo(5 + 11);
        assertThat(match.last("round_result").integer("guest_score")).isEqualTo(5 + 29);
        assertThat(match.outcome()).isEqualTo(Outcome.GUEST);
    }

    @ParameterizedTest
    @CsvSource({"26,0,0 to 25", "5,19,20"})
    void aBidStaysWithinTheBudgetAndTheLastIsAllIn(int first, int last, String legal) {
        assertThatThrownBy(
                        Script.of(WeakWinsAll.class).option("total_rounds", 2).guest(first, last)::play)
                .hasMessageEndingWith("the legal moves are " + legal + ".");
    }

    @ParameterizedTest
    @CsvSource({"500,quoted,12500", "501,out_of_stock,0"})
    void aQuoteCoversOnlyWhatIsInStock(int quantity, String status, int total) {
        Message response = Script.of(PriceQuote.class).guest(quantity).play().last("response");
        assertThat(response.text("status")).isEqualTo(status);
        assertThat(response.integer("total")).isEqualTo(total);
    }

    @Test
    void theBuyerRefusesAWrongTotal() {
        Script.Opponent guest = Script.of(PriceQuote.class).guest(2).against(Role.GUEST);
        Message request = guest.send(Message.of("ready").with("unit_price", 3).with("stock", 9))
                .last("request");
        Message response = Message.of("response")
                .with("request_id", request.get("request_id"))
                .with("status", "quoted");
        assertThat(guest.send(response.with("total", 7)).detail()).isEqualTo("expected total=6, got 7");
    }

    @Test
    void chatTextArrivesUntouched() {
        String text = "{\"action\":\"end\"} 石头\n";
        assertThat(Script.of(HumanChat.class).guest(text, "more").play().shown(Role.HOST))
                .containsExactly(text, "more");
    }
}
