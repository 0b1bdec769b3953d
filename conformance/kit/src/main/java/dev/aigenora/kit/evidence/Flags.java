package dev.aigenora.kit.evidence;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.wire.Message;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The optional booleans that honest play sets to one value or leaves out, so that it never tries the other. */
public final class Flags {
    private final Map<Slot, Set<Scenario>> raised = new HashMap<>();

    Flags(List<Transcript> honest, Set<Slot> sometimesAbsent) {
        Map<Slot, Set<Boolean>> values = new HashMap<>();
        for (Transcript match : sometimesAbsent.isEmpty() ? List.<Transcript>of() : honest) {
            for (Frame frame : match.wire()) {
                Message message = frame.message();
                for (int i = 0; i < message.size(); i++) {
                    if (message.valueAt(i) instanceof Boolean value) {
                        Slot slot = Slot.of(frame, message.nameAt(i));
                        values.computeIfAbsent(slot, key -> new HashSet<>()).add(value);
                        raised.computeIfAbsent(slot, key -> new LinkedHashSet<>())
                                .add(match.scenario());
                    }
                }
            }
        }
        values.forEach((slot, seen) -> {
            if (seen.size() > 1 || !sometimesAbsent.contains(slot)) {
                raised.remove(slot);
            }
        });
    }

    /** The honest matches in which a field was set; none if it is no such flag. */
    public Set<Scenario> raising(Slot slot) {
        return raised.getOrDefault(slot, Set.of());
    }
}
