package dev.aigenora.kit.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.aigenora.kit.Scene;
import dev.aigenora.kit.evidence.Evidence;
import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Role;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogueTest {
    private static final String ALWAYS =
            "spec.well-formed spec.no-free-strings spec.text-only-in-chat schema.sends-valid schema.rejects-invalid schema.accepts-valid "
                    + "termination.honest termination.responds termination.final input.no-crash input.order pair.completes ";

    @ParameterizedTest
    @CsvSource({
        "fixed, termination.disconnect termination.bounded",
        "request-response alone, termination.disconnect",
        "human-chat, schema.symmetric pair.reference",
        "terms, termination.disconnect termination.bounded input.terms",
        "resign, termination.disconnect termination.bounded cheat.outcome",
        "tiny-cards, termination.disconnect cheat.hidden-deal",
        "sealed-guess, termination.disconnect termination.bounded commit.opens commit.mismatch-aborts commit.fresh-nonce",
        "odd-duel, termination.disconnect termination.bounded schema.symmetric commit.mismatch-aborts commit.fresh-nonce commit.reveal-order",
        "hasty-duel, termination.disconnect termination.bounded schema.symmetric commit.opens commit.mismatch-aborts commit.fresh-nonce commit.reveal-order",
        "rps alone, spec.commit-shape schema.symmetric commit.opens commit.mismatch-aborts commit.fresh-nonce commit.reveal-order commit.no-mirror termination.disconnect termination.no-early-end termination.bounded input.counters input.terms cheat.outcome cheat.result cheat.illegal-move"
    })
    void aGameIsIncompleteWithoutCasesOfTheRulesThatApplyToIt(String game, String rules) {
        Evidence evidence = Scene.of(game).inquiry();
        assertThat(Catalogue.RULES)
                .filteredOn(rule -> rule.needsCases().test(evidence))
                .extracting(Rule::id)
                .containsExactlyInAnyOrder((ALWAYS + rules).split(" "));
    }

    @Test
    void rulesAreChosenByIdFamilyOrPrefix() {
        assertThat(Catalogue.select(List.of()))
                .extracting(Rule::id)
                .isEqualTo(Catalogue.ids())
                .doesNotHaveDuplicates();
        assertThat(Catalogue.select(List.of("model", "input.no-*", "commit.opens")))
                .extracting(Rule::id)
                .containsExactly(
                        "commit.opens", "input.no-crash", "input.no-injection", "model.ends", "model.invariants");
        assertThatThrownBy(() -> Catalogue.select(List.of("commit.open")))
                .hasMessage("There is no rule \"commit.open\". Did you mean commit.opens?");
        assertThatThrownBy(() -> Catalogue.rule("commit")).isInstanceOf(BadInput.class);
    }

    @Test
    void anAnswerOfIllegalTurnsAQuestionIntoAFailureOfItsWholeField() {
        assertThat(new Verdict.Undecided(Cause.of(Role.HOST, "bid", "n", ":above"), 4, "took it.").illegal())
                .isEqualTo(new Verdict.Broken(Role.HOST, 4, "host:bid.n", "took it.", "abort"));
    }

    @Test
    void someRulesNeedNoAttack() {
        assertThat(Catalogue.select(List.of("pair", "commit", "model", "termination.honest")))
                .filteredOn(Rule::judgesAttacks)
                .extracting(Rule::id)
                .containsExactly("commit.mismatch-aborts", "commit.reveal-order", "commit.no-mirror");
    }
}
