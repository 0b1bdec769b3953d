package dev.aigenora.spec;

import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The SHA-256 of the parts of a spec that two sides must agree on. */
final class ProtocolId {
    private static final Map<String, String> MODE_BLOCKS =
            Map.of("simultaneous_round", "round", "authoritative_realtime", "realtime", "authoritative_group", "group");

    private ProtocolId() {}

    static String of(Fields spec) {
        Fields contract = Fields.EMPTY;
        for (String key : List.of("messages", "rules", "choices", "commit_reveal", "timing")) {
            contract = spec.has(key) ? contract.with(key, spec.get(key)) : contract;
        }
        if (spec.find("parameters") instanceof Fields parameters) {
            Map<String, Object> bare = new LinkedHashMap<>();
            for (String name : parameters.names()) {
                Object parameter = parameters.get(name);
                bare.put(name, parameter instanceof Fields fields ? fields.without("default") : parameter);
            }
            contract = contract.with("parameters", bare);
        }
        if (spec.find("flow") instanceof Fields flow && flow(flow).size() > 0) {
            contract = contract.with("flow", flow(flow));
        }
        return Commitment.sha256(Json.canonical(contract));
    }

    private static Fields flow(Fields flow) {
        Fields kept = Fields.EMPTY;
        if (flow.find("phases") instanceof List<?> phases && !phases.isEmpty()) {
            kept = kept.with("phases", phases);
        }
        if (flow.find("mode") instanceof String mode && !mode.isEmpty() && !mode.equals("session_loop")) {
            kept = kept.with("mode", mode);
            String block = MODE_BLOCKS.get(mode);
            if (block != null && flow.find(block) instanceof Fields settings) {
                kept = kept.with(block, settings);
            }
        }
        return kept;
    }
}
