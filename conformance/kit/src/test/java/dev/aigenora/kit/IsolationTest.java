package dev.aigenora.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.hooks.Step;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.target.Target;
import dev.aigenora.wire.Message;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** State that one match leaves to the next. */
class IsolationTest {
    private static final String RULE = "pair.isolated";

    @Test
    void whatOnlyAnAttackLeavesBehindIsSeenWhenThisRuleRunsAlone() {
        AtomicInteger offences = new AtomicInteger();
        Target target = Sketch.turns(
                Sketch.spec("guest ask n:1..9", "host tell n:1..9"),
                side -> Message.of("ask").with("n", 1),
                side -> Message.of("tell")
                        .with("n", offences.addAndGet(side.at(0).integer("n") - 1) > 0 ? 2 : 1));

        assertThat(Trials.run(target, RULE).advice()).anyMatch(advice -> advice.contains(RULE));
    }

    @Test
    void aLaterMatchThatNeverEndsIsLeftToTheRulesOfTermination() {
        AtomicInteger sides = new AtomicInteger();
        Target target = Sketch.target(Sketch.spec("guest ask", "host tell"), () -> {
            boolean late = sides.incrementAndGet() > 400;
            return (match, theirs) -> theirs.is("ask")
                    ? late ? Step.send(Message.of("tell")) : Step.finish(Message.of("tell"))
                    : late || theirs.is("ready") ? Step.send(Message.of("ask")) : Step.finish();
        });

        Report report = Trials.run(target, RULE, "termination.honest");

        assertThat(report.findings()).extracting(finding -> finding.rule()).containsExactly("termination.honest");
        assertThat(report.advice()).noneMatch(advice -> advice.contains(RULE));
    }
}
