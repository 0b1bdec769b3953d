package dev.aigenora.kit.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.cards.Card;
import dev.aigenora.kit.Games;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShufflesTest {
    private static final int CARDS = 40;

    /** Rotations, which share no place, but for the first so many cards, which stay where they are. */
    private static List<List<?>> orders(int count, int fixed) {
        return IntStream.range(0, count)
                .<List<?>>mapToObj(turn -> IntStream.range(0, CARDS)
                        .map(at -> at < fixed ? at : fixed + (at + turn) % (CARDS - fixed))
                        .boxed()
                        .toList())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "2, 12, false",
        "2, 13, true",
        "16, 3, false",
        "16, 4, true",
        "5, 5, false",
        "5, 6, true",
        "16, 0, false"
    })
    void sharedPlacesCountOnceChanceCannotExplainThem(int count, int fixed, boolean foreseeable) {
        assertThat(Shuffles.foreseeable(orders(count, fixed)))
                .isEqualTo(foreseeable ? OptionalLong.of(fixed) : OptionalLong.empty());
    }

    @ParameterizedTest
    @CsvSource({"14, false", "15, true"})
    void oneClosePairAmongManyIsEnough(int shared, boolean foreseeable) {
        List<List<?>> orders = new ArrayList<>(orders(15, 0));
        orders.add(IntStream.range(0, CARDS)
                .map(at -> at < shared ? at : -at)
                .boxed()
                .toList());
        assertThat(Shuffles.foreseeable(orders))
                .isEqualTo(foreseeable ? OptionalLong.of(shared) : OptionalLong.empty());
    }

    @Test
    void fairShufflesAreNeverForeseeable() {
        Random random = new Random(1);
        for (int trial = 0; trial < 500; trial++) {
            List<List<?>> orders = new ArrayList<>();
            int cards = 2 + random.nextInt(60);
            for (int i = 0; i < 16; i++) {
                List<Integer> order =
                        new ArrayList<>(IntStream.range(0, cards).boxed().toList());
                Collections.shuffle(order, random);
                orders.add(order);
            }
            assertThat(Shuffles.foreseeable(orders)).isEmpty();
        }
    }

    @Test
    void eachSidesOrderIsReadFromItsOpening() {
        Table table = new Table(Games.named("tiny-cards"), Optional.empty());
        List<Transcript> matches = Stream.of(1000, 1000, 5)
                .map(frames -> table.play(Scenario.honest(Fields.EMPTY, frames).withFrames(frames)))
                .toList();
        assertThat(Shuffles.of(Role.HOST, matches))
                .singleElement()
                .satisfies(order -> assertThat(Set.<Object>copyOf(order))
                        .isEqualTo(Card.deck(2, 2).stream().map(Optional::of).collect(Collectors.toSet())));
        assertThat(Shuffles.of(Role.GUEST, matches))
                .singleElement()
                .satisfies(order -> assertThat(Set.<Object>copyOf(order)).containsExactlyInAnyOrder(0, 1, 2, 3));
    }
}
