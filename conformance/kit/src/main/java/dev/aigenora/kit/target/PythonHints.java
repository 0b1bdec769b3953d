package dev.aigenora.kit.target;

import dev.aigenora.spec.Mode;
import java.util.Map;

/** Says where a fault lies in the Python client's engine and not in the hooks, and what hooks can do about it. */
final class PythonHints {
    private static final String WATCH =
            "The fault is in the client's engine. Hooks can guard against it in proto_display,"
                    + " which sees each frame before the engine acts on it: ";

    private static final Map<String, String> ROUNDS = Map.of(
            "commit.no-mirror", WATCH + "note the hash that you send, and raise if the same one arrives.",
            "commit.reveal-order", WATCH + "raise unless the action is the one that is due.",
            "input.order", WATCH + "raise unless the action is the one that is due.",
            "input.counters", WATCH + "raise unless round is the current one.",
            "termination.final", WATCH + "raise on an error, and on any frame after game_over.",
            "termination.no-early-end",
                    "The fault is in the client's engine, which takes end as success before any hook sees it. Hooks"
                            + " cannot stop that; they can record in the snapshot whether game_over was reached.",
            "cheat.result",
                    "The client's engine does not judge on the guest's side. Note both reveals in"
                            + " proto_display, work the result out in proto_guest_handle, and raise if it differs.",
            "cheat.outcome",
                    "The client's engine takes game_winner on trust. Check it in proto_guest_handle, and raise.",
            "input.no-crash",
                    "The client's engine passes a frame of the wrong kind on as if it were the one that is"
                            + " due. If that is the cause here, check the action in proto_display, and raise.");

    private PythonHints() {}

    static String of(Mode mode, String rule, String detail) {
        if (detail.contains("in the client's engine") || mode == Mode.MENTAL_POKER) {
            return "This mode's frames are handled by the client's engine, so the fault is likely there and not in the"
                    + " hooks. They can only refuse what reaches them, by raising.";
        } else if (mode == Mode.SIMULTANEOUS_ROUND && ROUNDS.containsKey(rule)) {
            return ROUNDS.get(rule);
        } else if (mode == Mode.FREE && (rule.equals("input.order") || rule.equals("termination.final"))) {
            return "The fault is in the client's engine, which runs the handshake of a chat without any hook.";
        } else if (rule.equals("input.order") || rule.equals("termination.final")) {
            return "The client's engine hands any valid frame to the hook of the step. Check the action there, and raise.";
        }
        return rule.equals("input.terms")
                ? "The client's engine does not check ready. Raise in proto_guest_handle_ready."
                : "";
    }
}
