package dev.aigenora.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.Shared;
import dev.aigenora.engine.Protocol;
import dev.aigenora.kit.evidence.Retrace;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.result.Coverage;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.result.RuleResult;
import dev.aigenora.kit.search.JqwikExplorer;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.References;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReferencesTest {
    private static Report verify(String name, Settings settings) {
        Target target = JvmTarget.load(References.locate(References.named(name).orElseThrow()), Optional::empty);
        return Suite.run(Trials.table(target), settings.withSearch(new JqwikExplorer(), line -> {}));
    }

    @ParameterizedTest
    // The other references are templates, which ArchetypeIT builds and verifies.
    @ValueSource(strings = {"coinflip", "connect4", "gomoku", "reversi", "hero-duel", "briscola-v1"})
    void eachIsHardened(String name) {
        Report report = verify(name, Trials.settings());
        assertThat(report.grade()).as(Trials.describe(report)).isEqualTo(Grade.HARDENED);
        assertThat(report.rule("pair.reference").cases()).isPositive();
        assertThat(report.rule("pair.isolated").cases()).isPositive();
    }

    @Test
    void smallGamesAreExhaustiveInTheDefaultRun() {
        Settings settings = Trials.settings().withSize(1, Duration.ofMinutes(10));
        assertThat(verify("coin-flip", settings).coverage().exhaustive()).contains("all plays, best_of up to 3");
        assertThat(verify("rps", settings).coverage().exhaustive())
                .contains("all plays, best_of up to 3, termination=fixed_rounds");
    }

    @Test
    void oneSeedGivesOneRun() {
        List<Long> first = verify("guess-number", Trials.settings()).rules().stream()
                .map(RuleResult::cases)
                .toList();
        assertThat(verify("guess-number", Trials.settings()).rules())
                .extracting(RuleResult::cases)
                .isEqualTo(first);
    }

    @Test
    void coverageNamesWhatWasNeverReachedAndWhatIsChecked() {
        Coverage coverage = verify("guess-number", Trials.settings()).coverage();
        assertThat(coverage.unreached()).contains("hint.result=correct").doesNotContain("hint.result=higher");
        assertThat(coverage.checked())
                .containsEntry("host: guess.attempt", true)
                .containsEntry("guest: game_over.total_attempts", true)
                .containsEntry("host: join.max_attempts", false);
    }

    @Test
    void aSpecOfAnotherFamilyHasNoReference() {
        Spec other = new Spec(Document.parse(
                "spec", Json.bytes(PlainCoin.SPEC.json().with("family", "mine").with("rules", "mine"))));
        assertThat(References.matching(other, type -> true)).isEmpty();
    }

    @Test
    void theClientsTranscriptsReplayInBothRolesUnderThePublishedSpecs() {
        List<Fields> vectors = Shared.lines("vectors/transcripts.jsonl");
        assertThat(vectors).hasSizeGreaterThan(60);
        for (Fields vector : vectors) {
            Spec spec = Spec.read(Shared.path("published/" + vector.text("spec") + "/spec.json"));
            Protocol reference = References.matching(spec, type -> true).orElseThrow();
            Table table = new Table(JvmTarget.of(reference), Optional.empty());
            Recording recording = Recording.from(vector);
            List<Frame> wire = recording.frames(spec);
            for (Role role : Role.values()) {
                // At an even best_of our host asks for half of the rounds, and the client's for a majority.
                boolean differs = role == Role.HOST
                        && spec.family().equals("coin-flip")
                        && recording.options().integer("best_of") % 2 == 0;
                Retrace.Run result =
                        Retrace.of(table, table.target(), role, wire).run(Retrace.Attempt.under(recording.options()));
                assertThat(result.at()).as("%s as %s", vector, role).isEqualTo(differs ? 1 : wire.size());
                assertThat(result.last().outcome())
                        .isEqualTo(differs ? Outcome.NONE : recording.outcome().orElseThrow());
            }
        }
    }
}
