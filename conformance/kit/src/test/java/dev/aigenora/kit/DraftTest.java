package dev.aigenora.kit;

import static dev.aigenora.wire.Refusal.require;
import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Step;
import dev.aigenora.hooks.TurnHooks;
import dev.aigenora.kit.result.Question;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.wire.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** An array that stands for a set, and a field that only the first frame of a match lacks. */
class DraftTest {
    private static Report run(boolean checksRemaining) {
        return Trials.run(JvmTarget.of(Protocol.of(Trials.spec("Draft"), () -> new Draft(checksRemaining))));
    }

    @Test
    void aSideMayTakeASetInAnyOrderAndNeedAFieldThatOnlyItsOwnFirstFrameLacks() {
        Report report = run(true);

        assertThat(report.findings()).as(Trials.describe(report)).isEmpty();
    }

    @Test
    void aSetWithOtherMembersMustBeRefused() {
        assertThat(run(true).questions()).extracting(Question::id).noneMatch(id -> id.contains("remaining:shorter"));
        assertThat(run(false).questions()).extracting(Question::id).contains("host:take.remaining:shorter");
    }

    /** In turn, each side takes one of four cards, repeats the last one taken, and lists the rest. */
    private static final class Draft implements TurnHooks {
        private final List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4));
        private final boolean checksRemaining;
        private int last;

        Draft(boolean checksRemaining) {
            this.checksRemaining = checksRemaining;
        }

        @Override
        public Message firstAction(Match match) {
            return take(match.choose("card", Moves.of(cards)));
        }

        @Override
        public Step host(Match match, Message action) {
            return guest(match, action);
        }

        @Override
        public Step guest(Match match, Message theirs) {
            require(cards.contains(theirs.integer("card")), "the card is gone");
            Message due = take(theirs.integer("card"));
            require(theirs.without("remaining").equals(due.without("remaining")), "not what was played");
            require(
                    !checksRemaining
                            || Set.copyOf(theirs.list("remaining", Integer.class))
                                    .equals(Set.copyOf(cards)),
                    "other cards are left");
            if (cards.isEmpty()) {
                return Step.finish();
            }
            Message own = firstAction(match);
            return cards.isEmpty() ? Step.finish(own) : Step.send(own);
        }

        private Message take(Integer card) {
            cards.remove(card);
            Message take = Message.of("take")
                    .with("card", card)
                    .with("remaining", cards)
                    .with("winner", cards.isEmpty() ? "host" : "none");
            take = last == 0 ? take : take.with("seen", last);
            last = card;
            return take;
        }
    }
}
