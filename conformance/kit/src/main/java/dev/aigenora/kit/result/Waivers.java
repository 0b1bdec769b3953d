package dev.aigenora.kit.result;

import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.kit.rules.Rule;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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

    /** The waivers of a file that apply to a protocol. A misspelt rule or a missing reason is a {@link BadInput}. */
    public static Waivers read(Path file, String protocol) {
        return Document.read(file, 1).as(json -> {
            Formats.require(json, 1, "waiver file");
            Formats.allowOnly(json, "format", "waivers");
            Map<String, String> reasons = new TreeMap<>();
            for (Fields waiver : json.list("waivers", Fields.class)) {
                Formats.allowOnly(waiver, "rule", "reason", "protocol");
                String rule = waiver.text("rule");
                List<String> ids = Catalogue.RULES.stream().map(Rule::id).toList();
                Refusal.require(
                        ids.contains(rule), "there is no rule " + Text.quote(rule) + "." + Text.suggest(rule, ids));
                Refusal.require(!waiver.text("reason", "").isBlank(), "the waiver of " + rule + " gives no reason");
                if (waiver.text("protocol", protocol).equals(protocol)) {
                    reasons.put(rule, waiver.text("reason"));
                }
            }
            return new Waivers(file.toString(), reasons);
        });
    }
}
