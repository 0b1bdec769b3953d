package dev.aigenora.kit.suite;

import dev.aigenora.engine.State;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.result.Coverage;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Schema;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Keeps track of what the target's play reached, and of which fields each side checks. */
final class CoverageTracker {
    private final Spec spec;
    private final Map<Slot, Set<Object>> sent = new HashMap<>();
    private final Map<Slot, Boolean> refused = new HashMap<>();
    private final Set<Outcome> outcomes = EnumSet.noneOf(Outcome.class);

    CoverageTracker(Spec spec) {
        this.spec = spec;
    }

    void note(Transcript match) {
        Tamper tamper = match.onlyTamper();
        if (tamper != null && tamper.changed().size() == 1) {
            refused.merge(
                    Slot.of(tamper.frame(), tamper.changed().get(0)),
                    match.state(tamper.victim()) == State.ABORTED && noticed(match, tamper),
                    Boolean::logicalOr);
        }
        if (tamper != null && match.isTarget(tamper.victim())) {
            tamper.event().sent().stream()
                    .filter(frame -> frame.message().is("error"))
                    .forEach(this::note);
        } else if (match.isHonest() && match.scenario().cast() == Scenario.Cast.TARGET && match.frames() < 200) {
            match.events().forEach(event -> event.sent().forEach(this::note));
            outcomes.add(match.outcome(Role.HOST));
        }
    }

    private static boolean noticed(Transcript match, Tamper tamper) {
        Event last = match.events().get(match.ending(tamper.victim()));
        return last.input() == Event.Input.FRAME && !last.delivers("error");
    }

    private void note(Frame frame) {
        Schema schema = frame.isValid() ? spec.schema(frame.from(), frame.action()) : null;
        for (Field field : schema == null ? List.<Field>of() : schema.fields()) {
            Object value = field.kind() == Kind.ENUM ? frame.message().find(field.name()) : null;
            if (value != null) {
                sent.computeIfAbsent(Slot.of(frame, field.name()), slot -> new HashSet<>())
                        .add(value);
            }
        }
    }

    Coverage coverage(List<String> exhaustive) {
        Set<String> unreached = new LinkedHashSet<>();
        for (Schema schema : spec.schemas()) {
            for (String action : schema.actions()) {
                if (values(schema, action, "action").isEmpty()) {
                    unreached.add(Coverage.MESSAGE + action);
                    continue;
                }
                for (Field field : schema.fields()) {
                    Set<Object> seen = values(schema, action, field.name());
                    for (String value : field.name().equals("action") || field.kind() != Kind.ENUM
                            ? Set.<String>of()
                            : field.values()) {
                        Outcome outcome = field.name().matches("(game_)?winner") ? Outcome.of(value) : Outcome.NONE;
                        if (outcome != Outcome.NONE && !outcomes.contains(outcome)) {
                            unreached.add("ending " + outcome);
                        } else if (!seen.contains(value)) {
                            unreached.add(action + "." + field.name() + "=" + value);
                        }
                    }
                }
            }
        }
        Map<String, Boolean> checked = new TreeMap<>();
        refused.forEach(
                (slot, ever) -> checked.put(slot.from().peer() + ": " + slot.action() + "." + slot.field(), ever));
        return new Coverage(List.copyOf(unreached), checked, exhaustive);
    }

    private Set<Object> values(Schema schema, String action, String field) {
        Set<Object> values = new HashSet<>();
        schema.senders().forEach(from -> values.addAll(sent.getOrDefault(new Slot(from, action, field), Set.of())));
        return values;
    }
}
