package dev.aigenora.kit;

import static dev.aigenora.wire.Refusal.require;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Step;
import dev.aigenora.hooks.TurnHooks;
import dev.aigenora.kit.result.Question;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import org.junit.jupiter.api.Test;

/** What honest play happens never to do is not therefore wrong. */
class SteadyPlayTest {
    private static final String SPEC = """
            {"name": "Stacks", "messages": [
              {"name": "join", "direction": "guest_to_host", "fields": {"action": {"type": "enum", "values": ["join"]}}},
              {"name": "ready", "direction": "host_to_guest", "fields": {"action": {"type": "enum", "values": ["ready"]}}},
              {"name": "drop", "direction": "guest_to_host", "fields": {
                "action": {"type": "enum", "values": ["drop"]},
                "col": {"type": "integer", "min": 0, "max": 6, "required": true}}},
              {"name": "dropped", "direction": "host_to_guest", "fields": {
                "action": {"type": "enum", "values": ["dropped"]},
                "col": {"type": "integer", "min": 0, "max": 6, "required": true},
                "row": {"type": "integer", "min": 0, "max": 9, "required": true},
                "game_over": {"type": "boolean"},
                "winner": {"type": "enum", "values": ["none", "draw"], "required": true}}}]}
            """;

    /** Any column is legal, but both sides fill them from the left. The host says game_over only when it is true. */
    private static final class Stacks implements TurnHooks {
        private final int[] heights = new int[7];
        private int drops;

        private Message drop(int col) {
            drops++;
            Message dropped = Message.of("dropped").with("col", col).with("row", heights[col]++);
            return dropped.with("game_over", drops == 8).with("winner", drops == 8 ? Outcome.DRAW : Outcome.NONE);
        }

        @Override
        public Message firstAction(Match match) {
            return Message.of("drop").with("col", drop(drops / 2).get("col"));
        }

        @Override
        public Step host(Match match, Message action) {
            drop(action.integer("col"));
            Message dropped = drop(drops / 2);
            return drops == 8 ? Step.finish(dropped) : Step.send(dropped.without("game_over"));
        }

        @Override
        public Step guest(Match match, Message answer) {
            answer.expect(drop(answer.integer("col")));
            require(answer.bool("game_over", false) == (drops == 8), "the game is over after eight drops");
            return drops == 8 ? Step.finish() : Step.send(firstAction(match));
        }
    }

    @Test
    void aColumnThatNobodyPlaysIsAQuestionAndNoFailure() {
        Spec spec = new Spec(Document.parse("spec", SPEC.getBytes(UTF_8)));
        Report report = Trials.run(JvmTarget.of(Protocol.of(spec, Stacks::new)));
        assertThat(report.findings()).as(Trials.describe(report)).isEmpty();
        assertThat(report.questions()).extracting(Question::id).anyMatch(id -> id.startsWith("host:drop.col"));
    }
}
