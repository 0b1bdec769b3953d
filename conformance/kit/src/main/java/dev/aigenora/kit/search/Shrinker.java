package dev.aigenora.kit.search;

import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Plan;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.spec.Field;
import dev.aigenora.wire.Fields;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Makes a failing scenario as short and plain as it can be while it still fails in the same way. */
public final class Shrinker {

    private static final int SEEDS = 4;
    private static final int SHORT_MATCH = 100;

    private final Table table;
    private final OptionSets options;
    private final ToLongFunction<Transcript> framesToFailure;
    private long framesLeft;

    /** The function gives how many events it takes a match to show the failure, or -1 if it does not. */
    public Shrinker(Table table, OptionSets options, ToLongFunction<Transcript> framesToFailure, long frames) {
        this.table = table;
        this.options = options;
        this.framesToFailure = framesToFailure;
        this.framesLeft = frames;
    }

    /** The smallest failing match found, which may be the one given. */
    public Transcript shrink(Transcript failing) {
        Transcript best = failing;
        long size = size(failing);
        for (boolean improved = true; improved; ) {
            improved = false;
            for (Scenario candidate : simpler(best.scenario())) {
                if (framesLeft <= 0 || table.isLate()) {
                    return best;
                }
                Transcript match = table.play(
                        candidate.withFrames(Math.min(candidate.frames(), Math.max(SHORT_MATCH, best.frames()))));
                framesLeft -= match.wentUnanswered() ? framesLeft : 1 + match.frames();
                long smaller = size(match);
                if (smaller >= 0 && smaller < size) {
                    best = match;
                    size = smaller;
                    improved = true;
                    break;
                }
            }
        }
        return best;
    }

    private long size(Transcript match) {
        long events = framesToFailure.applyAsLong(match);
        Scenario s = match.scenario();
        long clutter = 50L * s.faults().size()
                + 4L * (s.options().size() + s.guestOptions().size())
                + s.talk().size()
                + Math.min(40, s.hostPlan().moves().size())
                + Math.min(40, s.guestPlan().moves().size());
        return events < 0 ? -1 : events * 1000 + clutter;
    }

    private List<Scenario> simpler(Scenario s) {
        Set<Scenario> steps = new LinkedHashSet<>();
        for (int i = 0; i < s.faults().size(); i++) {
            steps.add(s.withFaults(without(s.faults(), i)));
        }
        List<Scenario> earlier = IntStream.of(0, 1, 2)
                .mapToObj(nth -> s.withFaults(s.faults().stream()
                        .map(fault -> fault.at(Math.min(nth, fault.nth())))
                        .toList()))
                .toList();
        steps.addAll(earlier);
        for (Fields smaller : smallerOptions(s.options())) {
            steps.add(s.withOptions(smaller, s.guestOptions()));
            earlier.forEach(moved -> steps.add(moved.withOptions(smaller, s.guestOptions())));
        }
        steps.add(s.withOptions(s.options(), Fields.EMPTY));
        for (Plan plan : simplerPlans(s.hostPlan())) {
            steps.add(s.withPlans(plan, s.guestPlan()));
        }
        for (Plan plan : simplerPlans(s.guestPlan())) {
            steps.add(s.withPlans(s.hostPlan(), plan));
        }
        for (int i = 0; i < Math.min(s.talk().size() - 1, 8); i++) {
            steps.add(s.withTalk(without(s.talk(), i)));
        }
        steps.remove(s);
        List<Scenario> all = new ArrayList<>(steps);
        steps.add(s);
        for (int seed = 1; seed <= SEEDS && s.hostSeed() != s.guestSeed(); seed++) {
            for (Scenario step : steps) {
                all.add(step.withSeeds(seed, 100 + seed));
            }
        }
        return all;
    }

    private List<Fields> smallerOptions(Fields current) {
        List<Fields> smaller = new ArrayList<>();
        current.names().forEach(name -> smaller.add(options.withoutWaiting(current.without(name))));
        for (Field field : options.shaping()) {
            OptionSets.smallValues(field).stream()
                    .limit(3)
                    .forEach(value -> smaller.add(current.with(field.name(), value)));
            if (current.find(field.name()) instanceof Long value && field.accepts(value / 2)) {
                smaller.add(current.with(field.name(), value / 2));
            }
        }
        return smaller;
    }

    private static List<Plan> simplerPlans(Plan plan) {
        List<Long> moves = plan.moves();
        return moves.isEmpty()
                ? List.of()
                : List.of(
                        Plan.NONE,
                        new Plan(moves.subList(0, moves.size() / 2), plan.repeats()),
                        new Plan(without(moves, 0), plan.repeats()));
    }

    private static <T> List<T> without(List<T> list, int index) {
        List<T> rest = new ArrayList<>(list);
        rest.remove(index);
        return rest;
    }
}
