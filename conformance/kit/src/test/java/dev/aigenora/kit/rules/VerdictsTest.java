package dev.aigenora.kit.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.Scene;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Puts single matches before single rules. Each row of a table is a rule, a {@link Scene} and the verdict. */
class VerdictsTest {
    @ParameterizedTest(name = "{0}: {1} | {2} | {3}")
    @CsvFileSource(
            delimiter = '|',
            quoteCharacter = '`',
            resources = {"schema.txt", "commit.txt", "termination.txt", "input.txt", "pair.txt", "cheat.txt"})
    void eachMatchGetsItsVerdict(String rule, String setting, String faults, String replies, String expected) {
        assertThat(actual(rule, setting, faults, replies)).isEqualTo(expected);
    }

    static String actual(String id, String setting, String faults, String replies) {
        Scene scene = Scene.of(setting, faults, replies);
        Rule<Rule.Check> rule = Catalogue.rule(id).byMatch().orElseThrow();
        return describe(
                CardRules.hasCheat(scene.match())
                        ? CardRules.judge(rule, scene.match(), scene.inquiry())
                        : rule.check().judge(scene.match(), scene.inquiry()));
    }

    static String describe(Verdict verdict) {
        if (verdict instanceof Verdict.Broken broken) {
            return "broken by " + broken.role() + " at " + broken.at() + ": " + broken.what() + " [" + broken.expected()
                    + "]";
        } else if (verdict instanceof Verdict.Undecided open) {
            return "undecided " + open.cause().id() + " at " + open.at() + ": " + open.what();
        }
        Verdict.Held held = (Verdict.Held) verdict;
        return held.host() ? (held.guest() ? "held both" : "held host") : held.guest() ? "held guest" : "no case";
    }
}
