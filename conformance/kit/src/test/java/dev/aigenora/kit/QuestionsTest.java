package dev.aigenora.kit;

import static dev.aigenora.wire.Refusal.require;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Step;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.Output;
import dev.aigenora.kit.report.Certificate;
import dev.aigenora.kit.report.Console;
import dev.aigenora.kit.report.Layout;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Question;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.result.RuleResult;
import dev.aigenora.kit.result.Waivers;
import dev.aigenora.kit.suite.Examples;
import dev.aigenora.kit.suite.StudiedTarget;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.suite.Tally;
import dev.aigenora.kit.target.Target;
import dev.aigenora.wire.Message;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A seller lists prices from 5 to 9 for a pair, and the buyer takes those within its own bounds. */
class QuestionsTest {
    private static final String BELOW = "guest:quote.price:below";

    @TempDir
    Path folder;

    private static Target shop(int least, int most) {
        return Sketch.target(
                Sketch.spec("guest ask", "host quote price:integer total:integer"), () -> (match, theirs) -> {
                    if (theirs.is("ready")) {
                        return Step.send(Message.of("ask"));
                    } else if (theirs.is("ask")) {
                        int price = match.choose("price", Moves.range(5, 9));
                        return Step.finish(
                                Message.of("quote").with("price", price).with("total", 2 * price));
                    }
                    require(theirs.integer("price") >= least && theirs.integer("price") <= most, "not at that price");
                    theirs.expect("total", 2 * theirs.integer("price"));
                    return Step.finish();
                });
    }

    private Report run(Target target, String answers) {
        Disk.write(folder.resolve("answers.json"), "{\"format\": 1, \"answers\": [" + answers + "]}");
        return Suite.run(Trials.table(target), Trials.settings().withExamples(folder, "protocol"));
    }

    private static String answer(String id, String answer) {
        return "{\"id\": \"" + id + "\", \"answer\": \"" + answer + "\", \"reason\": \"a discount\"}";
    }

    @Test
    void aSideThatTakesJustWhatIsListedIsHardened() {
        assertThat(run(shop(5, 9), "").grade()).isEqualTo(Grade.HARDENED);
    }

    @Test
    void aLieThatKeepsItsTotalRightRaisesOneQuestion() {
        Report report = run(shop(1, 9), "");
        assertThat(report.questions()).singleElement().satisfies(question -> {
            assertThat(question.id()).isEqualTo(BELOW);
            assertThat(question.finding().summary())
                    .isEqualTo(
                            "The guest took quote with price=4, which your host never sends here; it chooses among 5 to 9.");
        });
        assertThat(report.rule("cheat.illegal-move").status()).isEqualTo(RuleResult.Status.UNDECIDED);
        assertThat(report.grade()).isEqualTo(Grade.CONFORMANT);
        assertThat(report.meets(Grade.HARDENED)).isFalse();
        assertThat(report.meets(Grade.CONFORMANT)).isTrue();
    }

    @Test
    void theLineThatItPrintsAnswersItOnceItHasAReason() {
        String line = run(shop(1, 9), "").questions().get(0).answerLine();
        assertThatThrownBy(() -> run(shop(1, 9), line)).hasMessageContaining("gives no reason");
        Report report = run(shop(1, 9), line.replace("\"\"", "\"a discount\""));
        assertThat(report.grade()).isEqualTo(Grade.HARDENED);
        assertThat(Certificate.text(
                        report, Map.of(), new Certificate.Setting(Optional.empty(), false, Optional.empty())))
                .contains(BELOW, "a discount");
    }

    @Test
    void anAnswerIsAsNarrowAsItsQuestion() {
        assertThat(run(shop(1, 20), "").questions()).extracting(Question::id).containsExactly("guest:quote.price");
        assertThat(run(shop(1, 20), answer(BELOW, "legal")).questions())
                .extracting(Question::id)
                .containsExactly("guest:quote.price:above");
    }

    @Test
    void illegalTurnsTheQuestionIntoAFailure() {
        Report report = run(shop(1, 9), answer(BELOW, "illegal"));
        assertThat(report.questions()).isEmpty();
        assertThat(report.rule("cheat.illegal-move").status()).isEqualTo(RuleResult.Status.FAILED);
    }

    @Test
    void aStaleOrMisspeltAnswerIsAnErrorThatTheGradeShows() {
        Report stale = run(shop(5, 9), answer(BELOW, "legal"));
        assertThat(stale.errors()).singleElement().asString().contains("is stale or misspelt");
        assertThat(stale.grade()).isEqualTo(Grade.INCOMPLETE);
        assertThat(run(shop(1, 9), answer("guest:quote.prize:below", "legal")).errors())
                .singleElement()
                .asString()
                .contains("Did you mean " + BELOW);
        assertThatThrownBy(() -> run(shop(1, 9), answer(BELOW, "leagal"))).hasMessageContaining("not legal or illegal");
        assertThatThrownBy(() -> run(shop(1, 9), answer(BELOW, "legal").replace("reason", "Reason")))
                .hasMessageContaining("Did you mean reason?");
    }

    @Test
    void aWaiverCoversItsRulesQuestions() {
        Waivers waivers = new Waivers("waivers.json", Map.of("cheat.illegal-move", "among friends"));
        Report report = Suite.run(Trials.table(shop(1, 9)), Trials.settings().withWaivers(waivers));
        assertThat(report.meets(Grade.HARDENED)).isTrue();
        assertThat(report.grade()).isEqualTo(Grade.CONFORMANT);
    }

    @Test
    void everyReportHasTheQuestionAndItsTranscriptReplays() {
        Report report = run(shop(1, 9), "");
        Layout layout = new Layout(folder.resolve("out"), "", "mvn aigenora:replay", folder, "");
        layout.write(report, Grade.HARDENED, new Output(layout.folder(), "grade", folder));
        for (String file : List.of("report.json", "report.html", "TEST-aigenora.xml")) {
            assertThat(folder.resolve("out").resolve(file)).content().contains(BELOW, "aigenora:replay", "5 to 9");
        }
        assertThat(String.join("\n", Console.lines(report, layout)))
                .contains("cheat.illegal-move UNDECIDED (guest): " + BELOW, "is made to pick 4 for price", "Replay:");
        Recording.Failure saved =
                Recording.read(layout.file(report.questions().get(0))).failure().orElseThrow();
        for (int least : List.of(1, 5)) {
            Table table = Trials.table(shop(least, 9));
            StudiedTarget study = StudiedTarget.of(table, new Tally(Trials.settings()), Trials.settings());
            assertThat(Examples.recur(study, saved, table.play(saved.scenario()))
                            .isPresent())
                    .isEqualTo(least == 1);
        }
    }

    @Test
    void aSlowTargetGetsTheSameCasesAndVerdict() {
        AtomicInteger calls = new AtomicInteger();
        Target slow = new Wrapped(shop(1, 20), () -> (input, reply) -> {
            Wrapped.pause(calls.incrementAndGet() == 3 ? 1000 : calls.get() % 100 == 0 ? 1 : 0);
            return reply;
        });
        Report fast = Trials.run(new Wrapped(shop(1, 20), () -> (input, reply) -> reply));
        assertThat(Trials.run(slow))
                .usingRecursiveComparison()
                .ignoringFields("seconds")
                .isEqualTo(fast);
    }

    @Test
    void aRunThatTheLimitCutsShortPassesNothing() {
        Target slow = new Wrapped(shop(5, 9), () -> (input, reply) -> {
            Wrapped.pause(1);
            return reply;
        });
        Report report = Suite.run(Trials.table(slow), Trials.settings().withSize(2000, Duration.ofMillis(300)));
        assertThat(report.grade()).isEqualTo(Grade.INCOMPLETE);
        assertThat(report.isWhole()).isFalse();
        assertThat(report.questions()).isEmpty();
        assertThat(report.gaps()).anyMatch(gap -> gap.contains("cut the run short"));
    }
}
