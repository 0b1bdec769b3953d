package dev.aigenora.kit;

import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Step;
import dev.aigenora.hooks.TurnHooks;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A turn-based protocol in a few lines. */
public final class Sketch {
    private static final Map<String, String> DIRECTIONS =
            Map.of("guest", "guest_to_host", "host", "host_to_guest", "both", "both");

    private Sketch() {}

    /**
     * Each message is its sender, its action and its fields, as in {@code "both bid turn:integer winner:host,guest"}. A
     * type may be a range such as {@code 1..9}, and may end with * for an array and with ? if it is optional. A line
     * such as {@code "option size 1..9 3"} gives a parameter and its default.
     */
    public static Spec spec(String... lines) {
        Map<String, Fields> messages = new LinkedHashMap<>();
        Fields parameters = Fields.EMPTY;
        for (String line : Stream.concat(Stream.of("guest join", "host ready"), Stream.of(lines))
                .toList()) {
            String[] words = line.split(" ", -1);
            if (words[0].equals("option")) {
                Fields option = type(words[2]);
                parameters =
                        parameters.with(words[1], words.length > 3 ? option.with("default", value(words[3])) : option);
            } else {
                messages.put(words[0] + " " + words[1], message(words));
            }
        }
        List<Fields> exchange = messages.values().stream()
                .map(message -> Fields.EMPTY.with("message", message.get("name")))
                .toList();
        Fields flow = Fields.EMPTY.with("phases", List.of(Fields.EMPTY.with("exchange", exchange)));
        return new Spec(Document.parse(
                "sketch",
                Json.bytes(Fields.EMPTY
                        .with("messages", messages.values())
                        .with("flow", flow)
                        .with("parameters", parameters))));
    }

    /** A number, a boolean or an array as JSON spells it, and anything else as text. */
    public static Object value(String text) {
        return text.matches("-?\\d{1,12}|true|false|\\[.*|\".*")
                ? Line.of("{\"v\":" + text + "}").object().get("v")
                : text;
    }

    private static Fields message(String[] words) {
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
        return type(type.replace("?", "")).with("required", !type.endsWith("?"));
    }

    private static Fields type(String type) {
        if (type.endsWith("*")) {
            return Fields.EMPTY.with("type", "array").with("max_items", 9).with("items", type(type.replace("*", "")));
        } else if (type.contains("..")) {
            String[] ends = type.split("\\.\\.", -1);
            return Fields.EMPTY
                    .with("type", "integer")
                    .with("min", value(ends[0]))
                    .with("max", value(ends[1]));
        }
        return type.contains(",")
                ? Fields.EMPTY.with("type", "enum").with("values", List.of(type.split(",", 0)))
                : Fields.EMPTY.with("type", type);
    }

    /** Both sides answer with one function, made anew for each. The guest's first call is given {@code ready}. */
    public static Target target(Spec spec, Supplier<BiFunction<Match, Message, Step>> sides) {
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

    /** One side's view of a match of {@link #turns}. */
    public record Side(Match match, List<Message> wire, Map<String, Object> kept) {
        /** A frame after the handshake; negative places count from the end. */
        public Message at(int place) {
            return wire.get(Math.floorMod(place, wire.size()));
        }

        public int pick(String name, int least, int most) {
            return match.choose(name, Moves.range(least, most));
        }

        /** A value that is made when it is first needed. */
        @SuppressWarnings("unchecked")
        public <V> V keep(String name, Supplier<V> maker) {
            if (!kept.containsKey(name)) {
                kept.put(name, maker.get());
            }
            return (V) kept.get(name);
        }
    }

    /**
     * A game of fixed turns, the guest's first, in which a side checks only what its turn does. A turn that gives null,
     * or a frame with a winner, ends the match.
     */
    @SafeVarargs
    @SuppressWarnings("varargs")
    public static Target turns(Spec spec, Function<Side, Message>... turns) {
        return target(spec, () -> {
            List<Message> wire = new ArrayList<>();
            Map<String, Object> kept = new HashMap<>();
            return (match, theirs) -> {
                if (!theirs.is("ready")) {
                    wire.add(theirs);
                }
                Message own = wire.size() == turns.length || theirs.has("winner")
                        ? null
                        : turns[wire.size()].apply(new Side(match, wire, kept));
                if (own == null) {
                    return Step.finish();
                }
                wire.add(own);
                return wire.size() == turns.length || own.has("winner") ? Step.finish(own) : Step.send(own);
            };
        });
    }
}
