package dev.aigenora.kit.target;

import dev.aigenora.hooks.Decision;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Strategy;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** The kit's hand on one side's moves. Only hooks that call {@code Match.choose} feel it. */
public final class Steering implements Strategy {
    /**
     * A decision that was put to the kit.
     *
     * @param first the plan entry of the first legal move; the others follow it
     * @param size the number of legal moves
     * @param listing null if the side runs in another process
     */
    public record Choice(
            Role by, long first, long size, @Nullable Listing listing) {}

    /**
     * What the hooks asked, and the move that they were given.
     *
     * @param at the time on the match's clock
     */
    public record Listing(String name, Moves<?> legal, Object made, int at) {
        /** The integer so far above a range of moves, or with a negative distance below it. */
        public Optional<Long> past(int distance) {
            OptionalLong first = legal.rangeStart();
            return first.isEmpty()
                    ? Optional.empty()
                    : Optional.of(first.getAsLong() + distance + (distance < 0 ? 0 : legal.size() - 1));
        }
    }

    private final Plan plan;
    private final Fields recorded;
    private final List<String> nonces;
    private final List<Choice> choices;
    private final IntSupplier clock;
    private int made;

    /** Follows a plan, and adds each decision to a list that both sides may share. */
    public Steering(Plan plan, List<Choice> choices, IntSupplier clock) {
        this(plan, Fields.EMPTY, List.of(), choices, clock);
    }

    /**
     * Follows a plan, and where that leaves the choice to the side, a recording.
     *
     * @param recorded for each field, the values that the side sent in it, in order
     */
    public Steering(Plan plan, Fields recorded, List<String> nonces) {
        this(plan, recorded, nonces, new ArrayList<>(), () -> 0);
    }

    private Steering(Plan plan, Fields recorded, List<String> nonces, List<Choice> choices, IntSupplier clock) {
        this.clock = clock;
        this.choices = choices;
        this.plan = plan;
        this.recorded = recorded;
        this.nonces = nonces;
    }

    /** Leaves every move to the side. */
    public static Steering none() {
        return new Steering(Plan.NONE, Fields.EMPTY, List.of());
    }

    static Steering from(Fields json) {
        return new Steering(Plan.from(json), json.object("recorded"), json.list("nonces", String.class));
    }

    Fields toJson() {
        return plan.toJson().with("recorded", recorded).with("nonces", nonces);
    }

    List<String> nonces() {
        return nonces;
    }

    /** The decisions so far. */
    public List<Choice> choices() {
        return choices;
    }

    @Override
    public Object choose(Decision<?> decision) {
        Moves<?> legal = decision.moves();
        Object move = pick(decision, plan.at(made++));
        choices.add(new Choice(
                decision.match().role(),
                legal.rangeStart().orElse(0),
                legal.size(),
                new Listing(decision.name(), legal, move, clock.getAsInt())));
        return move;
    }

    private Object pick(Decision<?> decision, long entry) {
        Moves<?> legal = decision.moves();
        if (entry == Plan.OWN
                && recorded.find(decision.name()) instanceof List<?> values
                && decision.index() < values.size()
                && legal.indexOf(values.get(decision.index())) >= 0) {
            return values.get(decision.index());
        }
        return Plan.resolve(entry, legal, decision.match().random());
    }
}
