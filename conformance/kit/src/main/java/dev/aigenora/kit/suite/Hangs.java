package dev.aigenora.kit.suite;

import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.target.Target;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Keeps a target that stops answering from using up the run: cases like those that it hung on are left out. */
final class Hangs {
    private static final int MOST_ALIKE = 2;
    private static final int MOST_IN_ALL = 30;

    private final Target target;
    private final Map<Object, Integer> counts = new HashMap<>();
    private final Set<Transcript> noted = new HashSet<>();
    private int total;
    private int skipped;

    Hangs(Target target) {
        this.target = target;
    }

    void note(Transcript match) {
        if (!match.wentUnanswered() || !noted.add(match)) {
            return;
        }
        // A side that was made to lie may hang on its own lie. That is no failure, so the full hang limit stays.
        boolean failure = match.isTarget(match.events().get(match.end()).to());
        counts.merge(sort(match.scenario()), failure ? 1 : MOST_ALIKE, Integer::sum);
        if (failure) {
            total++;
            target.expectHangs();
        }
    }

    boolean skips(Scenario scenario) {
        boolean skips = !counts.isEmpty() && (areTooMany() || counts.getOrDefault(sort(scenario), 0) >= MOST_ALIKE);
        skipped += skips ? 1 : 0;
        return skips;
    }

    boolean areTooMany() {
        return total >= MOST_IN_ALL;
    }

    int skipped() {
        return skipped;
    }

    private static Object sort(Scenario scenario) {
        return scenario.faults().stream()
                .findFirst()
                .<Object>map(fault -> List.of(
                        fault.from(),
                        fault.action(),
                        fault.edit().op(),
                        fault.edit().field()))
                .orElse(scenario.options());
    }
}
