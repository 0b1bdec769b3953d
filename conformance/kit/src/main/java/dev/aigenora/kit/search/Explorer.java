package dev.aigenora.kit.search;

import java.util.SplittableRandom;
import java.util.function.LongSupplier;

/** Unguided search: random matches, and random attacks on them. */
@FunctionalInterface
public interface Explorer {
    /** About how many attacks go with each honest match. */
    int ATTACKS_A_MATCH = 8;

    /** Decodes seeded random genes, and needs nothing else on the class path. */
    Explorer RANDOM = (variations, seed, wanted, player) -> {
        SplittableRandom random = new SplittableRandom(seed);
        while (wanted.getAsLong() > 0) {
            new ScenarioDecoder(variations).run(ScenarioDecoder.genes(random), player);
        }
    };

    /** Plays scenarios for as long as more matches are wanted. */
    void explore(Variations variations, long seed, LongSupplier wanted, Player player);

    /** May start loading on another thread what the search will need. It plays nothing. */
    default void prepare(Variations variations) {}
}
