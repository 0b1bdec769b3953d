package dev.aigenora.kit.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.aigenora.kit.Games;
import dev.aigenora.kit.Scene;
import dev.aigenora.kit.Sketch;
import dev.aigenora.kit.evidence.Inquiry;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.target.Choice;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The cases that the kit makes, apart from any verdict on them. */
class SearchTest {
    private static Variations of(String game) {
        Inquiry inquiry = Scene.of(game).inquiry();
        return new Variations(inquiry, new Honest(inquiry.spec(), Set.of(), 1), new Attacks(inquiry), 100);
    }

    private static List<Transcript> swept(Variations game) {
        Table table = game.inquiry().table();
        List<Transcript> lessons = IntStream.range(0, 12)
                .mapToObj(game.honest()::lesson)
                .map(table::play)
                .toList();
        return new Sweep(game.inquiry(), game.honest(), game.attacks())
                .lanes(lessons).stream()
                        .flatMap(List::stream)
                        .filter(scenario -> !scenario.faults().isEmpty()
                                && scenario.faults().get(0).edit().op() != Edit.Op.LOOP)
                        .map(table::play)
                        .toList();
    }

    private static List<Scenario> explored(Explorer explorer, String game, long seed) {
        return explored(explorer, of(game), seed);
    }

    private static List<Scenario> explored(Explorer explorer, Variations variations, long seed) {
        List<Scenario> played = new ArrayList<>();
        explorer.explore(variations, seed, () -> 400 - played.size(), scenario -> {
            played.add(scenario);
            return variations.inquiry().table().play(scenario);
        });
        return played;
    }

    @Test
    void theSweepSendsAnInvalidAndAnotherValidValueInEveryField() {
        List<Transcript> matches = swept(of("shop"));
        List<Tamper> tampers = matches.stream()
                .map(Transcript::tamper)
                .filter(tamper -> tamper != null && tamper.edit().op() == Edit.Op.SET)
                .toList();
        for (boolean valid : List.of(true, false)) {
            assertThat(tampers.stream()
                            .filter(tamper -> tamper.frame().isValid() == valid)
                            .map(tamper -> tamper.edit().field()))
                    .contains("price", "total", "size", "gift", "paid", "sure");
        }
        assertThat(matches.stream()
                        .map(Transcript::lie)
                        .filter(Objects::nonNull)
                        .map(Choice::made)
                        .distinct())
                .containsExactlyInAnyOrder(4L, 10L, "l");
    }

    @Test
    void aForgedCommitmentOpens() {
        Variations duel = of("duel");
        assertThat(swept(duel).stream()
                        .filter(match ->
                                match.tamper() != null && match.tamper().edit().forges() && match.agreed()))
                .isNotEmpty()
                .allSatisfy(match -> {
                    Frame opening =
                            match.events().get(match.effectOf(match.tamper())).frame();
                    Commitment.verify(
                            match.tamper().frame().message().text("hash"),
                            opening.message().get("choice"),
                            opening.message().text("nonce"));
                });
    }

    @Test
    void onlyAForeignEngineGetsTheSameInvalidFrameAtLaterSteps() {
        Variations foreign = of("coin-flip");
        Table own = new Table(Games.named("coin-flip"), Optional.empty());
        Inquiry inquiry = new Inquiry(
                own,
                IntStream.range(0, 12)
                        .mapToObj(foreign.honest()::lesson)
                        .map(own::play)
                        .toList(),
                Set.of());
        Predicate<Transcript> lateAndInvalid = match -> match.tamper() != null
                && match.tamper().edit().op() == Edit.Op.SET
                && !match.tamper().frame().isValid()
                && match.tamper().event().nth() > 0;
        assertThat(swept(foreign)).anyMatch(lateAndInvalid);
        assertThat(swept(new Variations(inquiry, foreign.honest(), new Attacks(inquiry), 100)))
                .noneMatch(lateAndInvalid);
    }

    @Test
    void everyPlayOfASmallGameIsTriedOnce() {
        Variations shop = of("shop");
        List<Object> plays = new ArrayList<>();
        List<String> bounds = new Exhaustive(
                        shop.inquiry(),
                        shop.honest(),
                        shop.attacks(),
                        scenario -> {
                            Transcript match = shop.inquiry().table().play(scenario);
                            if (scenario.faults().isEmpty()) {
                                plays.add(match.wire().get(3).message());
                            }
                            return match;
                        },
                        700)
                .run();
        assertThat(bounds).containsExactly("all plays");
        assertThat(plays).hasSize(10).doesNotHaveDuplicates();
    }

    @Test
    void optionsAreTriedAtTheirEdgesAloneAndInPairs() {
        Spec spec = Games.named("terms").spec();
        assertThat(new OptionSets(spec, Set.of()).boundaries())
                .allMatch(options -> spec.parameters().problem(options) == null)
                .contains(
                        Fields.EMPTY,
                        Fields.EMPTY.with("size", 9),
                        Fields.EMPTY.with("goal", 19),
                        Fields.EMPTY.with("size", 1).with("goal", 20));
        assertThat(new OptionSets(spec, Set.of("goal")).boundaries()).noneMatch(options -> options.has("goal"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rps", "ticket", "human-chat"})
    void jqwikGivesValidScenariosThatFollowFromTheSeed(String game) {
        List<Scenario> played = explored(new JqwikExplorer(), game, 1);
        Spec spec = Games.named(game).spec();
        assertThat(played).hasSize(400).allMatch(scenario -> spec.parameters().problem(scenario.options()) == null);
        assertThat(played.stream().map(scenario -> scenario.faults().size()).distinct())
                .contains(0, 1, 2);
        assertThat(played.stream().distinct()).hasSizeGreaterThan(350);
        assertThat(explored(new JqwikExplorer(), game, 1)).isEqualTo(played);
        assertThat(explored(new JqwikExplorer(), game, 2)).isNotEqualTo(played);
    }

    @Test
    void jqwikTakesAnOptionThatHasOnlyALowMaximum() {
        Fields json = Sketch.spec("guest bye")
                .json()
                .with(
                        "parameters",
                        Fields.EMPTY.with(
                                "debt", Fields.EMPTY.with("type", "integer").with("max", -2)));
        Spec spec = new Spec(Document.parse("debt", Json.bytes(json)));
        Table table = new Table(Sketch.turns(spec, side -> Message.of("bye")), Optional.empty());
        Honest honest = new Honest(spec, Set.of(), 1);
        Inquiry inquiry = new Inquiry(table, List.of(table.play(honest.lesson(0))), Set.of());

        assertThat(explored(new JqwikExplorer(), new Variations(inquiry, honest, new Attacks(inquiry), 100), 1))
                .anyMatch(scenario -> scenario.options().has("debt"));
    }

    @Test
    void sidesWithDifferentOptionsPlayAWholeMatchAlsoWhereMatchesAreCostly() {
        Inquiry inquiry = Scene.of("coin-flip outside").inquiry();
        Honest honest = new Honest(inquiry.spec(), Set.of("max_think_seconds"), 1);
        List<Scenario> uneven = honest.boundaries().stream()
                .filter(scenario -> scenario.guestOptions().size() > 0)
                .toList();

        assertThat(uneven).isNotEmpty();
        assertThat(new Sweep(inquiry, honest, new Attacks(inquiry))
                        .lanes(List.of()).stream().flatMap(List::stream))
                .containsAll(uneven);
    }

    @Test
    void aFailureOfTheKitComesOutOfTheLauncher() {
        assertThatThrownBy(() -> new JqwikExplorer().explore(of("shop"), 1, () -> 10, scenario -> {
                    throw new BadInput("the driver is gone");
                }))
                .isInstanceOf(BadInput.class)
                .hasMessage("the driver is gone");
    }
}
