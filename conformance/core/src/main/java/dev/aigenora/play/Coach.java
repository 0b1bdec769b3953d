package dev.aigenora.play;

import dev.aigenora.hooks.Decision;
import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Strategy;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * Lets a person pick the moves.
 *
 * <pre>{@code
 * protocol.seat(Role.GUEST).strategy(new Coach(terminal, Strategy.DEFAULT));
 * }</pre>
 *
 * <p>A move is held until {@code min_think_seconds} have passed. The fallback plays after {@code max_think_seconds}, on
 * an empty line, and once the input has ended.
 */
public final class Coach implements Strategy {
    /** The next prompt can follow a missed one at once, while the person is still typing the old answer. */
    private static final Duration GRACE = Duration.ofSeconds(1);

    private final Terminal terminal;
    private final Strategy fallback;
    private @Nullable Deadline lateUntil;

    public Coach(Terminal terminal, Strategy fallback) {
        this.terminal = terminal;
        this.fallback = fallback;
    }

    @Override
    public Object choose(Decision<?> decision) {
        if (terminal.hasEnded()) {
            return fallback.choose(decision);
        }
        dropLateAnswers();
        Match match = decision.match();
        ThinkTime time = ThinkTime.of(match.spec(), match.options());
        Deadline earliest = Deadline.after(time.min());
        Deadline latest = Deadline.after(time.max().orElse(Deadline.FOR_EVER));
        show(decision);
        String prompt = "Your " + decision.name() + " as the " + match.role() + " (" + Answer.legal(decision) + ")"
                + (time.max().isPresent() ? ", within " + latest : "") + ":";
        Object move = ask(decision, prompt, latest);
        earliest.await();
        return move;
    }

    private void dropLateAnswers() {
        if (lateUntil != null) {
            for (String late = terminal.read(lateUntil); late != null; late = terminal.read(lateUntil)) {
                terminal.print(Text.quote(late) + " came too late, and is not played.");
            }
            lateUntil = null;
        }
    }

    private void show(Decision<?> decision) {
        Fields snapshot = decision.match().live().snapshot();
        if (snapshot.size() > 0) {
            terminal.print("State: " + Text.pairs(snapshot));
        }
        Role role = decision.match().role();
        decision.previous()
                .ifPresent(round -> terminal.print("Last round: you played " + Moves.label(round.of(role)) + ", the "
                        + role.peer() + " played " + Moves.label(round.of(role.peer())) + "."));
    }

    private Object ask(Decision<?> decision, String prompt, Deadline latest) {
        while (true) {
            terminal.print(prompt);
            String line = terminal.read(latest);
            if (line == null && terminal.hasEnded()) {
                return fallBack(decision, "The input has ended, so the strategy plays from here on");
            } else if (line == null) {
                lateUntil = Deadline.after(GRACE);
                return fallBack(decision, "Time is up");
            } else if (line.isBlank()) {
                return fallBack(decision, "Left to the strategy");
            }
            try {
                return Answer.requireLegal(Answer.read(line, decision), decision);
            } catch (Refusal illegal) {
                terminal.print(illegal.detail() + ".");
            }
        }
    }

    private Object fallBack(Decision<?> decision, String why) {
        Object move = fallback.choose(decision);
        terminal.print(why + ": playing " + Moves.label(move) + ".");
        return move;
    }
}
