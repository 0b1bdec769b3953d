package dev.aigenora.kit.learn;

import dev.aigenora.kit.match.Essence;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Message;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The fields that report and do not decide, so that any other value contradicts what was played. Each must have
 * followed from the frames before it in every honest match. A steady strategy's moves do so too, hence outside
 * {@code round_result} only echoes and fields that are named as a verdict or a tally count.
 */
public final class Results {
    private static final Pattern VERDICT = Pattern.compile("(.*_)?winner|game_over");
    private static final Pattern TALLY = Pattern.compile("(.*_)?(scores?|wins|remaining|left|total|tally|hp)(_.*)?");
    private static final Pattern ASSENT =
            Pattern.compile("(.*_)?(accept|agree|confirm|ack|receipt|deal|settle|sold).*");
    private static final int ENOUGH_REPEATS = 8;
    private static final int ENOUGH_ECHOES = 20;

    private final Spec spec;
    private final boolean game;
    private final Map<Slot, Evidence> evidence = new HashMap<>();
    private final Set<Slot> found = new HashSet<>();

    private static final class Evidence {
        final Map<Long, Object> byHistory = new HashMap<>();
        final Set<Object> echoed = new HashSet<>();
        final boolean named;
        int repeats;
        int echoes;
        boolean varies;
        boolean alwaysEchoes = true;
        boolean alwaysClosing = true;

        Evidence(boolean named) {
            this.named = named;
        }

        void note(long history, Object value) {
            Object earlier = named ? byHistory.putIfAbsent(history, value) : null;
            repeats += earlier == null ? 0 : 1;
            varies |= earlier != null && !earlier.equals(value);
        }

        void noteEcho(Object value, @Nullable Object source) {
            alwaysEchoes &= value.equals(source);
            if (alwaysEchoes) {
                echoes++;
                echoed.add(value);
            }
        }
    }

    Results(Spec spec, List<List<Frame>> wires, Counters counters, boolean game) {
        this.spec = spec;
        this.game = game;
        if (spec.mode() == Mode.FREE || spec.mode() == Mode.MENTAL_POKER) {
            return;
        }
        wires.forEach(this::observe);
        evidence.forEach((slot, seen) -> {
            if (!counters.counts(slot) && ((follows(slot, seen) && !isTheMove(slot, counters)) || echoes(slot, seen))) {
                found.add(slot);
            }
        });
        evidence.clear();
    }

    private boolean follows(Slot slot, Evidence seen) {
        return seen.named && !seen.varies && (isJudged(slot.action()) || seen.repeats >= ENOUGH_REPEATS);
    }

    /** A tally is the move itself if both sides send it with nothing that it could follow from. */
    private boolean isTheMove(Slot slot, Counters counters) {
        return standsAlone(slot, counters)
                && evidence.keySet().stream()
                        .anyMatch(other -> other.from() != slot.from()
                                && other.field().equals(slot.field())
                                && standsAlone(other, counters));
    }

    private boolean standsAlone(Slot slot, Counters counters) {
        return Objects.requireNonNull(spec.schema(slot.from(), slot.action())).fields().stream()
                .map(Field::name)
                .filter(name -> !name.equals("action")
                        && !VERDICT.matcher(name).matches()
                        && !counters.counts(new Slot(slot.from(), slot.action(), name)))
                .toList()
                .equals(List.of(slot.field()));
    }

    /** A service may grant another amount than the one asked for, but not answer to another id. */
    private boolean echoes(Slot slot, Evidence seen) {
        boolean binding = isId(slot)
                || (spec.mode() == Mode.SESSION_LOOP
                        && ((seen.alwaysClosing
                                        && (game
                                                || ASSENT.matcher(slot.action()).matches()))
                                || slot.field().startsWith(slot.from().peer() + "_")));
        return binding && seen.alwaysEchoes && seen.echoes >= ENOUGH_ECHOES && seen.echoed.size() > 1;
    }

    private boolean isId(Slot slot) {
        return Objects.requireNonNull(spec.field(slot.from(), slot.action(), slot.field()))
                        .kind()
                == Kind.ID;
    }

    private void observe(List<Frame> wire) {
        long history = 0;
        for (int i = 0; i < wire.size(); i++) {
            Frame frame = wire.get(i);
            Message essence = Essence.of(spec, frame, false);
            long given = history;
            for (String name : essence.names()) {
                given = evidence(frame, name).named ? given : mix(given, essence.get(name));
            }
            for (String name : essence.body().names()) {
                if (!frame.isHandshake() && i > 0) {
                    Evidence seen = evidence(frame, name);
                    seen.note(given, essence.get(name));
                    seen.alwaysClosing &= i >= wire.size() - 2;
                    // An opening move may well be free, however often it repeats the terms.
                    if (!wire.get(i - 1).isHandshake() || i == wire.size() - 1 || isId(Slot.of(frame, name))) {
                        seen.noteEcho(essence.get(name), source(wire.get(i - 1), frame, name));
                    }
                }
            }
            history = mix(history, Essence.of(spec, frame, true));
        }
    }

    private static @Nullable Object source(Frame previous, Frame frame, String name) {
        String prefix = previous.from() + "_";
        return previous.from() == frame.from()
                ? null
                : previous.message().find(name.startsWith(prefix) ? name.substring(prefix.length()) : name);
    }

    private Evidence evidence(Frame frame, String name) {
        return evidence.computeIfAbsent(
                Slot.of(frame, name),
                slot -> new Evidence(!name.equals("action")
                        && (isJudged(slot.action())
                                || VERDICT.matcher(name).matches()
                                || (game && TALLY.matcher(name).matches()))));
    }

    private boolean isJudged(String action) {
        return spec.mode() == Mode.SIMULTANEOUS_ROUND && action.equals("round_result");
    }

    private static long mix(long hash, Object value) {
        long mixed = (hash ^ value.toString().hashCode()) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 29);
    }

    public boolean isEmpty() {
        return found.isEmpty();
    }

    public boolean reports(Slot slot) {
        return found.contains(slot);
    }
}
