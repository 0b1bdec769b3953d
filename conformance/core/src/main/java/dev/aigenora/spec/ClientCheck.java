package dev.aigenora.spec;

import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the Python client refuses to load or cannot play, beyond what is wrong for any implementation. */
final class ClientCheck {
    private static final List<String> REPEATS = List.of("best_of", "total_rounds", "until game_over");

    final List<String> advice = new ArrayList<>();
    private final Spec spec;
    private final Node root;

    ClientCheck(Spec spec, Node root) {
        this.spec = spec;
        this.root = root;
    }

    void run() {
        if (!root.document().isPlainUtf8()) {
            advice.add(
                    "The Python client will not read a spec with a byte order mark or in UTF-16. aigenora:bundle exports it as plain UTF-8.");
        }
        Node shadow = root.get("shadow_judge");
        require(shadow, !shadow.isPresent() || shadow.value() instanceof Boolean, "must be true or false");
        if (root.get("flow").get("phases").value() instanceof List) {
            root.get("flow").get("phases").elements().stream()
                    .map(phase -> phase.get("repeat"))
                    .filter(repeat -> repeat.value() != null)
                    .forEach(repeat -> among(repeat, REPEATS));
        }
        switch (spec.mode()) {
            case FREE -> chat();
            case MENTAL_POKER -> {
                bareHandshake();
                Stream.of(
                                "mp_ot_request",
                                "mp_ot_response",
                                "mp_play",
                                "mp_pass",
                                "mp_opening",
                                "mp_witness",
                                "mp_terminal_receipt")
                        .forEach(this::bothWays);
            }
            case AUTHORITATIVE_REALTIME -> realtime(root.get("flow").get("realtime"));
            case AUTHORITATIVE_GROUP -> group(root.get("flow").get("group"));
            default -> {}
        }
    }

    private void chat() {
        bareHandshake();
        bothWays("chat");
        bothWays("end");
        Schema chat = spec.schema(Role.HOST, "chat");
        if (chat == null) {
            advice.add(
                    "The spec has no message chat, which is the only one that a chat's engine sends, so neither side can speak.");
        } else {
            Message first = Message.of("chat").with("text", "a").with("seq", 1);
            String problem = spec.problem(Role.HOST, first);
            require(root.get("messages"), problem == null, "must allow a chat of text and seq from 1, but " + problem);
        }
    }

    private void bareHandshake() {
        for (Role sender : Role.values()) {
            String action = sender == Role.GUEST ? "join" : "ready";
            require(
                    root.get("messages"),
                    spec.schema(sender, action) == null || spec.problem(sender, Message.of(action)) == null,
                    "must require no field in " + action + ", which the engine sends bare in " + spec.mode());
        }
    }

    private void bothWays(String action) {
        boolean split = spec.schemas().stream()
                .anyMatch(schema ->
                        schema.actions().contains(action) && schema.senders().size() == 1);
        require(root.get("messages"), !split, "must declare " + action + " once, with the direction both");
    }

    private void realtime(Node block) {
        if (block.value() instanceof Fields) {
            only(
                    block,
                    "tick_rate_hz",
                    "input_delay_ticks",
                    "snapshot_every_ticks",
                    "max_command_lead_ticks",
                    "max_commands_per_frame",
                    "disconnect_policy");
            within(block.get("tick_rate_hz"), 1, 60);
            within(block.get("snapshot_every_ticks"), 1, 60);
            within(block.get("max_command_lead_ticks"), within(block.get("input_delay_ticks"), 1, 120), 600);
            within(block.get("max_commands_per_frame"), 1, 1024);
            among(block.get("disconnect_policy"), List.of("abort", "continue"));
        }
    }

    private void group(Node block) {
        if (!(block.value() instanceof Fields)) {
            return;
        }
        only(
                block,
                "min_participants",
                "max_participants",
                "allow_late_join",
                "recovery_mode",
                "start_policy",
                "checkpoint_every_events",
                "max_action_bytes",
                "max_events_per_action",
                "peer_channels");
        within(block.get("max_participants"), within(block.get("min_participants"), 2, 32), 32);
        among(block.get("allow_late_join"), List.of(true, false));
        among(block.get("recovery_mode"), List.of("exact", "restart_round", "abort"));
        among(block.get("start_policy"), List.of("min_ready", "full", "fixed_full"));
        ifPresent(block.get("checkpoint_every_events"), 1, 256);
        ifPresent(block.get("max_action_bytes"), 256, 65_536);
        ifPresent(block.get("max_events_per_action"), 1, 256);
        if (block.get("peer_channels").isPresent()) {
            channels(block.get("peer_channels"));
        }
    }

    private void channels(Node block) {
        among(block.get("enabled"), List.of(true, false));
        if (!Boolean.TRUE.equals(block.get("enabled").value())) {
            only(block, "enabled");
            return;
        }
        only(block, "enabled", "routing", "channels", "max_message_bytes");
        among(block.get("routing"), List.of("all_members", "hook"));
        List<?> names = block.get("channels").value() instanceof List<?> list ? list : List.of();
        boolean slugs =
                names.stream().allMatch(name -> name instanceof String text && text.matches("[a-z][a-z0-9_-]{0,31}"));
        require(
                block.get("channels"),
                slugs
                        && !names.isEmpty()
                        && names.size() <= 16
                        && Set.copyOf(names).size() == names.size(),
                "must be 1 to 16 different lower-case names");
        if (block.get("max_message_bytes").value() != null) {
            within(block.get("max_message_bytes"), 256, 65_536);
        }
    }

    private static void only(Node block, String... keys) {
        if (block.value() instanceof Fields fields) {
            fields.names()
                    .forEach(key -> require(block.get(key), List.of(keys).contains(key), "is not a key of this block"));
        }
    }

    private static void ifPresent(Node node, long least, long most) {
        if (node.isPresent()) {
            within(node, least, most);
        }
    }

    /** Gives the value, or the least one if it is wrong. */
    private static long within(Node node, long least, long most) {
        if (node.value() instanceof Long value && value >= least && value <= most) {
            return value;
        }
        require(node, false, "must be an integer from " + least + " to " + most);
        return least;
    }

    private static void among(Node node, List<?> values) {
        require(
                node,
                node.value() != null && values.contains(node.value()),
                "must be one of " + values.stream().map(Object::toString).collect(Collectors.joining(", ")));
    }

    private static void require(Node node, boolean holds, String demand) {
        if (!holds) {
            node.report(Problem.Category.CLIENT, demand + ", or the Python client cannot play the spec");
        }
    }
}
