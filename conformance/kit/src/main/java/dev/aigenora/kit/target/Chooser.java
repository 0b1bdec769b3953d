package dev.aigenora.kit.target;

import dev.aigenora.hooks.Decision;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Strategy;
import dev.aigenora.kit.scenario.Plan;
import dev.aigenora.wire.Json;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** Makes the moves and the bounded draws of Java hooks as the kit's orders say, and notes each. */
final class Chooser implements Strategy, RandomGenerator {
    /** A fraction is offered as one of so many equal parts. */
    private static final int PARTS = 100;

    private static final int MOST_REMEMBERED = 4000;

    private final Steering steering;
    private final Orders orders;
    private final Map<List<Object>, Object> seenMoves;
    private RandomGenerator source = this;
    private int moves;
    private int position;

    /** The map outlives the match. It gives a lie an object of the hooks' own type, by name and spelling. */
    Chooser(Steering steering, Map<List<Object>, Object> seenMoves) {
        this.steering = steering;
        this.orders = steering.orders();
        this.seenMoves = seenMoves;
    }

    /** Takes the seeded generator. It is drawn from even where orders decide, so later draws stay as they were. */
    RandomGenerator drawingFrom(RandomGenerator seeded) {
        source = seeded;
        return this;
    }

    @Override
    public Object choose(Decision<?> decision) {
        Moves<?> legal = decision.moves();
        Object move = planned(decision, orders.plan().at(moves++));
        if (isScalar(move)) {
            return decide(decision.name(), false, legal, move);
        } else if (move.toString().indexOf('@') >= 0) {
            // An object that is spelt by its identity is another one in each match, so only its position is stable.
            Moves<Integer> positions = Moves.range(0, (int) legal.size() - 1);
            int at = (int) decide("", false, positions, (int) legal.indexOf(move));
            return legal.get(at);
        }
        for (long i = 0;
                i < legal.size()
                        && seenMoves.size() < MOST_REMEMBERED
                        && orders.picks().isEmpty();
                i++) {
            seenMoves.putIfAbsent(List.of(decision.name(), Moves.label(legal.get(i))), legal.get(i));
        }
        return decide(decision.name(), false, legal, move);
    }

    private static boolean isScalar(Object move) {
        return move instanceof Number || move instanceof String || move instanceof Boolean || move instanceof Enum;
    }

    private Object planned(Decision<?> decision, long entry) {
        Object move = Plan.resolve(entry, decision.moves(), source);
        if (entry == Plan.OWN
                && orders.recorded().find(decision.name()) instanceof List<?> values
                && decision.index() < values.size()) {
            Optional<?> recorded = decision.moves().find(values.get(decision.index()));
            return recorded.isPresent() ? recorded.get() : move;
        }
        return move;
    }

    /** A choice without a name stands for something that has no value off its list, so it takes no lie. */
    private Object decide(String name, boolean chance, Moves<?> legal, Object usual) {
        int at = position++;
        Object made = usual;
        if (at < orders.picks().size() && !Json.NULL.equals(orders.picks().get(at))) {
            long index = legal.indexOf(orders.picks().get(at));
            made = index < 0 ? usual : legal.get(index);
        } else if (at == orders.lieAt() && !name.isEmpty()) {
            made = typed(name, orders.lie(), usual);
        }
        steering.note(name, chance, legal, Moves.label(made));
        return made;
    }

    /** The lie as a value of the usual move's type, or the usual move if there is none. */
    private Object typed(String name, Object lie, Object usual) {
        if (usual instanceof Integer && lie instanceof Long number && number == number.intValue()) {
            return number.intValue();
        } else if (usual instanceof Enum<?> constant) {
            for (Enum<?> other : constant.getDeclaringClass().getEnumConstants()) {
                if (Json.name(other).equals(lie)) {
                    return other;
                }
            }
        }
        return usual.getClass() == lie.getClass() ? lie : seenMoves.getOrDefault(List.of(name, lie), usual);
    }

    private long draw(long origin, long bound, long usual) {
        return origin < Integer.MIN_VALUE || bound - 1 > Integer.MAX_VALUE
                ? usual
                : (int) decide("a draw", true, Moves.range((int) origin, (int) (bound - 1)), (int) usual);
    }

    @Override
    public int nextInt(int bound) {
        return (int) draw(0, bound, source.nextInt(bound));
    }

    @Override
    public int nextInt(int origin, int bound) {
        return (int) draw(origin, bound, source.nextInt(origin, bound));
    }

    @Override
    public int nextInt() {
        return source.nextInt();
    }

    @Override
    public long nextLong(long bound) {
        return draw(0, bound, source.nextLong(bound));
    }

    @Override
    public long nextLong(long origin, long bound) {
        return draw(origin, bound, source.nextLong(origin, bound));
    }

    @Override
    public long nextLong() {
        return source.nextLong();
    }

    @Override
    public boolean nextBoolean() {
        return (boolean) decide("", true, Moves.of(false, true), source.nextBoolean());
    }

    @Override
    public double nextDouble() {
        double usual = source.nextDouble();
        int part = (int) (usual * PARTS);
        int picked = (int) decide("", true, Moves.range(0, PARTS - 1), part);
        return picked == part ? usual : (picked + 0.5) / PARTS;
    }

    @Override
    public void nextBytes(byte[] bytes) {
        source.nextBytes(bytes);
    }
}
