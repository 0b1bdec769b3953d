package dev.aigenora.kit;

import static dev.aigenora.wire.Refusal.require;
import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Step;
import dev.aigenora.hooks.TurnHooks;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.wire.Message;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Faults that only a value from the match itself reaches. */
class ShelfTest {
    @Test
    void anIdIsSentAgainAndAnArrayGetsOneElementTwice() {
        Protocol shelf = Protocol.of(Trials.spec("Shelf"), Shelf::new);

        assertThat(Trials.run(JvmTarget.of(shelf), "input.no-crash").findings())
                .extracting(Finding::summary)
                .anyMatch(summary -> summary.contains("stored twice"))
                .anyMatch(summary -> summary.contains("IndexOutOfBounds"));
    }

    /** The guest stores a box, another and a third, and collects them. */
    private static final class Shelf implements TurnHooks {
        private final List<String> boxes = new ArrayList<>();
        private boolean collected;

        @Override
        public Message firstAction(Match match) {
            boxes.add("box-" + match.random().nextLong());
            return Message.of("store").with("box", boxes.get(boxes.size() - 1));
        }

        @Override
        public Step guest(Match match, Message answer) {
            if (collected) {
                return Step.finish();
            }
            collected = boxes.size() == 3;
            return Step.send(collected ? Message.of("collect").with("boxes", boxes) : firstAction(match));
        }

        @Override
        public Step host(Match match, Message action) {
            if (action.is("collect")) {
                List<String> wanted = action.list("boxes", String.class);
                require(boxes.containsAll(wanted), "no such box");
                wanted.forEach(box -> boxes.remove(boxes.indexOf(box)));
                return Step.finish(Message.of("ok"));
            }
            require(boxes.isEmpty() || !action.text("box").equals(boxes.get(boxes.size() - 1)), "a repeated frame");
            if (boxes.contains(action.text("box"))) {
                throw new IllegalStateException("stored twice");
            }
            boxes.add(action.text("box"));
            return Step.send(Message.of("ok"));
        }
    }
}
