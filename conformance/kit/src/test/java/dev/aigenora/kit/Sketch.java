package dev.aigenora.kit;

import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Step;
import dev.aigenora.hooks.TurnHooks;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Message;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A turn-based protocol in a few lines. */
final class Sketch {
    private static final Map<String, String> DIRECTIONS =
            Map.of("guest", "guest_to_host", "host", "host_to_guest", "both", "both");

    private Sketch() {}

    /** Each message is its sender, its action and its fields, as in {@code "both bid turn:integer winner:host,guest"}. */
    static Spec spec(String... messages) {
        List<Fields> all = Stream.concat(Stream.of("guest join", "host ready"), Stream.of(messages))
                .map(Sketch::message)
                .toList();
        List<Fields> exchange = all.stream()
                .map(message -> Fields.EMPTY.with("message", message.get("name")))
                .toList();
        Fields flow = Fields.EMPTY.with("phases", List.of(Fields.EMPTY.with("exchange", exchange)));
        return new Spec(Document.parse(
                "sketch", Json.bytes(Fields.EMPTY.with("messages", all).with("flow", flow))));
    }

    private static Fields message(String line) {
        String[] words = line.split(" ", -1);
        Fields fields = Fields.EMPTY.with("action", field(words[1] + ","));
        for (String word : List.of(words).subList(2, words.length)) {
            fields = fields.with(word.replaceFirst(":.*", ""), field(word.replaceFirst(".*:", "")));
        }
        return Fields.EMPTY
                .with("name", words[1])
                .with("direction", DIRECTIONS.get(words[0]))
                .with("fields", fields);
    }

    private static Fields field(String type) {
        Fields required = Fields.EMPTY.with("required", true);
        return type.contains(",")
                ? required.with("type", "enum").with("values", List.of(type.split(",", 0)))
                : required.with("type", type);
    }

    /** Both sides answer with one function, made anew for each. The guest's first call is given {@code ready}. */
    static Target target(Spec spec, Supplier<BiFunction<Match, Message, Step>> sides) {
        return JvmTarget.of(Protocol.of(spec, () -> new TurnHooks() {
            private final BiFunction<Match, Message, Step> side = sides.get();

            @Override
            public Message firstAction(Match match) {
                return side.apply(match, Message.of("ready")).message().orElseThrow();
            }

            @Override
            public Step host(Match match, Message action) {
                return side.apply(match, action);
            }

            @Override
            public Step guest(Match match, Message answer) {
                return side.apply(match, answer);
            }
        }));
    }
}
