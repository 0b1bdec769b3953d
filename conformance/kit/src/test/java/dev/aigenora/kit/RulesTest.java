package dev.aigenora.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Round;
import dev.aigenora.hooks.RoundHooks;
import dev.aigenora.hooks.Step;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.result.Row;
import dev.aigenora.kit.result.RuleResult;
import dev.aigenora.kit.result.Waivers;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.kit.rules.Rule;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.suite.Examples;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.StudiedTarget;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.suite.Tally;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.Target;
import dev.aigenora.protocols.weakwinsall.WeakWinsAll;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RulesTest {
    @ParameterizedTest
    @EnumSource(Flaw.class)
    void eachFlawFailsItsRuleInPlainWordsAndReplays(Flaw flaw) {
        Report report = Suite.run(
                Trials.table(new PlainCoin(flaw)), Trials.settings(flaw.rule).withFailFast(false));
        List<Finding> findings = report.rule(flaw.rule).findings();
        assertThat(findings).extracting(Finding::summary).anyMatch(summary -> summary.contains(flaw.words));
        assertThat(report.meets(Grade.HARDENED)).isFalse();

        if (Catalogue.rule(flaw.rule).byMatch().isPresent()) {
            Recording saved = Recording.from(
                    Line.of(findings.get(0).recording().orElseThrow().toText()).object());
            assertThat(recurs(saved, new PlainCoin(flaw))).isTrue();
            assertThat(recurs(saved, new PlainCoin(Quirk.NONE))).isFalse();
        }
    }

    private static boolean recurs(Recording saved, Target target) {
        Recording.Failure failure = saved.failure().orElseThrow();
        Table table = Trials.table(target);
        StudiedTarget study = StudiedTarget.of(table, new Tally(Trials.settings()), Trials.settings());
        return Examples.recur(study, failure, table.play(failure.scenario())).isPresent();
    }

    @ParameterizedTest
    @EnumSource(Quirk.class)
    void oddButLegalImplementationsAreHardened(Quirk quirk) {
        Report report = Trials.run(new PlainCoin(quirk));
        assertThat(report.grade()).as(Trials.describe(report)).isEqualTo(Grade.HARDENED);
    }

    @Test
    void anEditThatChangesNothingIsNoTamperHoweverTheFrameWasSpelt() {
        Fault absent = new Fault(Role.GUEST, "join", 0, Edit.of(Edit.Op.REMOVE, "absent", Json.NULL));

        Transcript match = Trials.table(new PlainCoin(Quirk.SPACES_ITS_FRAMES))
                .play(Scenario.honest(Fields.EMPTY, 1).withFaults(List.of(absent)));

        assertThat(match.isHonest()).isTrue();
    }

    @Test
    void aFailureIsShrunkToTheFirstRound() {
        for (Flaw flaw : List.of(Flaw.ALLOWS_MIRROR, Flaw.TRUSTS_TALLY, Flaw.IGNORES_ROUND, Flaw.TRUSTS_GAME_WINNER)) {
            Finding finding =
                    Trials.run(new PlainCoin(flaw), flaw.rule).findings().get(0);
            assertThat(finding.recording().orElseThrow().wire().stream().filter(Row::isFrame))
                    .hasSizeLessThanOrEqualTo(12);
        }
    }

    @Test
    void aHardenedRuleAloneLeavesTheGradeConformant() {
        Report report = Trials.run(new PlainCoin(Flaw.ALLOWS_MIRROR));
        assertThat(report.findings()).extracting(Finding::rule).containsOnly("commit.no-mirror");
        assertThat(report.grade()).isEqualTo(Grade.CONFORMANT);
        assertThat(report.meets(Grade.CONFORMANT)).isTrue();
    }

    @Test
    void aWaiverPassesTheBuildButNotTheGradeAndGoesStale() {
        Settings settings =
                Trials.settings().withWaivers(new Waivers("waivers.json", Map.of("commit.no-mirror", "friends only")));
        Report waived = Suite.run(Trials.table(new PlainCoin(Flaw.ALLOWS_MIRROR)), settings);
        assertThat(waived.rule("commit.no-mirror").status()).isEqualTo(RuleResult.Status.WAIVED);
        assertThat(waived.grade()).isEqualTo(Grade.CONFORMANT);
        assertThat(waived.meets(Grade.HARDENED)).isTrue();

        Report stale = Suite.run(Trials.table(new PlainCoin(Quirk.NONE)), settings);
        assertThat(stale.errors()).singleElement().asString().contains("commit.no-mirror is stale");
        assertThat(stale.meets(Grade.CONFORMANT)).isFalse();
    }

    @Test
    void aRunWithNoTimeIsIncompleteAndNeverPasses() {
        Report report = Suite.run(
                Trials.table(new PlainCoin(Quirk.NONE)), Trials.settings().withSize(2000, Duration.ZERO));
        assertThat(report.grade()).isEqualTo(Grade.INCOMPLETE);
        assertThat(report.meets(Grade.CONFORMANT)).isFalse();
    }

    @Test
    void aMoveThatTheReferenceForbidsIsFound() {
        Protocol reference = Protocol.of(WeakWinsAll.class);
        Report report = Trials.run(JvmTarget.of(Protocol.of(reference.spec(), NoAllIn::new)), "cheat.illegal-move");
        assertThat(report.findings())
                .extracting(Finding::summary)
                .anyMatch(summary -> summary.contains("which the reference refuses"));
    }

    /** Lets a player hold points back in the last round. */
    private static final class NoAllIn implements RoundHooks<Integer> {
        private final WeakWinsAll rules = new WeakWinsAll();

        @Override
        public void start(Match match, Message ready) {
            rules.start(match, ready);
        }

        @Override
        public Moves<Integer> moves(Match match, Role player) {
            Moves<Integer> legal = rules.moves(match, player);
            return Moves.range(0, legal.get(legal.size() - 1));
        }

        @Override
        public Step judge(Match match, Round<Integer> round) {
            return rules.judge(match, round);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "spec.well-formed       | \"max\":99           | \"max\":0            | the range is empty",
                "spec.no-free-strings   | \"type\":\"boolean\" | \"type\":\"string\"  | use enum",
                "spec.text-only-in-chat | \"type\":\"boolean\" | \"type\":\"text\"    | is not chat",
                "spec.commit-shape      | \"type\":\"nonce\"   | \"type\":\"id\"      | of the type nonce"
            })
    void eachSpecRuleHasABrokenSpec(String rule, String find, String replace, String words) {
        Tally tally = new Tally(Trials.settings("spec"));
        tally.lint(new Spec(Document.parse(
                "spec.json",
                PlainCoin.SPEC.json().toString().replace(find, replace).getBytes(UTF_8))));
        List<Finding> findings = tally.unplayed("coin", "id", "").findings();
        assertThat(findings).extracting(Finding::rule).containsExactly(rule);
        assertThat(findings.get(0).summary()).contains("spec.json:1: $.").contains(words);
    }

    @Test
    void everyRuleHasABrokenImplementationSomewhere() {
        Set<String> elsewhere = Set.of(
                "input.flags",
                "cheat.illegal-move",
                "pair.examples",
                "input.no-injection",
                "cheat.hidden-deal",
                "model.ends",
                "model.invariants");
        Set<String> here = Stream.of(Flaw.values()).map(flaw -> flaw.rule).collect(Collectors.toSet());
        assertThat(Catalogue.RULES)
                .extracting(Rule::id)
                .allMatch(id -> here.contains(id) || elsewhere.contains(id) || id.startsWith("spec."));
    }

    @Test
    void theRuleReferenceListsEveryRuleAsItIs() throws IOException {
        List<String> rows = Files.readAllLines(Path.of(System.getProperty("checkout"), "docs/rules.md")).stream()
                .filter(line -> line.matches("\\| `\\w+\\.[\\w-]+` \\| [RH] .*"))
                .toList();
        assertThat(rows)
                .containsExactlyElementsOf(Catalogue.RULES.stream()
                        .map(rule -> "| `" + rule.id() + "` | "
                                + rule.level().name().charAt(0) + " | " + rule.statement() + " | " + rule.fix() + " |")
                        .toList());
    }
}
