package dev.aigenora.kit.search;

import dev.aigenora.hooks.Moves;
import dev.aigenora.kit.evidence.Inquiry;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.KitGuest;
import dev.aigenora.kit.scenario.Plan;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Role;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Plays that chance does not produce: one move again and again, the extremes, and a peer that stalls. */
public final class Runs {
    private static final List<Long> MOVES = List.of(Plan.FIRST, Plan.LAST, 1L, 2L, Plan.OWN);
    private static final int OPENING = 16;
    private static final int LARGEST_PLAYS = 24;
    private static final int LARGEST_RUN = 40;
    private static final int SHORT_RUN = 112;
    private static final int RHYTHM_RUN = 280;
    private static final int LONG_RUN = 5100;
    private static final int FORESIGHT_ROUNDS = 4200;

    private Runs() {}

    static List<Scenario> of(Inquiry inquiry, Honest honest) {
        List<Scenario> runs = new ArrayList<>();
        if (!inquiry.isTurnBased()) {
            return inquiry.isSteerable() ? steered(inquiry, honest) : runs;
        }
        for (Fields options : honest.options().small()) {
            // Two sides with one seed often make the same moves.
            Scenario scenario = honest.of(options, runs.size());
            runs.add(scenario.withSeeds(scenario.hostSeed(), scenario.hostSeed()));
        }
        runs.addAll(underTheLargest(inquiry, honest));
        if (KitGuest.values(inquiry.spec()).isPresent()) {
            for (Fields options : sizes(honest)) {
                MOVES.forEach(move -> runs.add(honest.of(options, runs.size())
                        .withCast(Scenario.Cast.KIT_GUEST)
                        .withPlans(Plan.NONE, Plan.always(move))));
            }
        }
        if (inquiry.isSteerable()) {
            runs.addAll(steered(inquiry, honest));
            runs.addAll(longest(honest));
            runs.addAll(inquiry.is(Mode.SESSION_LOOP) ? rhythms(honest) : List.of());
            honest.options()
                    .equalSizes()
                    .forEach(options -> runs.addAll(extremes(honest.of(options, 0), Runs::opening)));
        }
        return runs;
    }

    /** Sums and products overflow first under the largest options, and only some plays show them in a frame. */
    private static List<Scenario> underTheLargest(Inquiry inquiry, Honest honest) {
        Fields largest = honest.options().largest();
        return IntStream.range(
                        0,
                        largest.size() == 0
                                ? 0
                                : LARGEST_PLAYS / inquiry.table().effort().thrift())
                .mapToObj(i -> honest.of(largest, i + 1).withFrames(LARGEST_RUN))
                .toList();
    }

    /** Up to a thousand rounds under the largest options, with free moves and with the extremes. */
    static List<Scenario> longest(Honest honest) {
        Scenario scenario = honest.of(honest.options().largest(), 0).withFrames(LONG_RUN);
        return Stream.concat(Stream.of(scenario), extremes(scenario, Plan::always).stream())
                .toList();
    }

    /** Where a turn takes several decisions, only the right extreme for each keeps the game going. */
    private static List<Scenario> rhythms(Honest honest) {
        Scenario scenario = honest.of(honest.options().largest(), 0).withFrames(RHYTHM_RUN);
        List<Scenario> runs = new ArrayList<>();
        for (int beats = 2; beats <= 3; beats++) {
            for (int pattern = 0; pattern < 1 << (2 * beats); pattern++) {
                runs.add(scenario.withPlans(rhythm(pattern, beats), rhythm(pattern >> beats, beats)));
            }
        }
        return runs;
    }

    private static Plan rhythm(int bits, int beats) {
        return new Plan(
                IntStream.range(0, beats)
                        .mapToObj(i -> (bits >> i & 1) == 0 ? Plan.FIRST : Plan.LAST)
                        .toList(),
                true);
    }

    /** One move for a while and then free play, which must still find its way to an ending. */
    private static Plan opening(long move) {
        return new Plan(Collections.nCopies(OPENING, move), false);
    }

    private static List<Scenario> extremes(Scenario scenario, LongFunction<Plan> plan) {
        List<Scenario> runs = new ArrayList<>();
        for (long host : List.of(Plan.FIRST, Plan.LAST)) {
            for (long guest : List.of(Plan.FIRST, Plan.LAST)) {
                runs.add(scenario.withPlans(plan.apply(host), plan.apply(guest)));
            }
        }
        return runs;
    }

    public static List<Scenario> steered(Inquiry inquiry, Honest honest) {
        List<Plan> plans = new ArrayList<>(MOVES.stream()
                .filter(move ->
                        move <= Plan.LAST || inquiry.habits().decisions().canReach(move + 1))
                .map(Plan::always)
                .toList());
        plans.add(new Plan(List.of(Plan.FIRST, Plan.LAST), true));
        plans.add(Plan.always(Plan.ANY));
        List<Scenario> runs = new ArrayList<>();
        for (Fields options : inquiry.is(Mode.FREE) ? List.<Fields>of() : sizes(honest)) {
            for (Plan host : plans) {
                for (Plan guest : plans) {
                    Scenario run = honest.of(options, runs.size()).withPlans(host, guest);
                    runs.add(
                            inquiry.is(Mode.SIMULTANEOUS_ROUND) && runs.size() % 4 != 0
                                    ? run.withFrames(SHORT_RUN)
                                    : run);
                }
            }
        }
        return runs;
    }

    /** The defaults, each choice, and each size at its least and at one that allows a long run. */
    private static Set<Fields> sizes(Honest honest) {
        Set<Fields> sets = new LinkedHashSet<>(List.of(Fields.EMPTY));
        for (Field field : honest.options().shaping()) {
            OptionSets.smallValues(field).stream()
                    .limit(field.kind() == Kind.INTEGER ? 1 : 4)
                    .forEach(value -> sets.add(Fields.EMPTY.with(field.name(), value)));
            if (field.max() != null) {
                BigInteger large = field.max().min(BigInteger.valueOf(99));
                sets.add(Fields.EMPTY.with(field.name(), field.accepts(Json.value(large)) ? large : field.max()));
            }
        }
        return sets.stream().limit(24).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    /**
     * A guest that matches every move of a host that honours its seed, having seen those moves in a long game. Empty
     * unless a short trial shows that this keeps the match going.
     */
    public static Optional<Scenario> foresight(Inquiry inquiry, Honest honest) {
        Optional<Moves<?>> values = KitGuest.values(inquiry.spec());
        if (values.isEmpty() || inquiry.isSteerable()) {
            return Optional.empty();
        }
        Scenario trial = matching(inquiry, honest, values.get(), 60);
        return inquiry.table().play(trial.withFrames(250)).wasCut()
                ? Optional.of(matching(inquiry, honest, values.get(), FORESIGHT_ROUNDS))
                : Optional.empty();
    }

    private static Scenario matching(Inquiry inquiry, Honest honest, Moves<?> values, int rounds) {
        Scenario scout = honest.of(honest.options().largest(), 0)
                .withCast(Scenario.Cast.KIT_GUEST)
                .withPlans(Plan.NONE, Plan.always(Plan.ANY));
        List<Long> moves = new ArrayList<>();
        for (Frame frame : inquiry.table().play(scout.withFrames(5 * rounds)).wire()) {
            if (frame.from() == Role.HOST
                    && frame.message().is("reveal")
                    && frame.message().has(inquiry.spec().valueField())) {
                moves.add(values.rangeStart().orElse(0)
                        + values.indexOf(frame.message().get(inquiry.spec().valueField())));
            }
        }
        return scout.withOptions(honest.options().withoutWaiting(Fields.EMPTY), Fields.EMPTY)
                .withPlans(Plan.NONE, new Plan(moves, false));
    }
}
