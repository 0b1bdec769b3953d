package dev.aigenora.kit.suite;

import dev.aigenora.kit.scenario.Scenario;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Shares a run among lanes of cases: the lane that has taken the fewest frames so far goes next. */
public final class Lanes {
    private static final class Lane {
        final Iterator<Scenario> cases;
        final int number;
        long spent;

        Lane(List<Scenario> cases, int number) {
            this.cases = cases.iterator();
            this.number = number;
        }
    }

    private final Queue<Lane> waiting = new PriorityQueue<>(
            Comparator.comparingLong((Lane lane) -> lane.spent).thenComparingInt(lane -> lane.number));
    private final LongSupplier meter;

    /** The meter reads the cost of the run so far. */
    public Lanes(List<List<Scenario>> lanes, LongSupplier meter) {
        this.meter = meter;

        lanes.stream().filter(cases -> !cases.isEmpty()).forEach(cases -> waiting.add(new Lane(cases, waiting.size())));
    }

    /** Hands out cases for as long as there are any and it is told to go on. */
    public void run(BooleanSupplier goOn, Consumer<Scenario> player) {
        while (!waiting.isEmpty() && goOn.getAsBoolean()) {
            Lane lane = waiting.remove();
            long before = meter.getAsLong();
            player.accept(lane.cases.next());

            lane.spent += 1 + meter.getAsLong() - before;
            if (lane.cases.hasNext()) {
                waiting.add(lane);
            }
        }
    }
}
