package dev.aigenora.kit.match;

import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Mode;

/**
 * How much a run plays, by what a target's matches cost. It follows from the kind of target and never from a clock.
 *
 * @param isCheap whether a match takes microseconds, so that all plays of a small game can be tried
 * @param lessons the honest matches to learn from, unless they take more than {@code lessonFrames}
 * @param thrift by how much to thin out attacks that have been made before
 * @param stepRuns the runs of a sender alone that look for one frame among the choices of its own step
 * @param secretRuns those that look for it under other secrets
 */
public record Effort(
        boolean isCheap,
        int lessons,
        int lessonFrames,
        int thrift,
        int randomMatches,
        int stepRuns,
        int secretRuns,
        int shrinkingFrames) {
    /** The engine writes every frame of a card game, so a few long and costly matches show all their forms. */
    private static final int CARD_LESSONS = 16;

    private static final int CARD_RANDOM_MATCHES = 30;

    static Effort of(Target target) {
        boolean cards = target.spec().mode() == Mode.MENTAL_POKER;
        // Models and rounds are checked by our engine, so their hooks have few checks of their own to get wrong.
        boolean checked = target.model().isPresent()
                || (target.isOnOurEngine() && target.spec().mode() == Mode.SIMULTANEOUS_ROUND);
        return target.isExternal()
                ? new Effort(
                        false, cards ? CARD_LESSONS : 150, 8000, 4, cards ? CARD_RANDOM_MATCHES : 120, 120, 240, 250)
                : new Effort(
                        !cards,
                        cards ? CARD_LESSONS : 300,
                        40_000,
                        checked ? 2 : 1,
                        cards ? CARD_RANDOM_MATCHES : 1200,
                        600,
                        3000,
                        8000);
    }
}
