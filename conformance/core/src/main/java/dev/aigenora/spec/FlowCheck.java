package dev.aigenora.spec;

import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks that a spec's flow and timing make sense, and that it declares the messages that its mode sends. */
final class FlowCheck {

    private final Spec spec;
    private final Node root;
    private final MessageReader messages;

    FlowCheck(Spec spec, Node root, MessageReader messages) {
        this.spec = spec;
        this.root = root;
        this.messages = messages;
    }

    void run() {
        if (!messages.schemas.isEmpty()) {
            if (spec.mode().isTwoParty()) {
                // In these two modes the engine writes the handshake. In the others the hooks name its frames.
                boolean fixed = spec.mode() == Mode.FREE || spec.mode() == Mode.MENTAL_POKER;
                declares(Role.GUEST, fixed ? "join" : spec.opening(Role.GUEST), Problem.Category.MALFORMED);
                declares(Role.HOST, fixed ? "ready" : spec.opening(Role.HOST), Problem.Category.MALFORMED);
            }
            if (spec.mode() == Mode.MENTAL_POKER) {
                cards();
            }
            if (spec.mode() == Mode.SIMULTANEOUS_ROUND) {
                rounds();
            }
            phases();
        }
        if (!spec.mode().isTwoParty()) {
            root.get("flow")
                    .get(spec.mode() == Mode.AUTHORITATIVE_GROUP ? "group" : "realtime")
                    .required()
                    .object();
        }
        Node timing = root.get("timing");
        timing.object();
        if (timing.value() instanceof Fields) {
            timing.get("mode").required().oneOf(List.of("simultaneous", "sequential", "none"), "none");
            if (timing.get("min_think_seconds").size(0, 0)
                    > timing.get("max_think_seconds").size(0, Integer.MAX_VALUE)) {
                timing.malformed("min_think_seconds is above max_think_seconds");
            }
        }
    }

    private void phases() {
        Map<String, Set<Role>> senders = new HashMap<>();
        for (Schema schema : messages.schemas) {
            senders.computeIfAbsent(schema.name(), name -> EnumSet.noneOf(Role.class))
                    .addAll(schema.senders());
        }
        for (Node phase : root.get("flow").get("phases").elements()) {
            phase.object();

            for (Node step : phase.get("exchange").elements()) {
                String name = step.get("message").required().text("");
                String direction = step.get("direction").oneOf(MessageReader.DIRECTIONS, "both");
                Set<Role> allowed = senders.get(name);
                if (allowed == null && !name.isEmpty()) {
                    step.get("message")
                            .malformed("names the message " + Text.quote(name) + ", which is not declared."
                                    + (senders.size() > 1000 ? "" : Text.suggest(name, senders.keySet())));
                } else if (allowed != null && Collections.disjoint(allowed, MessageReader.senders(direction))) {
                    step.get("direction").malformed("the message " + Text.quote(name) + " goes the other way");
                }
            }
        }
    }

    private void rounds() {
        Node round = root.get("flow").get("round").required();
        if (!round.isPresent()) {
            return;
        }
        String value = round.get("value_field").required().text("");
        Node reference = round.get("value_type_ref").required();
        String target = reference.text("");
        boolean resolves = messages.schemas.stream()
                .anyMatch(s -> s.fields().stream().anyMatch(f -> target.equals(s.name() + ".fields." + f.name())));
        if (reference.isPresent() && !resolves) {
            reference.malformed(Text.quote(target) + " names no field; the form is reveal.fields." + value);
        }
        Set<Kind> scalars = EnumSet.range(Kind.INTEGER, Kind.CIPHERTEXT);
        Set<Schema> checked = new HashSet<>();
        for (Role sender : Role.values()) {
            shape(sender, "commit", checked, Map.of("round", Set.of(Kind.INTEGER), "hash", Set.of(Kind.HASH)));
            Map<String, Set<Kind>> reveal =
                    new HashMap<>(Map.of("round", Set.of(Kind.INTEGER), "nonce", Set.of(Kind.NONCE)));
            reveal.putIfAbsent(value.isEmpty() ? "round" : value, scalars);
            shape(sender, "reveal", checked, reveal);
        }
        declares(Role.HOST, "round_result", Problem.Category.COMMIT_SHAPE);
        if (spec.schema(Role.HOST, "end") != null) {
            shape(Role.HOST, "end", checked, Map.of());
        }
    }

    /** The engine fills in exactly these fields, so each must be declared and no other may be required. */
    private void shape(Role sender, String action, Set<Schema> checked, Map<String, Set<Kind>> sent) {
        Schema schema = declares(sender, action, Problem.Category.COMMIT_SHAPE);
        if (schema == null || !checked.add(schema)) {
            return;
        }
        Node fields = Objects.requireNonNull(messages.places.get(schema)).get("fields");
        new TreeMap<>(sent).forEach((name, kinds) -> {
            Field field = schema.field(name);
            if (field == null || !kinds.contains(field.kind())) {
                String type = kinds.size() == 1 ? "the type " + kinds.iterator().next() : "a scalar type";
                fields.get(name)
                        .report(Problem.Category.COMMIT_SHAPE, action + " needs the field " + name + ", of " + type);
            } else if (name.equals("round") && !field.accepts(0L)) {
                fields.get(name).report(Problem.Category.COMMIT_SHAPE, "must allow 0, from which the engine counts");
            }
        });
        for (Field field : schema.fields()) {
            if (field.required() && !field.name().equals("action") && !sent.containsKey(field.name())) {
                fields.get(field.name())
                        .report(Problem.Category.COMMIT_SHAPE, "is required, but the engine never sends it");
            }
        }
    }

    private @Nullable Schema declares(Role sender, String action, Problem.Category category) {
        Schema schema = spec.schema(sender, action);
        if (schema == null) {
            root.get("messages")
                    .report(
                            category,
                            spec.mode() + " needs a message with the action " + action + " from the " + sender);
        }
        return schema;
    }

    private void cards() {
        declares(Role.HOST, "mp_setup_a", Problem.Category.MALFORMED);
        declares(Role.GUEST, "mp_setup_b", Problem.Category.MALFORMED);
        for (String action : List.of(
                "mp_ot_request", "mp_ot_response", "mp_play", "mp_opening", "mp_witness", "mp_terminal_receipt")) {
            Stream.of(Role.values()).forEach(sender -> declares(sender, action, Problem.Category.MALFORMED));
        }
    }
}
