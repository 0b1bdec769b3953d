package dev.aigenora.kit.search;

import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** A source of genes for unguided search. */
@FunctionalInterface
public interface Explorer {
    /** Seeded random genes, with nothing else on the class path. */
    Explorer RANDOM = (seed, goOn, player) -> {
        SplittableRandom random = new SplittableRandom(seed);
        while (goOn.getAsBoolean()) {
            player.accept(ScenarioDecoder.genes(random));
        }
    };

    /**
     * Tries genes for as long as it is told to go on.
     *
     * @param player plays and judges the scenarios of one set of genes
     */
    void explore(long seed, BooleanSupplier goOn, Consumer<int[]> player);
}
