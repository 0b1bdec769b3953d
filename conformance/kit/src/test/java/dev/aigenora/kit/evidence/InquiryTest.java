package dev.aigenora.kit.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.State;
import dev.aigenora.kit.Scene;
import dev.aigenora.kit.Sketch;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.target.Steering;
import dev.aigenora.kit.target.Target;
import dev.aigenora.kit.target.Unresponsive;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How much is played for an answer, and the answers that are not standings. */
class InquiryTest {
    /** The seats that it takes to look into the same fault in another match. */
    private static int seats(Scene scene, long seed) {
        Transcript match = scene.inquiry().table().play(scene.match().scenario().withSeeds(seed, seed + 500));
        scene.seats().set(0);
        assertThat(scene.inquiry().standings(match)).anyMatch(standing -> standing.cause() != null);
        return scene.seats().get();
    }

    @Test
    void aQuestionThatStaysOpenIsSearchedLessAndLess() {
        Scene scene = Scene.of("fixed", "host roll set pips=2", null);
        List<Integer> seats =
                LongStream.range(0, 14).mapToObj(seed -> seats(scene, seed)).toList();
        assertThat(seats.subList(0, 3)).containsOnly(50);
        assertThat(seats.subList(3, 12)).containsOnly(3);
        assertThat(seats.subList(12, 14)).containsOnly(1);
        assertThat(scene.inquiry().afresh(true, () -> seats(scene, 20))).isEqualTo(50);
        assertThat(scene.inquiry().afresh(false, () -> seats(scene, 21))).isEqualTo(3);
        assertThat(seats(scene, 22)).isOne();
    }

    @Test
    void anotherWayOfBeingWrongIsSearchedAfresh() {
        Scene scene = Scene.of("fixed", "host roll set pips=2", null);
        LongStream.range(0, 14).forEach(seed -> seats(scene, seed));
        Transcript above = scene.inquiry()
                .variant(
                        scene.match(),
                        Scene.of("fixed", "host roll set pips=4", null)
                                .match()
                                .scenario()
                                .faults());
        assertThat(scene.inquiry().standings(above).get(0).cause().id()).isEqualTo("guest:roll.pips:above");
    }

    @Test
    void oneMatchIsLookedIntoOnce() {
        Scene scene = Scene.of("fixed", "host roll set pips=2", null);
        List<Standing> first = scene.inquiry().standings(scene.match());
        scene.seats().set(0);
        assertThat(scene.inquiry().standings(scene.match())).isEqualTo(first);
        assertThat(scene.seats()).hasValue(0);
    }

    @Test
    void aSenderThatHangsAloneIsReported() {
        Scene scene = Scene.of("fixed");
        Table table = new Table(
                new Target() {
                    @Override
                    public Spec spec() {
                        return scene.inquiry().spec();
                    }

                    @Override
                    public Endpoint open(Role role, Fields options, long seed, Steering steering) {
                        throw new Unresponsive("gave no answer.");
                    }
                },
                Optional.empty());
        Retrace.Run run = Retrace.of(
                        table, table.target(), Role.HOST, scene.match().wire())
                .run(Retrace.Attempt.under(Fields.EMPTY));
        assertThat(run.last().state()).isEqualTo(State.CRASHED);
        assertThat(table.takeSilence()).startsWith("The host, played alone").endsWith("gave no answer.");
    }

    @ParameterizedTest
    @CsvSource({
        "flag plans:own/last, guest order remove note, true",
        "flag-ignored plans:own/last, guest order remove note, false",
        "flag plans:own/last, guest order remove express, false",
        "flag plans:own/last, guest order set note=1, false",
        "flag-needed plans:own/last, guest order remove express, false",
        "dig, host dug remove by, false",
        "terms, guest join remove size, false",
        "flag, , false"
    })
    void aCheckedFieldThatMayBeLeftOutGetsAdvice(String setting, String fault, boolean advised) {
        Scene scene = Scene.of(setting, fault, null);
        assertThat(OptionalFields.advice(scene.match(), scene.inquiry())
                        .map(advice -> advice.startsWith("The host refuses a wrong order.note, but")))
                .isEqualTo(advised ? Optional.of(true) : Optional.empty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        guess-number plans:30/50,20,30 seed:4
        coin-flip seed:4
        strict-ticket seed:4
        sealed-guess seed:4
        duel seed:4
        hand seed:4
        sum seed:4
        wide seed:4
        luck seed:4
        human-chat talk:guest=a,host=b,guest
        tic-tac-toe seed:4
        """)
    void aSideFollowsARecordingThatItMadeUnderAnotherSeed(String setting) {
        Scene scene = Scene.of(setting);
        Table table = scene.inquiry().table();
        List<Frame> wire = scene.match().wire();
        for (Role role : Role.values()) {
            Retrace.Run run = ChoiceSearch.follow(
                    Retrace.of(table, table.target(), role, wire),
                    Retrace.Attempt.under(Fields.EMPTY),
                    600,
                    wire.size());
            assertThat(run.at()).as("the %s", role).isEqualTo(wire.size());
            assertThat(run.last().state()).isEqualTo(State.COMPLETED);
        }
    }

    @Test
    void anOptionAsksForAWaitOnlyIfAStepsTimeGrowsWithIt() {
        Spec spec = Sketch.spec(
                "option size 1..5000 1",
                "option mood calm,wild calm",
                "option pause 2..12 2",
                "guest ping",
                "host pong");
        List<Integer> sizes = new ArrayList<>();
        Table table = new Table(
                Sketch.turns(spec, side -> Message.of("ping"), side -> {
                    sizes.add(side.match().options().integer("size"));
                    // The third match is slow by chance.
                    boolean slow = sizes.size() == 3 || side.match().options().integer("pause") == 12;
                    LockSupport.parkNanos(slow ? 600_000_000 : 0);
                    return Message.of("pong");
                }),
                Optional.empty());
        assertThat(Waits.find(table, options -> Scenario.honest(options, 1))).containsExactly("pause");
        assertThat(sizes).containsSubsequence(2, 11, 101, 1, 101, 1001);
        assertThat(spec.parameters().fields().values().stream().map(Waits::least))
                .containsExactly(1L, 0L, 2L);
    }
}
