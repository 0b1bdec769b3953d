package dev.aigenora.benchmarks;

import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Model;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Secret;
import dev.aigenora.hooks.Turn;
import dev.aigenora.kit.evidence.StateSearch;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.References;
import dev.aigenora.protocols.connect4.ConnectFour;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Typed;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The state search against a bare one over the same model, and card matches with fresh keys. */
public final class ModelRates {
    private static final int PLIES = 8;
    private static final int CARD_MATCHES = 12;

    private ModelRates() {}

    /** Takes {@code search} or {@code cards}. */
    public static void main(String[] args) {
        if (args[0].equals("search")) {
            search();
            return;
        }
        for (String game : List.of("crazy-eights", "briscola")) {
            Table table =
                    new Table(JvmTarget.of(Protocol.of(References.named(game).orElseThrow())), Optional.empty());
            long start = System.nanoTime();
            long agreed = IntStream.range(0, CARD_MATCHES)
                    .filter(i -> table.play(
                                    Scenario.honest(Fields.EMPTY, i).withSeeds(JvmTarget.UNSEEDED, JvmTarget.UNSEEDED))
                            .agreed())
                    .count();
            System.out.printf(
                    "%s: %d matches, %.2f s each%n", game, agreed, (System.nanoTime() - start) / 1e9 / agreed);
        }
    }

    private static void search() {
        Message ready = Message.of("ready").with("cols", 7).with("rows", 6).with("first", "guest");
        Spec spec = Protocol.of(ConnectFour.class).spec();
        for (int run = 0; run < 5; run++) {
            long start = System.nanoTime();
            long states = StateSearch.run(new ConnectFour(), spec, ready, Long.MAX_VALUE, PLIES, () -> {})
                    .total();
            long middle = System.nanoTime();
            long plain = bare(new ConnectFour(), ready);
            double kit = states * 1e9 / (middle - start);
            double floor = plain * 1e9 / (System.nanoTime() - middle);
            System.out.printf(
                    "%d states at %.0f a second; bare: %d at %.0f; %.0f%%%n",
                    states, kit, plain, floor, 100 * kit / floor);
        }
    }

    /** Only a set of the states seen, and no traces, counts or checks. */
    private static <S> long bare(Model<S> model, Message ready) {
        List<S> level = List.of(model.initial(ready));
        Set<S> seen = new HashSet<>(level);
        for (int ply = 0; ply < PLIES; ply++) {
            OneChoice turn = new OneChoice(ply % 2 == 0 ? Role.GUEST : Role.HOST);
            List<S> next = new ArrayList<>();
            for (S state : level) {
                turn.width = 1;
                for (turn.pick = 0; turn.pick < turn.width; turn.pick++) {
                    S child = model.turn(state, turn);
                    if (seen.add(child) && !turn.last) {
                        next.add(child);
                    }
                }
            }
            level = next;
        }
        return seen.size();
    }

    /** A turn with one open choice and nothing hidden. */
    private static final class OneChoice implements Turn {
        private final Role mover;
        long pick;
        long width;
        boolean last;

        OneChoice(Role mover) {
            this.mover = mover;
        }

        @Override
        public Role mover() {
            return mover;
        }

        @Override
        public <V> V choose(String name, Moves<V> moves) {
            width = moves.size();
            return moves.get(pick);
        }

        @Override
        public <V> V choose(String name, Moves<V> moves, Function<Fields, V> preferred) {
            return choose(name, moves);
        }

        @Override
        public void send(Typed message, boolean ends) {
            last = ends;
        }

        @Override
        public String free(String field, Function<RandomGenerator, String> maker) {
            throw new UnsupportedOperationException();
        }

        @Override
        public String seal(Secret<?> secret) {
            throw new UnsupportedOperationException();
        }

        @Override
        public <V, A> A answer(Secret<V> secret, Moves<A> possible, Function<V, A> truth) {
            throw new UnsupportedOperationException();
        }

        @Override
        public <V> Secret.Opened<V> open(Secret<V> secret) {
            throw new UnsupportedOperationException();
        }

        @Override
        public String pledge() {
            throw new UnsupportedOperationException();
        }

        @Override
        public String share() {
            throw new UnsupportedOperationException();
        }

        @Override
        public String redeem() {
            throw new UnsupportedOperationException();
        }

        @Override
        public <V> V draw(Moves<V> values) {
            throw new UnsupportedOperationException();
        }
    }
}
