package dev.aigenora.play;

import dev.aigenora.hooks.Decision;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Policy;
import dev.aigenora.hooks.Strategy;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Plays as a {@code strategy.json} says.
 *
 * <pre>{@code
 * // {"mode": "seq", "sequence": ["rock", "paper"]}
 * protocol.seat(Role.HOST).strategy(new StrategyFile(Path.of("strategy.json"), terminal));
 * }</pre>
 *
 * <p>The file is read again before each decision, so it can change during a match. Without the file, and whenever it
 * gives no legal move, the default move is played. A file that is not yet valid JSON leaves the last good one in force.
 */
public final class StrategyFile implements Strategy {
    private static final int MAX_MEBIBYTES = 1;
    private static final String UNREADABLE = "unreadable";
    private static final List<String> MODES = List.of("fixed", "seq", "random", "policy", "script");
    private static final Map<String, String> PYTHON_NAMES = Map.of(
            "mirror_previous_opponent", "mirror",
            "counter_previous_opponent", "counter",
            "repeat_own_previous", "repeat");

    private final Path file;
    private final Terminal terminal;
    private final Set<String> reported = new HashSet<>();
    private Fields settings = Fields.EMPTY;

    public StrategyFile(Path file, Terminal terminal) {
        this.file = file;
        this.terminal = terminal;
    }

    @Override
    public Object choose(Decision<?> decision) {
        reload();
        try {
            Optional<?> move = settings.size() == 0 ? Optional.empty() : pick(decision);
            if (move.isPresent()) {
                return Answer.requireLegal(move.get(), decision);
            }
        } catch (Refusal refusal) {
            report(refusal.reason(), file + ": " + refusal.detail() + "; playing the default move.");
        }
        return decision.byDefault();
    }

    private void reload() {
        try {
            Fields current =
                    Files.exists(file) ? Document.read(file, MAX_MEBIBYTES).root() : Fields.EMPTY;
            reported.remove(UNREADABLE);
            if (!current.equals(settings)) {
                reported.clear();
                settings = current;
            }
        } catch (BadInput e) {
            String instead = settings.size() == 0 ? "playing default moves" : "keeping the last good strategy";
            report(UNREADABLE, e.getMessage() + "; " + instead + ".");
        }
    }

    /** Each sort of trouble gets one line for each version of the file, however many decisions it affects. */
    private void report(String sort, String line) {
        if (reported.add(sort)) {
            terminal.print(line);
        }
    }

    private Optional<?> pick(Decision<?> decision) {
        String mode = settings.text("mode");
        Moves<?> moves = decision.moves();
        return switch (mode) {
            case "fixed" -> Optional.of(Answer.named(settings, decision, "fixed"));
            case "seq" -> {
                List<Object> sequence = settings.list("sequence", Object.class);
                Refusal.require(!sequence.isEmpty(), "the sequence is empty");
                yield Optional.of(sequence.get(decision.index() % sequence.size()));
            }
            case "random" -> Optional.of(moves.get(decision.match().random().nextLong(moves.size())));
            case "script" ->
                Optional.of(new MoveScript(settings, file.toAbsolutePath().resolveSibling("")).run(decision));
            case "policy" -> policy("policy", settings.text("policy"), List.of(), decision);
            default -> policy("mode", mode, MODES, decision);
        };
    }

    private Optional<?> policy(String key, String name, List<String> alsoKnown, Decision<?> decision) {
        Map<String, Policy> policies = decision.policies().get();
        Policy policy = policies.get(policies.containsKey(name) ? name : PYTHON_NAMES.getOrDefault(name, name));
        if (policy == null) {
            List<String> known = Stream.concat(
                            alsoKnown.stream(), policies.keySet().stream().sorted())
                    .toList();
            throw new Refusal("there is no " + key + " " + Text.quote(name) + " (known: "
                    + (known.isEmpty() ? "none" : String.join(", ", known)) + ")");
        }
        return policy.choose(decision, settings);
    }
}
