package dev.aigenora.protocols.battleship;

import dev.aigenora.hooks.Model;
import dev.aigenora.hooks.Moves;
import dev.aigenora.hooks.Secret;
import dev.aigenora.hooks.Turn;
import dev.aigenora.protocols.battleship.Messages.Fire;
import dev.aigenora.protocols.battleship.Messages.Place;
import dev.aigenora.protocols.battleship.Messages.Ready;
import dev.aigenora.protocols.battleship.Messages.Reveal;
import dev.aigenora.wire.Message;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Each side seals its ships, answers shots at them, and opens them at the end. */
public final class Battleship extends Model<Battleship.Sea> {
    private static final List<Integer> LENGTHS = List.of(3, 2);
    private static final int CELLS = LENGTHS.stream().mapToInt(length -> length).sum();

    /** The shots that were fired at a fleet, and how many of them it has admitted to be hits. */
    public record Fleet(List<Integer> shots, int hits) {}

    /** Both fleets, from the view of the side that moves next, and how many of them are sealed. */
    public record Sea(int size, int sealed, Fleet own, Fleet peer) {
        Sea handOver(Fleet moved, Fleet waited) {
            return new Sea(size, Math.min(2, sealed + 1), waited, moved);
        }
    }

    @Override
    public Sea initial(Message ready) {
        return new Sea(Ready.from(ready).size(), 0, new Fleet(List.of(), 0), new Fleet(List.of(), 0));
    }

    @Override
    public Sea turn(Sea sea, Turn turn) {
        int size = sea.size();
        Secret<List<Integer>> ships = Secret.listOf("ships", LENGTHS.size(), earlier -> places(size, earlier));
        if (sea.sealed() < 2) {
            turn.send(new Place(turn.seal(ships)));
            return sea.handOver(sea.own(), sea.peer());
        }
        List<Integer> shots = sea.own().shots();
        boolean won = sea.peer().hits() == CELLS;
        boolean hit = !won
                && !shots.isEmpty()
                && turn.answer(ships, answers(sea), fleet -> cells(size, fleet).contains(shots.get(shots.size() - 1)));
        Fleet own = new Fleet(shots, sea.own().hits() + (hit ? 1 : 0));
        if (won || own.hits() == CELLS) {
            Secret.Opened<List<Integer>> opened = turn.open(ships);
            turn.send(
                    new Reveal(
                            opened.value(),
                            opened.nonce(),
                            (won ? turn.mover() : turn.mover().peer()).wins()),
                    won);
            return sea.handOver(own, sea.peer());
        }
        int cell = turn.choose(
                "cell", Moves.where(0, size * size - 1, i -> !sea.peer().shots().contains(i)));
        turn.send(new Fire(hit, cell));
        List<Integer> fired =
                Stream.concat(sea.peer().shots().stream(), Stream.of(cell)).toList();
        return sea.handOver(own, new Fleet(fired, sea.peer().hits()));
    }

    /** Once all the water has been shot at, every shot is a hit. */
    private static Moves<Boolean> answers(Sea sea) {
        int misses = sea.own().shots().size() - 1 - sea.own().hits();
        return misses < sea.size() * sea.size() - CELLS ? Moves.of(false, true) : Moves.of(true);
    }

    private static Moves<Integer> places(int size, List<Integer> earlier) {
        int length = LENGTHS.get(earlier.size());
        List<Integer> taken = cells(size, earlier);
        return Moves.where(
                0,
                2 * size * size - 1,
                ship -> (ship % 2 == 0 ? ship / 2 % size : ship / 2 / size) + length <= size
                        && (taken.isEmpty() || cells(size, ship, length).noneMatch(taken::contains)));
    }

    private static List<Integer> cells(int size, List<Integer> ships) {
        return IntStream.range(0, ships.size())
                .flatMap(i -> cells(size, ships.get(i), LENGTHS.get(i)))
                .boxed()
                .toList();
    }

    private static IntStream cells(int size, int ship, int length) {
        return IntStream.range(0, length).map(step -> ship / 2 + step * (ship % 2 == 0 ? 1 : size));
    }
}
