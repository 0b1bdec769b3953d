package dev.aigenora.protocols.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.aigenora.engine.Seat;
import dev.aigenora.hooks.Strategy;
import dev.aigenora.play.Coach;
import dev.aigenora.play.Played;
import dev.aigenora.protocols.guessnumber.GuessNumber;
import dev.aigenora.protocols.requestresponse.PriceQuote;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class CoachTest {
    private static List<String> coached(Person person, int rounds, int minSeconds, int maxSeconds) {
        Seat guest = Games.rps(Role.GUEST, rounds).strategy(new Coach(person.terminal, decision -> "scissors"));
        guest.options(guest.options().with("min_think_seconds", minSeconds).with("max_think_seconds", maxSeconds));
        Played played = Games.watch(Games.rps(Role.HOST, rounds).strategy(decision -> "rock"), guest);
        return Games.sent(played, Role.GUEST, "choice");
    }

    @Test
    void showsTheStateAndAsksAgainAfterAnIllegalMove() throws IOException {
        Person person = Person.piping("lizard", " Paper ", "rock");
        assertThat(coached(person, 2, 0, 600)).containsExactly("paper", "rock");
        String prompt = "Your choice as the guest (rock, paper, scissors), within 600 s:";
        assertThat(person.lines())
                .containsExactly(
                        prompt,
                        "\"lizard\" is not a legal choice (rock, paper, scissors).",
                        prompt,
                        "State: score={\"host\":0,\"guest\":1}",
                        "Last round: you played paper, the host played rock.",
                        prompt);
    }

    @Test
    void anEmptyLineAndTheEndOfInputLeaveItToTheFallback() throws IOException {
        Person person = Person.piping("", "rock");
        assertThat(coached(person, 4, 0, 600)).containsExactly("scissors", "rock", "scissors", "scissors");
        assertThat(person.lines())
                .filteredOn(line -> line.startsWith("The input has ended"))
                .hasSize(1);
    }

    @Test
    void aLateAnswerIsNotTakenForTheNextDecision() throws Exception {
        Person person = new Person();
        Future<List<String>> moves = Games.inBackground(() -> coached(person, 2, 0, 2));
        person.await("Time is up: playing scissors.", 1);
        person.keyboard.send("rock");
        person.await("Your choice", 2);
        person.keyboard.send("paper");
        assertThat(moves.get()).containsExactly("scissors", "paper");
        assertThat(person.lines()).contains("\"rock\" came too late, and is not played.");
    }

    @Test
    void aMoveIsHeldForTheLeastThinkingTime() throws IOException {
        Person person = Person.piping("paper");
        Future<List<String>> moves = Games.inBackground(() -> coached(person, 1, 60, 600));
        assertThatThrownBy(() -> moves.get(300, TimeUnit.MILLISECONDS)).isInstanceOf(TimeoutException.class);
        moves.cancel(true);
    }

    @Test
    void theLimitComesFromTheSpecOrElseThereIsNone() throws IOException {
        Person person = Person.piping("7", "1");
        Strategy coach = new Coach(person.terminal, Strategy.DEFAULT);
        Played quote = Games.watch(
                Games.seat(PriceQuote.class, Role.HOST),
                Games.seat(PriceQuote.class, Role.GUEST).strategy(coach));
        Games.watch(
                Games.seat(GuessNumber.class, Role.HOST)
                        .strategy(coach)
                        .options(Fields.EMPTY.with("min_think_seconds", 0)),
                Games.seat(GuessNumber.class, Role.GUEST));
        assertThat(Games.sent(quote, Role.GUEST, "quantity")).containsExactly("7");
        assertThat(person.lines())
                .containsExactly(
                        "Your quantity as the guest (1 to 1000):",
                        "State: low=1 high=100",
                        "Your secret_number as the host (1 to 100), within 3 s:");
    }
}
