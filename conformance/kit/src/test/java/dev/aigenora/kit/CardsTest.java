package dev.aigenora.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.cards.Conduct;
import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Protocol;
import dev.aigenora.engine.Seat;
import dev.aigenora.engine.State;
import dev.aigenora.kit.evidence.Inquiry;
import dev.aigenora.kit.match.CardCheat;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.rules.CardRules;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.kit.rules.Rule;
import dev.aigenora.kit.rules.Verdict;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.Target;
import dev.aigenora.protocols.briscola.Briscola;
import dev.aigenora.protocols.crazyeights.CrazyEights;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CardsTest {
    private static final Protocol EIGHTS = Protocol.of(CrazyEights.class);

    /** The reference with some checks left out. */
    private static Conduct without(Conduct.Check... missing) {
        return new Conduct() {
            @Override
            public void require(Check check, boolean holds, String detail) {
                Conduct.super.require(check, holds || List.of(missing).contains(check), detail);
            }
        };
    }

    private static Table table(Conduct conduct) {
        return new Table(
                JvmTarget.of(Protocol.of(EIGHTS.spec(), () -> conduct.playing(new CrazyEights()))),
                Optional.of(JvmTarget.of(EIGHTS)));
    }

    /** In how many deals the victim completes although the cheat has happened. */
    private static long gotAway(Table table, CardCheat cheat, Role by) {
        Rule<Rule.Check> rule = cheat.isMove() ? Catalogue.ILLEGAL_MOVE : Catalogue.MISMATCH_ABORTS;
        Inquiry inquiry = new Inquiry(table, List.of(), Set.of());
        return LongStream.range(0, 8)
                .mapToObj(seed -> table.play(Scenario.honest(Fields.EMPTY, seed).withFaults(List.of(cheat.by(by)))))
                .filter(match -> CardRules.judge(rule, match, inquiry) instanceof Verdict.Broken)
                .count();
    }

    @ParameterizedTest
    @CsvSource({
        "CARD_NOT_HELD, HELD RULES", "PLAYED_TWICE, HELD DECK RULES", "FORBIDDEN_DRAW, RULES", "FORBIDDEN_PASS, RULES",
                "BAD_CARD_KEY, CARD",
        "DUPLICATED_BOX, DECK", "SWAPPED_BOX, DECK", "OTHER_TRANSFER, WITNESS", "BAD_KEY, KEY",
                "FALSE_OPENING, OPENING",
        "MISSING_OPENING, OPENING", "FORGED_RECEIPT, RECEIPT"
    })
    void eachCheatBeatsOnlyASideThatLacksItsChecks(CardCheat cheat, String missing) {
        Table careless = table(without(
                Stream.of(missing.split(" ")).map(Conduct.Check::valueOf).toArray(Conduct.Check[]::new)));
        for (Role by : Role.values()) {
            assertThat(gotAway(careless, cheat, by)).as("by the " + by).isPositive();
            assertThat(gotAway(table(without()), cheat, by)).as("by the " + by).isZero();
        }
    }

    @Test
    void theSuiteFindsALazyShuffleAndAMissingCheck() {
        Conduct lazy = new Conduct() {
            @Override
            public List<Integer> arrange(List<Integer> shuffled) {
                return Stream.concat(
                                IntStream.range(0, 6).boxed(), shuffled.stream().filter(index -> index >= 6))
                        .toList();
            }

            @Override
            public void require(Check check, boolean holds, String detail) {
                Conduct.super.require(check, holds || check == Check.WITNESS, detail);
            }
        };
        Report report = Suite.run(table(lazy), Trials.settings("cheat.hidden-deal", "commit.mismatch-aborts"));
        assertThat(report.rule("cheat.hidden-deal").findings())
                .extracting(finding -> finding.role().orElseThrow())
                .containsExactlyInAnyOrder(Role.values());
        assertThat(report.rule("commit.mismatch-aborts").findings())
                .anyMatch(finding -> finding.summary().contains("another card than was due"));
    }

    private static String hostKey(Seat host) {
        Endpoint side = host.open();
        side.start();
        return side.receive(Line.of(Message.of("join"))).send().get(1).parse().text("rsa_pub");
    }

    @Test
    void realPlayHasNewKeysAndAdmitsNoConduct() {
        assertThat(List.of(
                        hostKey(EIGHTS.seat(Role.HOST)),
                        hostKey(EIGHTS.seat(Role.HOST)),
                        hostKey(EIGHTS.seat(Role.HOST).seed(1))))
                .doesNotHaveDuplicates();
        assertThat(new Table(JvmTarget.of(EIGHTS), Optional.empty())
                        .play(Scenario.honest(Fields.EMPTY, 0).withSeeds(JvmTarget.UNSEEDED, JvmTarget.UNSEEDED))
                        .agreed())
                .isTrue();
        assertThat(table(without())
                        .play(Scenario.honest(Fields.EMPTY, 0).withSeeds(JvmTarget.UNSEEDED, 1))
                        .state(Role.HOST))
                .isEqualTo(State.CRASHED);
    }

    /** A guest that cannot tell at once stands for one that is shown a box with two keys. */
    @Test
    void theAuditHoldsEachPlayedCardAgainstItsBox() {
        Conduct misnames = new Conduct() {
            @Override
            public Message send(Message honest) {
                return honest.is("mp_play") ? honest.with("suit", honest.integer("suit") ^ 1) : honest;
            }
        };
        Conduct trusts = without(Conduct.Check.CARD, Conduct.Check.DECK, Conduct.Check.RULES);
        Spec spec = Protocol.of(Briscola.class).spec();
        Target host = JvmTarget.of(Protocol.of(spec, () -> misnames.playing(new Briscola())));
        Target guest = JvmTarget.of(Protocol.of(spec, () -> trusts.playing(new Briscola())));
        Transcript match = new Table(host, Optional.empty()).play(host, guest, Scenario.honest(Fields.EMPTY, 1));
        assertThat(match.last(Role.GUEST).detail()).contains("from a box that holds another");
    }
}
