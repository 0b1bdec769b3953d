package dev.aigenora.hooks;

import dev.aigenora.wire.Role;
import dev.aigenora.wire.Typed;
import java.util.Optional;

/**
 * The hooks of {@code simultaneous_round}: both sides pick a move in secret, and one judge scores the round.
 *
 * <pre>{@code
 * public Moves<String> moves(Match match, Role player) {
 *     return Moves.of("heads", "tails");
 * }
 *
 * public Step judge(Match match, Round<String> round) {
 *     Role winner = round.host().equals(round.guest()) ? Role.GUEST : Role.HOST;
 *     return Step.finish(round.result().with("game_winner", winner));
 * }
 * }</pre>
 *
 * <p>The engine runs commit-reveal, counts rounds and ends the match.
 *
 * @param <V> a move: {@code String}, {@code Integer}, {@code Long}, {@code Boolean} or an enum
 */
public non-sealed interface RoundHooks<V> extends Hooks {
    /** What a player may play now. Each side picks its own move from here, and refuses any other from its peer. */
    Moves<V> moves(Match match, Role player);

    /**
     * Scores a round. It runs on both sides, and the guest refuses a result that differs from its own, so it must
     * depend on nothing but the terms and the moves so far.
     *
     * @return the {@code round_result}: through {@link Step#send} to play on, or {@link Step#finish} to end
     */
    Step judge(Match match, Round<V> round);

    /**
     * What the host sends between the last result and {@code end}, such as a settlement. It runs on both sides, like
     * {@link #judge}. The Python client's engine has no such step.
     */
    default Optional<Typed> closing(Match match) {
        return Optional.empty();
    }
}
