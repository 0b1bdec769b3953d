package dev.aigenora.kit.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.hooks.Model;
import dev.aigenora.kit.Games;
import dev.aigenora.kit.Scene;
import dev.aigenora.kit.evidence.Retrace;
import dev.aigenora.kit.evidence.StateSearch;
import dev.aigenora.kit.evidence.StateSearchTest;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Table;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules that no single match decides. */
class WholeRunRulesTest {
    private static final String COIN = "coin-flip best_of=1";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        | | | held both
        9: aborted | | | no case
        | frames:3 | | no case
        | | 5: aborted, because no field | broken by host at 5: does not reach its peer's result in a process of its own, although it does in a shared one: no field [as in one process]
        | | 0: aborted | broken by host at 0: does not reach its peer's result in a process of its own, although it does in a shared one. [as in one process]
        """)
    void twoProcessesMustFinishWhatOneDoes(String together, String setting, String apart, String verdict) {
        Scene one = Scene.of(COIN, null, together);
        Scene two = Scene.of(COIN + " " + Objects.toString(setting, ""), null, apart);
        assertThat(VerdictsTest.describe(
                        InstanceRules.TWO_PROCESSES.check().judge(one.inquiry().spec(), one.match(), two.match())))
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        | | held both
        frames:3 | | no case
        | 2: edits best_of=2 | broken by host at 2: .* \\[action=ready best_of=1 rounds_to_win=1]
        | 9: aborted | broken by guest at 9: .* \\[completed]
        """)
    void aMatchMustGoAsItDidBefore(String setting, String later, String verdict) {
        Scene first = Scene.of(COIN);
        Scene again = Scene.of(COIN + " " + Objects.toString(setting, ""), null, later);
        assertThat(VerdictsTest.describe(
                        InstanceRules.ISOLATED.check().judge(first.inquiry().spec(), first.match(), again.match())))
                .matches(verdict);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        | ask; quote price=5 total=10 size=s; buy paid=10 sure=true; done |
        none | ask; quote price=5 total=10 size=s; buy paid=10 sure=true; done |
        host | ask; quote price=5 total=10 size=s; buy paid=10 sure=true; done | ended as completed with the outcome none, not completed with host.
        none | ask; quote price=5 total=10 size=s | ended as open with the outcome none, not completed with none.
        | ask; quote price=5 total=10 size=s; buy paid=9 sure=true | sent action=buy paid=10 sure=true in place of frame 5.
        | ask; quote price=5 total=11 size=s | refused frame 4: no such quote
        | ask; quote price=5 total=10 size=s; buy paid=10 sure=true; done; ask | did not send frame 7.
        refuses | ask; quote price=5 total=11 size=s |
        refuses | ask; quote price=5 total=10 size=s | did not refuse frame 4.
        refuses | leave; quote price=5 total=11 size=s | sent action=ask in place of frame 3.
        refuses | ask; quote price=5 total=11 size=s; error | refused frame 4 with no error in place of action=error.
        refuses | ask; quote price=5 total=11 size=s; leave |
        """)
    void aSideMustPlayItsPartInAnExample(String demand, String frames, String departure) {
        Table table = new Table(Games.named("strict-shop"), Optional.empty());
        List<Frame> wire = new ArrayList<>();
        for (String frame : ("join; ready; " + frames).split("; ", 0)) {
            wire.add(Frame.of(
                    table.spec(), wire.size() % 2 == 0 ? Role.GUEST : Role.HOST, Line.of(Scene.message(frame))));
        }
        ExampleRule.Part part = new ExampleRule.Part(
                Role.GUEST,
                wire,
                "refuses".equals(demand),
                Optional.ofNullable(demand).map(Outcome::of));
        assertThat(ExampleRule.RULE
                        .check()
                        .judge(
                                part,
                                Retrace.of(table, table.target(), Role.GUEST, wire)
                                        .run(Retrace.Attempt.under(Fields.EMPTY))))
                .isEqualTo(Optional.ofNullable(departure));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        "max":99         | "max":0         | spec.well-formed
        "type":"boolean" | "type":"string" | spec.no-free-strings
        "type":"boolean" | "type":"text"   | spec.text-only-in-chat
        "type":"nonce"   | "type":"id"     | spec.commit-shape
        """)
    void eachFaultOfASpecBreaksOneRule(String find, String replace, String rule) {
        Spec spec = new Spec(Document.parse(
                "spec",
                Games.named("coin-flip")
                        .spec()
                        .json()
                        .toString()
                        .replace(find, replace)
                        .getBytes(UTF_8)));
        assertThat(SpecRules.RULES)
                .filteredOn(each -> !each.check().judge(spec).orElseThrow().isEmpty())
                .extracting(Rule::id)
                .containsExactly(rule);
        assertThat(SpecRules.RULES)
                .filteredOn(
                        each -> each.check().judge(Games.named("shop").spec()).isEmpty())
                .extracting(Rule::id)
                .containsExactly("spec.commit-shape");
    }

    @Test
    void aModelsFaultsGoToTheirRules() {
        StateSearch.Fault trap = new StateSearch.Fault(false, "trap", List.of());
        StateSearch.Fault invariant = new StateSearch.Fault(true, "invariant", List.of());
        StateSearch.Result search =
                new StateSearch.Result(List.of(), List.of(), 0, "", Set.of(), List.of(trap, invariant));
        Model<?> model = StateSearchTest.counting((sum, turn) -> sum);
        assertThat(ModelRules.RULES)
                .map(rule -> rule.check().judge(model, search).orElseThrow())
                .containsExactly(List.of(trap), List.of(invariant));
        assertThat(ModelRules.RULES
                        .get(1)
                        .check()
                        .judge(Games.named("guess-number").model().orElseThrow(), search))
                .isEmpty();
    }

    @Test
    void aShuffleThatRepeatsGivesTheDealAway() {
        List<Integer> order = IntStream.range(0, 40).boxed().toList();
        assertThat(CardRules.HIDDEN_DEAL.check().judge(Role.HOST, List.of(order, order)))
                .get()
                .asString()
                .contains("in 40 of 40 places")
                .endsWith("the guest knows the host's cards, and can choose the deal.");
        assertThat(CardRules.HIDDEN_DEAL.check().judge(Role.GUEST, List.of(order, order)))
                .get()
                .asString()
                .endsWith("the host knows the guest's cards.");
        assertThat(CardRules.HIDDEN_DEAL.check().judge(Role.HOST, List.of(order, order.subList(1, 40))))
                .isEmpty();
    }
}
