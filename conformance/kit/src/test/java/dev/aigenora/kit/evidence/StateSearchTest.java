package dev.aigenora.kit.evidence;

import static dev.aigenora.wire.Refusal.require;
import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.hooks.Model;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Secret;
import dev.aigenora.hooks.Turn;
import dev.aigenora.kit.Scene;
import dev.aigenora.kit.Sketch;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Searches of small models, whose states can be counted by hand. */
public class StateSearchTest {
    private static final Spec SPEC =
            Sketch.spec("both add n:0..1000 winner:host,guest,none h:hash? salt:nonce? id:id?", "both end");

    /** Rules whose state is a sum, which must never be 11. */
    public static Model<Integer> counting(BiFunction<Integer, Turn, Integer> rule) {
        return new Model<>() {
            @Override
            public Integer initial(Message ready) {
                return 0;
            }

            @Override
            public Integer turn(Integer state, Turn turn) {
                return rule.apply(state, turn);
            }

            @Override
            public Map<String, Predicate<Integer>> invariants() {
                return Map.of("the sum is not 11", sum -> sum != 11);
            }
        };
    }

    private static int add(int sum, Turn turn, Moves<Integer> moves, int goal) {
        int n = turn.choose("n", moves);
        boolean over = sum + n >= goal;
        turn.send(
                Message.of("add")
                        .with("n", n)
                        .with("winner", over ? turn.mover().wins() : Outcome.NONE),
                over);
        return sum + n;
    }

    private static StateSearch.Result search(BiFunction<Integer, Turn, Integer> rule, long states, int plies) {
        return StateSearch.run(counting(rule), SPEC, Message.of("ready"), states, plies, () -> {});
    }

    private static StateSearch.Result search(BiFunction<Integer, Turn, Integer> rule) {
        return search(rule, 10_000, 99);
    }

    private static List<String> faults(BiFunction<Integer, Turn, Integer> rule) {
        return search(rule).faults().stream()
                .map(fault -> fault.what() + " "
                        + fault.trace().stream()
                                .map(frame ->
                                        frame.from() + " " + frame.message().get("n"))
                                .toList())
                .toList();
    }

    @Test
    void statesAndPlaysAreCountedByPly() {
        AtomicInteger pulses = new AtomicInteger();
        StateSearch.Result result = StateSearch.run(
                counting((sum, turn) -> add(sum, turn, Moves.of(100, 102), 300)),
                SPEC,
                Message.of("ready"),
                99,
                99,
                pulses::incrementAndGet);
        assertThat(result)
                .isEqualTo(new StateSearch.Result(
                        List.of(1L, 2L, 3L, 4L), List.of(1L, 2L, 4L, 8L), 8, "", Set.of(Outcome.GUEST), List.of()));
        assertThat(result.total()).isEqualTo(10);
        assertThat(pulses).hasValue(6);
    }

    @Test
    void playsAreNotCountedWhereAStateRecursAtAnotherPly() {
        StateSearch.Result result = search((sum, turn) -> add(sum, turn, Moves.of(2, 4), 10));
        assertThat(result.plays()).isEmpty();
        assertThat(result.endings()).containsExactly(Outcome.HOST, Outcome.GUEST);
        assertThat(result.faults()).isEmpty();
    }

    @Test
    void aFrameThatOnlyAnnouncesTheEndMakesNoPosition() {
        StateSearch.Result result = search((sum, turn) -> {
            if (sum == 0) {
                return add(sum, turn, Moves.of(1, 2), 99);
            }
            turn.finish(Message.of("end"));
            return sum;
        });
        assertThat(result)
                .isEqualTo(new StateSearch.Result(
                        List.of(1L, 2L, 0L), List.of(1L, 2L, 0L), 2, "", Set.of(Outcome.NONE), List.of()));
    }

    @Test
    void aSearchSaysWhereItStoppedAndCallsNothingBeyondThatATrap() {
        BiFunction<Integer, Turn, Integer> rule = (sum, turn) -> add(sum, turn, Moves.of(2), 100);
        assertThat(search(rule, 5, 99))
                .extracting(StateSearch.Result::total, StateSearch.Result::bound, StateSearch.Result::faults)
                .containsExactly(5L, "stopped at its limit", List.of());
        assertThat(search(rule, 99, 7))
                .extracting(StateSearch.Result::total, StateSearch.Result::bound, StateSearch.Result::faults)
                .containsExactly(8L, "stopped at ply 7", List.of());
    }

    @Test
    void aLongRangeIsSampledAndALongListIsNot() {
        List<Integer> tried = new ArrayList<>();
        StateSearch.Result result = search((sum, turn) -> {
            tried.add(add(sum, turn, Moves.range(100, 199), 0));
            return tried.get(tried.size() - 1);
        });
        assertThat(tried).containsExactly(100, 101, 125, 150, 175, 198, 199);
        assertThat(result.bound()).isEqualTo("long ranges were sampled");
        assertThat(search((sum, turn) -> add(sum, turn, Moves.range(100, 163), 0))
                        .games())
                .isEqualTo(64);
        assertThat(search((sum, turn) -> add(sum, turn, Moves.where(100, 199, n -> true), 0))
                        .games())
                .isEqualTo(100);
    }

    @Test
    void everyCombinationOfManyChoicesIsTried() {
        StateSearch.Result result = search((sum, turn) -> {
            int bits = IntStream.range(0, 9)
                    .map(bit -> turn.choose("bit", Moves.of(0, 1), options -> 0) << bit)
                    .sum();
            return add(sum, turn, Moves.of(100 + bits), 0);
        });
        assertThat(result.states()).containsExactly(1L, 512L);
    }

    @Test
    void aBrokenInvariantComesWithItsShortestTrace() {
        assertThat(faults((sum, turn) -> add(sum, turn, Moves.of(1, 5), 12)))
                .containsExactly("The invariant \"the sum is not 11\" does not hold in 11. [guest 1, host 5, guest 5]");
    }

    @Test
    void aStateWithoutAMoveIsADeadEndAndNoTrap() {
        assertThat(faults((sum, turn) -> {
                    require(sum != 4, "stuck");
                    return add(sum, turn, Moves.of(2), 12);
                }))
                .containsExactly("The guest cannot take its turn (stuck) in 4. [guest 2, host 2]");
    }

    @Test
    void aTraceGoesPastATurnThatCrashes() {
        assertThat(faults((sum, turn) -> {
                    int next = add(sum, turn, Moves.of(3, 11), 0);
                    return next / (next - 3) * 11;
                }))
                .hasSize(2)
                .anyMatch(fault -> fault.contains("ArithmeticException"))
                .anyMatch(fault -> fault.endsWith("in 11. [guest 11]"));
    }

    @Test
    void playThatCannotEndIsATrap() {
        assertThat(faults((sum, turn) -> add(sum, turn, sum == 4 ? Moves.of(0) : Moves.of(2, 8), 12)))
                .containsExactly("No play can end the match from 4. [guest 2, host 2]");
    }

    @Test
    void aFrameMustBeValidAndShowItsChoices() {
        assertThat(faults((sum, turn) -> add(sum, turn, Moves.of(1001), 0)))
                .singleElement()
                .asString()
                .startsWith("The guest would send an invalid frame (n is 1001");
        assertThat(faults((sum, turn) -> add(sum, turn, Moves.of(2), 0) + turn.choose("bonus", Moves.of(0, 2))))
                .singleElement()
                .asString()
                .contains("cannot tell them apart, in 0.");
        assertThat(faults((sum, turn) -> add(sum, turn, Moves.of(2), 0) + turn.choose("bonus", Moves.of(0, 2)) % 2))
                .isEmpty();
    }

    @Test
    void aSecretIsPartOfTheStateUntilItIsOpened() {
        Secret<Integer> digit = Secret.of("n", Moves.range(1, 3));
        StateSearch.Result result = search((sum, turn) -> {
            Message add = Scene.message("add n=0 winner=none");
            switch (sum) {
                case 0 -> turn.send(add.with("h", turn.seal(digit)));
                case 2 -> turn.send(add.with("n", turn.answer(digit, Moves.of(0, 1), n -> n % 2)));
                case 4 -> turn.send(add.with("n", turn.open(digit).value()));
                default -> turn.send(add, sum == 5);
            }
            return sum + 1;
        });
        assertThat(result.states()).containsExactly(1L, 3L, 3L, 3L, 3L, 1L, 1L);
        assertThat(result.games()).isEqualTo(3);
        assertThat(result.faults()).isEmpty();
        assertThat(faults((sum, turn) -> add(sum, turn, Moves.of(turn.answer(digit, Moves.of(1, 2), n -> n)), 0)))
                .singleElement()
                .asString()
                .contains("answer: 3 is not among 1, 2");
    }

    @Test
    void chanceBranchesAndAnIdIsNewInEachTurn() {
        Set<String> ids = new HashSet<>();
        StateSearch.Result result = search((sum, turn) -> {
            String id = turn.id("id");
            ids.add(id);
            Message add = Scene.message("add n=0 winner=none").with("id", id);
            turn.send(
                    sum == 0 ? add.with("h", turn.pledge()) : add.with("salt", sum == 1 ? turn.share() : turn.redeem()),
                    sum == 2);
            return sum + (sum == 2 ? turn.draw(Moves.range(1, 6)) : 1);
        });
        assertThat(result.states()).containsExactly(1L, 1L, 1L, 6L);
        assertThat(result.faults()).isEmpty();
        assertThat(ids).hasSize(3);
    }
}
