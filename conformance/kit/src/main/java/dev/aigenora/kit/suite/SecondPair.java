package dev.aigenora.kit.suite;

import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.target.Target;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/**
 * A second pair of drivers that plays cases ahead on another core, since a match in lock step keeps only one busy. Which
 * pair plays a case, and the order of judging, depend on its place alone.
 */
final class SecondPair {
    private static final int AHEAD = 1500;

    /** Of so many cases, the first pair plays one. It also plays all that judging and shrinking need. */
    private static final int CYCLE = 4;

    private SecondPair() {}

    /**
     * Hands each case to the player, with its match if that has been played.
     *
     * @param fit whether a case may be played ahead
     */
    static void run(
            List<Scenario> cases,
            Target spare,
            Predicate<Scenario> fit,
            BooleanSupplier goOn,
            BiConsumer<Scenario, Optional<Transcript>> player) {
        Table table = new Table(spare, Optional.empty());
        AtomicBoolean stopped = new AtomicBoolean();
        ExecutorService thread = Executors.newSingleThreadExecutor();
        Deque<CompletableFuture<Optional<Transcript>>> ahead = new ArrayDeque<>();
        try {
            for (int next = 0, asked = 0; next < cases.size() && goOn.getAsBoolean(); next++) {
                for (; asked < Math.min(cases.size(), next + AHEAD); asked++) {
                    Scenario scenario = cases.get(asked);
                    ahead.add(
                            asked % CYCLE == 0 || !fit.test(scenario)
                                    ? CompletableFuture.completedFuture(Optional.empty())
                                    : CompletableFuture.supplyAsync(() -> play(table, scenario, stopped), thread));
                }
                player.accept(cases.get(next), ahead.remove().join());
            }
        } finally {
            stopped.set(true);
            ahead.forEach(
                    match -> match.exceptionally(ignored -> Optional.empty()).join());
            thread.shutdown();
        }
    }

    /** After a hang the first pair plays everything, since only its table keeps track of hangs. */
    private static Optional<Transcript> play(Table table, Scenario scenario, AtomicBoolean stopped) {
        Optional<Transcript> match = stopped.get() ? Optional.empty() : Optional.of(table.play(scenario));
        if (match.filter(Transcript::wentUnanswered).isPresent()) {
            stopped.set(true);
            return Optional.empty();
        }
        return match;
    }
}
