package dev.aigenora.kit.evidence;

import dev.aigenora.cards.Opening;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/** Reads each side's shuffle from the openings of honest matches, and tests whether one tells of another. */
public final class Shuffles {
    /** How rarely fair shuffles may look like bad ones. */
    private static final double LOG_CHANCE = Math.log(1e-9);

    private Shuffles() {}

    /** A side's orders: of the cards for a host, and of the host's boxes for a guest. */
    public static List<List<?>> of(Role side, List<Transcript> matches) {
        Map<Long, List<?>> bySeed = new LinkedHashMap<>();
        for (Transcript match : matches) {
            Map<String, Message> frames = new HashMap<>();
            match.wire().stream()
                    .filter(frame -> frame.from() == side || !frame.message().is("mp_opening"))
                    .forEach(frame -> frames.put(frame.action(), frame.message()));
            Message opening = frames.get("mp_opening");
            Message inner = frames.get("mp_setup_a");
            Message outer = frames.get("mp_setup_b");
            if (match.agreed() && opening != null && inner != null && outer != null) {
                try {
                    List<String> boxes = inner.list("blobs", String.class);
                    Opening read = Opening.read(opening);
                    bySeed.put(
                            match.scenario().seed(side),
                            side == Role.HOST
                                    ? read.cards(boxes)
                                    : read.order(boxes, outer.list("blobs", String.class)));
                } catch (Refusal unreadable) {
                    // It is no sample, and without samples the rule is not run.
                }
            }
        }
        return List.copyOf(bySeed.values());
    }

    /**
     * How many places two orders share, if that is more than chance explains: for the closest pair, or on average from one
     * match to the next. Two fair shuffles share one place on average.
     */
    public static OptionalLong foreseeable(List<List<?>> orders) {
        long closest = 0;
        long inTurn = 0;
        for (int i = 1; i < orders.size(); i++) {
            inTurn += shared(orders.get(i - 1), orders.get(i));
            for (int j = 0; j < i; j++) {
                closest = Math.max(closest, shared(orders.get(j), orders.get(i)));
            }
        }
        int steps = orders.size() - 1;
        if (logTail(closest, 1) + Math.log(orders.size() * steps / 2.0) < LOG_CHANCE && closest > 1) {
            return OptionalLong.of(closest);
        }
        return logTail(inTurn, steps) < LOG_CHANCE ? OptionalLong.of(inTurn / steps) : OptionalLong.empty();
    }

    private static long shared(List<?> one, List<?> other) {
        return IntStream.range(0, Math.min(one.size(), other.size()))
                .filter(i -> one.get(i).equals(other.get(i)))
                .count();
    }

    /** Chernoff's bound on the chance of so many for a Poisson variable, which also bounds the fixed points of a permutation. */
    private static double logTail(long count, double mean) {
        return count <= mean ? 0 : count - mean - count * Math.log(count / mean);
    }
}
