package dev.aigenora.kit.result;

import dev.aigenora.kit.stored.Records;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The rules whose failure an author accepts, each with a reason.
 *
 * @param source the file, for messages
 */
public record Waivers(String source, Map<String, String> reasons) {
    /** The name of the file among a project's examples. */
    public static final String FILE = "waivers.json";

    /** No waiver. */
    public static final Waivers NONE = new Waivers("", Map.of());

    record Entry(String rule, Optional<String> reason, Optional<String> protocol) {}

    record Saved(Optional<Integer> format, List<Entry> waivers) {}

    /** The waivers of a file that apply to a protocol. A rule not among those given, or a missing reason, is a {@link BadInput}. */
    public static Waivers read(Path file, String protocol, List<String> rules) {
        return Document.read(file, 1).as(json -> {
            Records.requireFormat(json, 1, "waiver file");
            Map<String, String> reasons = new TreeMap<>();
            for (Entry waiver : Records.read(json, Saved.class).waivers()) {
                String rule = waiver.rule();
                String reason = waiver.reason().orElse("");
                Refusal.require(
                        rules.contains(rule), "there is no rule " + Text.quote(rule) + "." + Text.suggest(rule, rules));
                Refusal.require(!reason.isBlank(), "the waiver of " + rule + " gives no reason");
                if (waiver.protocol().orElse(protocol).equals(protocol)) {
                    reasons.put(rule, reason);
                }
            }
            return new Waivers(file.toString(), reasons);
        });
    }
}
