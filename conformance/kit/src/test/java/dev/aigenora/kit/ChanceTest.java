package dev.aigenora.kit;

import static dev.aigenora.wire.Refusal.require;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Model;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Round;
import dev.aigenora.hooks.RoundHooks;
import dev.aigenora.hooks.Step;
import dev.aigenora.hooks.Turn;
import dev.aigenora.kit.export.BundleWriter;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.Target;
import dev.aigenora.protocols.rps.Messages.Choice;
import dev.aigenora.protocols.rps.RockPaperScissors;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Typed;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** One die by pledge, share and redeem, and a service that refuses an id that it has seen. */
class ChanceTest {
    private static final Spec SPEC = new Spec(Document.parse("spec", """
            {"name": "Die", "messages": [
              {"direction": "guest_to_host", "fields": {"action": {"type": "enum", "values": ["join"], "required": true}}},
              {"direction": "host_to_guest", "fields": {"action": {"type": "enum", "values": ["ready"], "required": true}}},
              {"direction": "guest_to_host", "fields": {"action": {"type": "enum", "values": ["pledge"], "required": true},
                "hash": {"type": "hash", "required": true}, "id": {"type": "id", "required": true}}},
              {"direction": "host_to_guest", "fields": {"action": {"type": "enum", "values": ["share"], "required": true},
                "nonce": {"type": "nonce", "required": true}}},
              {"direction": "guest_to_host", "fields": {"action": {"type": "enum", "values": ["roll"], "required": true},
                "nonce": {"type": "nonce", "required": true}, "pips": {"type": "integer", "min": 1, "max": 6, "required": true}}},
              {"direction": "host_to_guest", "fields": {"action": {"type": "enum", "values": ["next"], "required": true}}}]}
            """.getBytes(UTF_8)));

    private record Rolls(int turns, List<String> ids) {}

    private static final class Dice extends Model<Rolls> {
        @Override
        public Rolls initial(Message ready) {
            return new Rolls(0, List.of());
        }

        @Override
        public Rolls turn(Rolls rolls, Turn turn) {
            List<String> ids = new ArrayList<>(rolls.ids());
            switch (rolls.turns() % 4) {
                case 0 -> {
                    String id = turn.id("id");
                    require(!ids.contains(id), "the id was used before");
                    ids.add(id);
                    turn.send(Message.of("pledge").with("hash", turn.pledge()).with("id", id));
                }
                case 1 -> turn.send(Message.of("share").with("nonce", turn.share()));
                case 2 ->
                    turn.send(
                            Message.of("roll").with("nonce", turn.redeem()).with("pips", turn.draw(Moves.range(1, 6))));
                default -> turn.send(Message.of("next"), ids.size() == 2);
            }
            return new Rolls(rolls.turns() + 1, List.copyOf(ids));
        }
    }

    private static final Target DICE = JvmTarget.of(Protocol.of(SPEC, Dice::new));

    @Test
    void itIsHardened() {
        Report report = Trials.run(DICE);
        assertThat(report.grade()).as(Trials.describe(report)).isEqualTo(Grade.HARDENED);
    }

    @Test
    void theDieIsAsTheManualSaysAndEven() {
        Table table = new Table(DICE, Optional.empty());
        int[] counts = new int[7];
        for (long seed = 0; seed < 600; seed++) {
            List<Frame> wire = table.play(Scenario.honest(Fields.EMPTY, seed)).wire();
            Message roll = wire.get(4).message();
            String digest = Commitment.sha256(
                    roll.text("nonce") + ":" + wire.get(3).message().text("nonce") + ":0");
            assertThat(roll.integer("pips"))
                    .isEqualTo(1
                            + new BigInteger(digest, 16)
                                    .mod(BigInteger.valueOf(6))
                                    .intValue());
            counts[roll.integer("pips")]++;
        }
        assertThat(Arrays.stream(counts).skip(1)).allMatch(count -> count > 60 && count < 140);
    }

    @Test
    void aListIsSealedAsCompactJson() {
        assertThat(Commitment.of(List.of(1, "a"), "00").hash()).isEqualTo(Commitment.sha256("[1,\"a\"]:00"));
        assertThat(Commitment.of(Fields.EMPTY.with("b", true).with("a", 1), "00")
                        .hash())
                .isEqualTo(Commitment.sha256("{\"a\":1,\"b\":true}:00"));
    }

    @Test
    void aSettlementIsCheckedLikeAResult() {
        Spec coin = Protocol.of(RockPaperScissors.class).spec();
        Fields settle = Line.of("""
                {"direction": "host_to_guest", "fields": {"action": {"type": "enum", "values": ["settle"], "required": true}, \
                "amount": {"type": "integer", "min": 0, "max": 99, "required": true}}}""").object();
        Spec spec = new Spec(Document.parse(
                "spec",
                Json.bytes(coin.json()
                        .with("family", "paid")
                        .with(
                                "messages",
                                Stream.concat(coin.json().list("messages", Fields.class).stream(), Stream.of(settle))
                                        .toList()))));
        Protocol paid = Protocol.of(spec, Paid::new);
        Report report = Trials.run(JvmTarget.of(paid));
        assertThat(report.grade()).as(Trials.describe(report)).isEqualTo(Grade.HARDENED);
        assertThat(report.coverage().checked()).containsEntry("guest: settle.amount", true);
        assertThatThrownBy(() -> BundleWriter.requirePlayable(spec, Optional.of(paid)))
                .hasMessageContaining("closing step");
    }

    private static final class Paid implements RoundHooks<Choice> {
        private final RockPaperScissors rules = new RockPaperScissors();
        private int rounds;

        @Override
        public Message ready(Match match, Message join) {
            return rules.ready(match, join);
        }

        @Override
        public void start(Match match, Message ready) {
            rules.start(match, ready);
        }

        @Override
        public Moves<Choice> moves(Match match, Role player) {
            return rules.moves(match, player);
        }

        @Override
        public Step judge(Match match, Round<Choice> round) {
            rounds++;
            return rules.judge(match, round);
        }

        @Override
        public Optional<Typed> closing(Match match) {
            return Optional.of(Message.of("settle").with("amount", rounds % 100));
        }
    }
}
