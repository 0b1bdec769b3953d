package dev.aigenora.kit.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.Scene;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.wire.Fields;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShrinkerTest {
    /** The event at which a frame with an altered digit arrived, or -1. */
    private static long tamperedAt(Transcript match) {
        return match.tamper() != null && match.tamper().edit().op() == Edit.Op.DIGIT
                ? match.tamper().at()
                : -1;
    }

    private static Transcript shrunk(Scene scene, ToLongFunction<Transcript> failure, long frames) {
        return new Shrinker(
                        scene.inquiry().table(), new OptionSets(scene.inquiry().spec(), Set.of()), failure, frames)
                .shrink(scene.match());
    }

    @Test
    void aFaultMovesToTheFirstRoundAndAllElseGoes() {
        Scene scene = Scene.of(
                "coin-flip best_of=41 guest.best_of=39 plans:first,last/any",
                "guest reveal#7 digit nonce; host end drop",
                null);
        Scenario small = shrunk(scene, ShrinkerTest::tamperedAt, 8000).scenario();
        assertThat(small.faults())
                .containsExactly(scene.match().scenario().faults().get(0).at(0));
        assertThat(List.of(small.options(), small.guestOptions())).containsOnly(Fields.EMPTY);
        assertThat(small.isSteered()).isFalse();
    }

    @Test
    void anOptionThatTheFailureNeedsBecomesAsSmallAsHalvingGetsIt() {
        Scene scene = Scene.of("coin-flip best_of=96");
        Transcript small = shrunk(
                scene,
                match -> match.terms().integer("best_of") >= 10 ? match.terms().integer("best_of") : -1,
                8000);
        assertThat(small.scenario().options().integer("best_of")).isEqualTo(12);
    }

    @Test
    void aChatKeepsOnlyTheLineThatMatters() {
        Scene scene = Scene.of("human-chat talk:guest=a,host=b,guest=bad,host=c,guest");
        Transcript small = shrunk(
                scene,
                match -> IntStream.rangeClosed(0, match.end())
                        .filter(at -> match.events().get(at).text().equals("bad"))
                        .findFirst()
                        .orElse(-1),
                8000);
        assertThat(small.scenario().talk())
                .extracting(Scenario.Talk::text)
                .containsExactly(Optional.of("bad"), Optional.empty());
    }

    @Test
    void itStopsAtItsBudgetWithAMatchThatStillFails() {
        Scene scene = Scene.of("coin-flip best_of=41", "guest reveal#7 digit nonce", null);
        assertThat(shrunk(scene, ShrinkerTest::tamperedAt, 0)).isSameAs(scene.match());
        long before = scene.inquiry().table().matches();
        assertThat(tamperedAt(shrunk(scene, ShrinkerTest::tamperedAt, 1))).isPositive();
        assertThat(scene.inquiry().table().matches()).isEqualTo(before + 1);
    }
}
