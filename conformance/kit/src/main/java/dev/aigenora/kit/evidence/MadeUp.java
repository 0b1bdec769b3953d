package dev.aigenora.kit.evidence;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Plan;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.wire.Json;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The fields in which a sender makes a string up, so that any new one is as good as another. Such a field has mostly
 * different values from match to match, and they follow neither from a list of moves nor from the peer's frames.
 */
final class MadeUp implements Predicate<Slot> {
    private static final int SEEDS = 4;

    private final Table table;
    private final List<Transcript> lessons;
    private final Map<Slot, Boolean> known = new HashMap<>();

    MadeUp(Table table, List<Transcript> lessons) {
        this.table = table;
        this.lessons = lessons;
    }

    @Override
    public boolean test(Slot slot) {
        return known.computeIfAbsent(slot, this::find);
    }

    private boolean find(Slot slot) {
        Field field = Objects.requireNonNull(table.spec().field(slot.from(), slot.action(), slot.field()));
        Kind kind = field.kind() == Kind.ARRAY ? field.parts().get(0).kind() : field.kind();
        if (kind == Kind.HASH || kind == Kind.SIGNATURE || kind == Kind.NONCE || kind == Kind.TEXT) {
            return true;
        }
        Map<Object, Integer> matchesWith = new HashMap<>();
        Transcript sample = null;
        for (Transcript lesson : lessons) {
            for (Object value : values(lesson.wire(), slot).distinct().toList()) {
                if (lesson.choices().stream()
                        .anyMatch(choice -> !choice.chance() && choice.made().equals(value))) {
                    return false;
                }
                matchesWith.merge(value, 1, Integer::sum);
                sample = sample == null ? lesson : sample;
            }
        }
        long alone = matchesWith.values().stream().filter(count -> count == 1).count();
        long all = matchesWith.values().stream().mapToLong(count -> count).sum();
        return sample != null && 2 * alone > all && !followsFromThePeer(slot, sample);
    }

    private static Stream<Object> values(List<Frame> frames, Slot slot) {
        return frames.stream()
                .filter(frame -> Slot.of(frame, slot.field()).equals(slot))
                .map(frame -> frame.message().find(slot.field()))
                .filter(Objects::nonNull);
    }

    /** Whether the sender, given the same frames under other seeds, sends the same value. */
    private boolean followsFromThePeer(Slot slot, Transcript match) {
        List<Frame> view = match.view(slot.from()).frames();
        int at = IntStream.range(0, view.size())
                .filter(i -> values(List.of(view.get(i)), slot).findAny().isPresent())
                .findFirst()
                .orElse(view.size() - 1);
        Retrace retrace = new Retrace(
                table, table.target(), slot.from(), view.subList(0, at + 1), other -> !other.equals(slot), false);
        List<Object> moves = match.choices(slot.from()).stream()
                .map(choice -> choice.chance() ? Json.NULL : choice.made())
                .toList();
        List<Retrace.Run> runs = IntStream.rangeClosed(1, SEEDS)
                .mapToObj(seed -> new Retrace.Attempt(match.scenario().options(slot.from()), seed, Plan.NONE, moves))
                .map(retrace::run)
                .toList();
        return runs.stream().anyMatch(run -> run.at() > at)
                && runs.stream()
                        .noneMatch(run -> run.at() == at && run.differing().contains(slot.field()));
    }
}
