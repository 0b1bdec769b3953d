package dev.aigenora.kit.evidence;

import dev.aigenora.hooks.Moves;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.target.Choice;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Which values of a choice are likely to give a frame. They only order a search. */
final class Hints {
    private static final Pattern PARTS = Pattern.compile("\\p{L}+|\\d+");
    private static final int MOST_RANKED = 2000;
    private static final int MOST_BY_PARTS = 4;

    private final Set<Object> values = new LinkedHashSet<>();
    private final Set<String> parts = new HashSet<>();

    /** From the frame that is wanted, and then from some that the side is to send later. */
    Hints(Frame wanted, List<Frame> later) {
        add(wanted.message());
        values.forEach(value -> parts(value).forEach(parts::add));
        later.forEach(frame -> add(frame.message()));
    }

    private void add(Object value) {
        if (value instanceof Fields fields) {
            fields.names().forEach(name -> add(fields.get(name)));
        } else if (value instanceof List<?> elements) {
            values.add(elements.toString());
            String joined = elements.stream().map(Object::toString).collect(Collectors.joining());
            values.add(joined.matches("\\d{1,18}") ? (Object) Long.valueOf(joined) : joined);
            elements.forEach(this::add);
        } else {
            values.add(value);
        }
    }

    private static Stream<String> parts(Object value) {
        return PARTS.matcher(value.toString().toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group);
    }

    /** The frames' own values. */
    Set<Object> values() {
        return values;
    }

    /** Legal values that stand in the frames, those that are spelt most like them, and the two ends of the list. */
    Set<Object> of(Choice choice) {
        Set<Object> likely = new LinkedHashSet<>();
        values.stream().filter(choice::allows).forEach(likely::add);
        if (choice.legal().rangeStart().isEmpty() && choice.made() instanceof String && choice.size() > MOST_BY_PARTS) {
            LongStream.range(0, Math.min(choice.size(), MOST_RANKED))
                    .mapToObj(choice::value)
                    .map(value -> Map.entry(
                            value, parts(value).filter(parts::contains).count()))
                    .sorted(Map.Entry.<Object, Long>comparingByValue().reversed())
                    .limit(MOST_BY_PARTS)
                    .forEach(entry -> likely.add(entry.getKey()));
        }
        likely.add(choice.value(0));
        likely.add(choice.value(choice.size() - 1));
        likely.remove(choice.made());
        return likely;
    }

    /** The run's picks, with each one that stands in a differing field changed to what is wanted there. */
    static List<Object> substituted(Retrace.Run run, Frame wanted) {
        List<Object> picks = run.picks();
        List<Object> unused = new ArrayList<>(picks.subList(0, run.choices().size()));
        Frame instead = run.instead();
        for (String name : run.differing()) {
            Object own = instead == null ? null : instead.message().find(name);
            Object other = wanted.message().find(name);
            if (own != null && other != null) {
                boolean spread = own instanceof List && other instanceof List && !unused.contains(Moves.label(own));
                List<?> from = spread ? (List<?>) own : List.of(Moves.label(own));
                List<?> to = spread ? (List<?>) other : List.of(Moves.label(other));
                int start = Collections.lastIndexOfSubList(unused, from);
                for (int i = 0; start >= 0 && i < Math.min(from.size(), to.size()); i++) {
                    picks.set(start + i, to.get(i));
                    unused.set(start + i, Json.NULL);
                }
            }
        }
        return picks;
    }
}
