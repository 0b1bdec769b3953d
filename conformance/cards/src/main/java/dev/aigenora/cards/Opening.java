package dev.aigenora.cards;

import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a side discloses at the end: the token and the key of each of its boxes, by label.
 *
 * @param entries as they were sent
 */
public record Opening(List<Fields> entries, Map<String, String> tokens, Map<String, String> keys) {
    /** Reads an {@code mp_opening}. */
    public static Opening read(Message opening) {
        List<Fields> entries = opening.list("openings", String.class).stream()
                .map(text -> Line.of(text).object())
                .toList();
        Opening read = new Opening(entries, new HashMap<>(), new HashMap<>());
        for (Fields entry : entries) {
            boolean token = entry.text("kind").equals("token");
            Refusal.require(token || Boxes.isHex(entry.text("k"), 32), "an opened key is malformed");
            (token ? read.tokens : read.keys).put(entry.text("label"), entry.text(token ? "token" : "k"));
        }
        return read;
    }

    static Message write(Layer layer, IntFunction<String> token, IntFunction<String> key) {
        List<Integer> indexes = IntStream.range(0, layer.boxes.size()).boxed().toList();
        Stream<Fields> tokens = indexes.stream()
                .sorted(Comparator.comparing(layer::label))
                .map(i -> Fields.EMPTY
                        .with("kind", "token")
                        .with("label", layer.label(i))
                        .with("token", token.apply(i)));
        Stream<Fields> keys = indexes.stream()
                .map(i -> Fields.EMPTY
                        .with("kind", layer.owner == Role.HOST ? "k_inner" : "k_outer")
                        .with("label", layer.label(i))
                        .with("k", key.apply(i)));
        return Message.of("mp_opening")
                .with("openings", Stream.concat(tokens, keys).map(Json::write).toList());
    }

    /** The cards in the host's boxes, in their order; nothing for one that does not open. */
    public List<Optional<Card>> cards(List<String> innerBoxes) {
        return IntStream.range(0, innerBoxes.size())
                .mapToObj(
                        i -> Optional.ofNullable(keys.get("h-" + i)).flatMap(key -> Boxes.card(key, innerBoxes.get(i))))
                .toList();
    }

    /** For each of the guest's boxes, which of the host's it holds; -1 if none. */
    public List<Integer> order(List<String> innerBoxes, List<String> outerBoxes) {
        return IntStream.range(0, outerBoxes.size())
                .mapToObj(j -> Optional.ofNullable(keys.get("g-" + j))
                        .flatMap(key -> Boxes.open(key, outerBoxes.get(j), Boxes.NO_DATA))
                        .map(innerBoxes::indexOf)
                        .orElse(-1))
                .toList();
    }

    /** Whether it is whole, in due form, and true to the table that its side sent. */
    boolean opens(Layer layer) {
        IntFunction<String> token = i -> tokens.getOrDefault(layer.label(i), "");
        IntFunction<String> key = i -> keys.getOrDefault(layer.label(i), "");
        return IntStream.range(0, layer.boxes.size())
                        .allMatch(i -> Boxes.isHex(token.apply(i), Keys.BITS / 8)
                                && layer.unlock(i, layer.residue(token.apply(i)))
                                        .equals(Optional.of(key.apply(i))))
                && read(write(layer, token, key)).entries.equals(entries);
    }
}
