package dev.aigenora.kit.rules;

import dev.aigenora.kit.learn.Slot;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.target.Steering.Listing;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds a limit on a counter, such as {@code max_turns} on {@code turn}, that binds a side's own moves and not its
 * peer's. The name alone is no proof, since the rules may allow a last word that honest players never need. So the
 * move must also be one that its sender does not list as legal.
 */
final class Overrun {
    private Overrun() {}

    /** Why a move off its sender's list is surely illegal, if the answer to it is the first frame past a limit. */
    static Optional<String> objects(Transcript match, int at, Listing listing, Lab lab) {
        Event event = match.events().get(at);
        Frame move = event.frame();
        if (move == null || !event.playsOn() || !listing.name().equals("action")) {
            return Optional.empty();
        }
        Frame answer = event.sent().get(0);
        for (String counter : answer.message().names()) {
            if (lab.habits().counters().counts(Slot.of(answer, counter))
                    && move.message().find(counter) instanceof Long before
                    && answer.message().get(counter) instanceof Long after
                    && after > before) {
                for (String term : match.terms().names()) {
                    if (match.terms().get(term) instanceof Long limit
                            && after >= limit
                            && limits(term, counter)
                            && isLast(before, counter, limit, match, lab)) {
                        return Optional.of("its sender does not list on the last " + counter + " (" + move.action()
                                + " is not among " + listing.legal() + "), and played on to " + counter + "=" + after
                                + " although " + term + "=" + limit + " (if it is legal, list it)");
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static boolean limits(String term, String counter) {
        String counted = Pattern.quote(counter.replaceFirst("_(no|num|number|index|id)$", "")) + "s?";
        return term.matches("(max|total|num)_" + counted + "|" + counted + "_(limit|max)");
    }

    /** Whether honest matches under these options count up to this value and no further, and it is the limit's last. */
    private static boolean isLast(long value, String counter, long limit, Transcript match, Lab lab) {
        LongSummaryStatistics counts = lab.honest(match.scenario()).stream()
                .flatMap(honest -> honest.wire().stream())
                .map(frame -> frame.message().find(counter))
                .filter(Long.class::isInstance)
                .mapToLong(Long.class::cast)
                .summaryStatistics();
        return counts.getMax() == value && value == (counts.getMin() == 0 ? limit - 1 : limit);
    }
}
