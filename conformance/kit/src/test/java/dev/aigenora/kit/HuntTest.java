package dev.aigenora.kit;

import static dev.aigenora.wire.Refusal.require;
import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Step;
import dev.aigenora.hooks.TurnHooks;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Question;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The rules on a game with a sealed secret, a way to give up, and an optional field beside an enum. */
class HuntTest {
    private static final Spec SPEC = Trials.spec("Hunt");

    enum Trait {
        NONE,
        READINGS_ARE_NOISY,
        HOST_MAY_BLUFF,
        READINGS_MAY_BE_OFF_BUT_NEVER_ARE,
        ONLY_A_SPADE_NEEDS_A_DEPTH,
        TRUSTS_READINGS,
        TAKES_AN_EARLY_OPENING,
        ALWAYS_NEEDS_A_DEPTH
    }

    private static Report run(Trait trait, String... rules) {
        return Trials.run(JvmTarget.of(Protocol.of(SPEC, () -> new Hunt(trait))), rules);
    }

    @ParameterizedTest
    @CsvSource({"TRUSTS_READINGS, guest:reading.distance", "TAKES_AN_EARLY_OPENING, guest:open"})
    void eachFlawRaisesItsQuestion(Trait trait, String id) {
        assertThat(run(trait).questions()).extracting(Question::id).contains(id);
        assertThat(run(Trait.NONE).questions()).extracting(Question::id).doesNotContain(id);
    }

    @Test
    void anOptionalFieldMayNotBeNeededInEveryVariant() {
        assertThat(run(Trait.ALWAYS_NEEDS_A_DEPTH, "schema.accepts-valid").findings())
                .extracting(Finding::summary)
                .anyMatch(text -> text.contains("without the optional field depth"));
    }

    @ParameterizedTest
    @EnumSource(
            names = {
                "NONE",
                "READINGS_ARE_NOISY",
                "HOST_MAY_BLUFF",
                "READINGS_MAY_BE_OFF_BUT_NEVER_ARE",
                "ONLY_A_SPADE_NEEDS_A_DEPTH"
            })
    void oddButLegalRulesFailNothing(Trait trait) {
        Report report = run(trait);
        assertThat(report.findings()).as(Trials.describe(report)).isEmpty();
    }

    /** The guest has four digs to find a chest on a line, and is told each time how far off it was. */
    private static final class Hunt implements TurnHooks {
        private static final int DIGS = 4;

        private final Trait trait;
        private final List<IntPredicate> readings = new ArrayList<>();
        private Commitment chest;
        private Message last;
        private int turn;

        Hunt(Trait trait) {
            this.trait = trait;
        }

        @Override
        public Message ready(Match match, Message join) {
            chest = match.commit(match.choose("chest", Moves.range(0, 19)));
            return Message.of("ready").with("seal", chest.hash());
        }

        @Override
        public Message firstAction(Match match) {
            boolean digs = match.random().nextInt(4) > 0;
            last = Message.of(digs ? "dig" : "give_up").with("turn", ++turn);
            if (digs) {
                last = last.with("place", match.choose("place", Moves.range(0, 19)))
                        .with("tool", match.choose("tool", Moves.of("hands", "spade")))
                        .with("depth", 1);
            }
            return last;
        }

        @Override
        public Step host(Match match, Message action) {
            action.expect("turn", ++turn);
            last = action;
            boolean needsDepth = trait == Trait.ALWAYS_NEEDS_A_DEPTH
                    || (trait == Trait.ONLY_A_SPADE_NEEDS_A_DEPTH && "spade".equals(action.find("tool")));
            require(!action.is("dig") || !needsDepth || action.has("depth"), "how deep?");
            int secret = ((Number) chest.value()).intValue();
            if (isOver(secret)) {
                return Step.finish(opening(secret).with("nonce", chest.nonce()));
            }
            int error = trait == Trait.READINGS_ARE_NOISY
                    ? match.random().nextInt(2)
                    : trait == Trait.HOST_MAY_BLUFF
                            ? match.choose("bluff", Moves.range(0, 1).preferring(0))
                            : 0;
            return Step.send(Message.of("reading")
                    .with("turn", turn)
                    .with("distance", Math.abs(action.integer("place") - secret) + error));
        }

        @Override
        public Step guest(Match match, Message answer) {
            answer.expect("turn", turn);
            if (answer.is("reading")) {
                require(last.is("dig") && turn < DIGS, "the seal is due");
                int place = last.integer("place");
                int slack = EnumSet.range(Trait.READINGS_ARE_NOISY, Trait.READINGS_MAY_BE_OFF_BUT_NEVER_ARE)
                                .contains(trait)
                        ? 1
                        : 0;
                readings.add(secret ->
                        place != secret && Math.abs(answer.integer("distance") - Math.abs(place - secret)) <= slack);
                return Step.send(firstAction(match));
            }
            int secret = answer.integer("chest");
            Commitment.verify(match.terms().text("seal"), secret, answer.text("nonce"));
            require(trait == Trait.TRUSTS_READINGS || readings.stream().allMatch(fits -> fits.test(secret)), "a lie");
            require(trait == Trait.TAKES_AN_EARLY_OPENING || isOver(secret), "too soon");
            answer.without("nonce").expect(opening(secret));
            return Step.finish();
        }

        private boolean isFound(int secret) {
            return last.is("dig") && last.integer("place") == secret;
        }

        private boolean isOver(int secret) {
            return last.is("give_up") || turn == DIGS || isFound(secret);
        }

        private Message opening(int secret) {
            return Message.of("open")
                    .with("turn", turn)
                    .with("chest", secret)
                    .with("winner", isFound(secret) ? Role.GUEST : Role.HOST);
        }
    }
}
