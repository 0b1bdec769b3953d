package dev.aigenora.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.suite.Suite;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ChatRulesTest {
    private static Report withoutReference(PlainChat.Habit habit) {
        return Suite.run(new Table(new PlainChat(habit), Optional.empty()), Trials.settings());
    }

    @ParameterizedTest
    @CsvSource({
        "QUITS_AT_THE_FIRST_LINE, pair.completes, left the chat without sending end",
        "LEAVES_WITHOUT_END, pair.completes, left the chat without sending end",
        "OUTLIVES_ITS_PEER, termination.final, stayed in the chat after its peer had gone",
        "SHOWS_NOTHING, pair.reference, did not show its user the text"
    })
    void eachFlawFailsItsRule(PlainChat.Habit habit, String rule, String words) {
        assertThat(Trials.run(new PlainChat(habit), rule).findings())
                .extracting(Finding::summary)
                .anyMatch(summary -> summary.contains(words));
    }

    @ParameterizedTest
    @EnumSource(
            names = {
                "HOST_SHOWS_NOTHING",
                "EACH_SENDS_ONE_LINE",
                "QUITS_AT_ITS_USERS_LONG_LINE",
                "SAYS_END_AT_THE_FIRST_LINE",
                "BOTH_STOP_AFTER_THREE_LINES"
            })
    void aChatMayHaveRulesOfItsOwn(PlainChat.Habit habit) {
        Report report = withoutReference(habit);

        assertThat(report.findings()).as(Trials.describe(report)).isEmpty();
    }

    @Test
    void aSideMustSendItsUsersFirstLineEvenWithoutAReference() {
        assertThat(withoutReference(PlainChat.Habit.SENDS_ONLY_ASCII).findings())
                .extracting(Finding::summary)
                .anyMatch(summary -> summary.contains("did not send the text"));
    }

    @Test
    void aChatThatShowsNothingGetsAdviceWhereNoReferenceSaysThatItMust() {
        Report report = withoutReference(PlainChat.Habit.SHOWS_NOTHING);

        assertThat(report.findings()).as(Trials.describe(report)).isEmpty();
        assertThat(report.advice()).anyMatch(line -> line.contains("never reports a text as shown"));
    }
}
