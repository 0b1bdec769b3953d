package dev.aigenora.kit.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.Scene;
import dev.aigenora.kit.Sketch;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What is learned from honest play. */
class HabitsTest {
    private static Habits of(String game) {
        return Scene.of(game).inquiry().habits();
    }

    /** As in {@code "host seen turn"}. */
    static Slot slot(String text) {
        String[] words = (text + " ").split(" ", 3);
        return new Slot(words[0].equals("host") ? Role.HOST : Role.GUEST, words[1], words[2].strip());
    }

    private static List<String> where(Scene scene, Predicate<Frame> test) {
        return scene.match().wire().stream().filter(test).map(Frame::action).toList();
    }

    @Test
    void samplesAreFewAndHaveEachWinner() {
        Habits count = of("count");
        assertThat(count.samples(Role.GUEST, "step")).hasSize(4).doesNotHaveDuplicates();
        assertThat(count.samples(Role.HOST, "over"))
                .extracting(over -> over.text("winner"))
                .containsExactlyInAnyOrder("host", "guest");
        assertThat(count.samples(Role.GUEST, "skip")).isEmpty();
        assertThat(of("terms").samples(Role.HOST, "ready").get(0).integer("size"))
                .as("the defaults come first")
                .isEqualTo(3);
        assertThat(of("terms").samples(Role.HOST, "ready")).hasSizeGreaterThan(1);
    }

    @Test
    void theOrderOfFramesIsNoted() {
        Scene count = Scene.of("count");
        Habits habits = count.inquiry().habits();
        List<Frame> wire = count.match().wire();
        assertThat(habits.followers(wire.get(2))).containsExactlyInAnyOrder("seen", "over");
        assertThat(habits.followers(wire.get(wire.size() - 1))).containsExactly("");
        assertThat(habits.lastWords(Role.HOST)).containsExactly("over");
        assertThat(habits.lastWords(Role.GUEST)).containsExactly("step");
        assertThat(habits.namesWinners()).isTrue();
        assertThat(of("shop").namesWinners()).isFalse();
    }

    @Test
    void aFormalityIsWhatAlwaysFollowsAndTellsNothingNew() {
        Scene polite = Scene.of("polite");
        assertThat(where(polite, polite.inquiry().habits()::leavesOnlyFormalities))
                .containsExactly("order", "receipt", "thanks", "end");
        Scene tip = Scene.of("tip");
        assertThat(where(tip, tip.inquiry().habits()::leavesOnlyFormalities)).containsExactly("tip");
        Scene resign = Scene.of("resign");
        assertThat(where(resign, resign.inquiry().habits()::leavesOnlyFormalities))
                .containsExactly("over");
    }

    @Test
    void theWinnerOfOneRoundSettlesNothing() {
        Spec spec = Sketch.spec("guest go", "host lap game_winner:host,guest,none", "host over game_winner:host,guest");
        Function<Sketch.Side, Message> go = side -> Message.of("go");
        Table table = new Table(
                Sketch.turns(
                        spec,
                        go,
                        side -> Scene.message("lap game_winner=host"),
                        go,
                        side -> Scene.message("over game_winner=guest")),
                Optional.empty());
        Transcript match = table.play(Scenario.honest(Fields.EMPTY, 1));
        assertThat(match.wire().stream().filter(new Habits(spec, List.of(match))::settlesOutcome))
                .extracting(Frame::action)
                .containsExactly("over");
    }

    @Test
    void fieldsThatAreSometimesLeftOutAreKnown() {
        Habits flag = of("flag");
        assertThat(flag.isAlwaysSent(slot("guest order express"))).isFalse();
        assertThat(flag.isAlwaysSent(slot("host bill fee"))).isTrue();
        assertThat(flag.flags().raising(slot("guest order express"))).isNotEmpty();
        assertThat(flag.flags().raising(slot("guest order note"))).isEmpty();
        assertThat(of("shop").flags().raising(slot("guest buy sure"))).isEmpty();
    }

    @Test
    void onlyAChatShowsAnything() {
        assertThat(of("shop").shows()).isFalse();
        assertThat(of("human-chat").shows()).isTrue();
        assertThat(Stream.of(Role.values()).filter(of("HOST_SHOWS_NOTHING")::shows))
                .containsExactly(Role.GUEST);
    }

    @Test
    void choicesAreTracedToTheFieldsThatCarryThem() {
        Decisions shop = of("shop").decisions();
        assertThat(Stream.of("price", "total", "size").filter(field -> shop.carries(slot("host quote " + field))))
                .containsExactly("price", "size");
        assertThat(shop.everListed("size")).containsExactlyInAnyOrder("s", "m");
        assertThat(shop.everListed("price")).containsExactlyInAnyOrder(5L, 6L, 7L, 8L, 9L);
        assertThat(of("ticket").decisions().everListed("name")).hasSize(400);
        assertThat(Stream.of(Role.values()).filter(shop::areOffered)).containsExactly(Role.HOST);
        assertThat(shop.hasMoves()).isTrue();
        assertThat(shop.canReach(1000)).isTrue();
        assertThat(LongStream.rangeClosed(-3, 3).filter(of("rps").decisions()::canReach))
                .containsExactly(-2L, -1L, 0L, 1L, 2L);
        assertThat(of("tic-tac-toe").decisions().canReach(1000)).isTrue();
        assertThat(of("hand").decisions().hasMoves()).isFalse();
        assertThat(Scene.of("shop").inquiry().isSteerable()).isTrue();
        assertThat(Scene.of("hand").inquiry().isSteerable()).isFalse();
        assertThat(Scene.of("NONE").inquiry().isSteerable()).isFalse();
    }

    @Test
    void aSecretThatIsToldAtTheEndWithoutASealIsADisclosure() {
        assertThat(Stream.of(Role.values()).filter(of("guess")::disclosesLater)).containsExactly(Role.HOST);
        assertThat(Stream.of("sealed-guess", "shop", "count", "polite"))
                .noneMatch(game -> Stream.of(Role.values()).anyMatch(of(game)::disclosesLater));
    }

    @Test
    void echoesAreFieldsThatRepeatOrCountOn() {
        Echoes echoes = of("count").echoes();
        List<String> all =
                List.of("guest step turn", "guest step far", "host seen turn", "host seen was", "host over winner");
        assertThat(all.stream().filter(field -> echoes.follows(slot(field))))
                .containsExactly("guest step turn", "host seen turn", "host seen was");
        assertThat(all.stream().filter(field -> echoes.counts(slot(field))))
                .containsExactly("guest step turn", "host seen turn");
        assertThat(of("polite").echoes().counts(slot("host receipt n"))).isFalse();
    }

    @Test
    void aMessageIsFittedToItsPlace() {
        Scene scene = Scene.of("count plans:own/7");
        Echoes echoes = scene.inquiry().habits().echoes();
        List<Frame> wire = scene.match().wire();
        assertThat(echoes.fit(Role.HOST, Scene.message("seen turn=0 was=0"), wire.subList(0, 5)))
                .isEqualTo(Scene.message("seen turn=4 was=7"));
        assertThat(echoes.fit(Role.GUEST, Scene.message("step turn=9 far=2"), wire.subList(0, 2)))
                .isEqualTo(Scene.message("step turn=1 far=2"));
        assertThat(echoes.fit(Role.GUEST, Scene.message("skip turn=9"), wire.subList(0, 4)))
                .as("a message that is never sent")
                .isEqualTo(Scene.message("skip turn=3"));
        assertThat(echoes.countedAs(wire.get(3), Scene.message("seen turn=8 was=1")))
                .isEqualTo(Scene.message("seen turn=2 was=1"));
        assertThat(echoes.steps(Role.GUEST, Scene.message("step turn=1 far=2")))
                .isEqualTo(Fields.EMPTY.with("turn", 2));
        assertThat(echoes.steps(Role.GUEST, Scene.message("skip turn=1"))).isEqualTo(Fields.EMPTY.with("turn", 2));
    }

    @Test
    void onlyTheDefaultsAndTheProfilesArePromised() {
        Inquiry coin = Scene.of("coin-flip").inquiry();
        Inquiry waiting = new Inquiry(coin.table(), List.of(), Set.of("pause"));
        Fields quick = coin.spec().parameters().profile("quick");
        assertThat(Stream.of(Fields.EMPTY, quick, quick.with("pause", 1), Fields.EMPTY.with("pause", 1)))
                .allMatch(options -> waiting.isPromised(Scenario.honest(options, 1)));
        assertThat(coin.isPromised(Scenario.honest(quick.with("pause", 1), 1))).isFalse();
        assertThat(waiting.waits()).containsExactly("pause");
    }
}
