package dev.aigenora.kit.target;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.kit.os.Disk;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Text;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Says where a fault lies in the Python client's engine and not in the hooks, and what hooks can do about it. */
public final class PythonHints {
    private static final String WATCH =
            "The fault is in the client's engine. Hooks can guard against it in proto_display,"
                    + " which sees each frame before the engine acts on it: ";

    private static final Map<String, String> ROUNDS = Map.of(
            "commit.no-mirror", WATCH + "note the hash that you send, and raise if the same one arrives.",
            "commit.reveal-order", WATCH + "raise unless the action is the one that is due.",
            "input.order", WATCH + "raise unless the action is the one that is due.",
            "input.counters", WATCH + "raise unless round is the current one.",
            "termination.final", WATCH + "raise on an error, and on any frame after game_over.",
            "cheat.result",
                    "The client's engine does not judge on the guest's side. Note both reveals in"
                            + " proto_display, work the result out in proto_guest_handle, and raise if it differs.",
            "cheat.outcome",
                    "The client's engine takes game_winner on trust. Check it in proto_guest_handle, and raise.",
            "input.no-crash",
                    "The client's engine passes a frame of the wrong kind on as if it were the one that is"
                            + " due. If that is the cause here, check the action in proto_display, and raise.");

    private static final Pattern IMPORT = Pattern.compile("(?m)^\\s*(?:from|import)\\s+([\\w.]+)");

    private PythonHints() {}

    /** What an author should know of real sessions, though it breaks no rule. */
    public static List<String> advice(Path hooks, Mode mode, PythonClient client) {
        List<String> advice = new ArrayList<>();
        List<String> refused = IMPORT.matcher(new String(Disk.read(hooks), UTF_8))
                .results()
                .map(found -> found.group(1))
                .filter(name -> client.shareable().stream()
                        .noneMatch(allowed -> (name + ".").startsWith(allowed + ".") || allowed.startsWith(name + ".")))
                .distinct()
                .toList();
        if (!refused.isEmpty()) {
            advice.add("The client cannot offer this bundle with --share-bundle, since it imports "
                    + Text.clip(String.join(", ", refused), 200) + ".");
        }
        if (mode != Mode.FREE) {
            advice.add(
                    "In a real session a line that is no JSON stops the client's reader, and the match hangs. The kit counts that as a refusal.");
        }
        return advice;
    }

    static String of(Mode mode, String rule, String detail) {
        if (mode == Mode.MENTAL_POKER) {
            return rule.equals("cheat.hidden-deal")
                    ? "The client's engine boxes the cards in the order of proto_mp_deck_universe, so shuffle there, with secrets.SystemRandom."
                    : "The client's engine asks no hook about a draw or a pass. Compare the deck in proto_mp_check_winner, which follows every move, and raise.";
        } else if (detail.contains("in the client's engine")) {
            return WATCH + "raise unless the action is the one that is due.";
        } else if (mode == Mode.SIMULTANEOUS_ROUND && ROUNDS.containsKey(rule)) {
            return ROUNDS.get(rule);

        } else if (rule.equals("input.order") || rule.equals("termination.final")) {
            return "The client's engine hands any valid frame to the hook of the step. Check the action there, and raise.";
        }
        return rule.equals("input.terms")
                ? "The client's engine does not check ready. Raise in proto_guest_handle_ready."
                : "";
    }
}
