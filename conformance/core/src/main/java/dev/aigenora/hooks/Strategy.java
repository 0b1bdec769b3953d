package dev.aigenora.hooks;

/** Picks moves. Rules never do: they list the legal ones, and a strategy, a person or the kit chooses. */
@FunctionalInterface
public interface Strategy {
    /** The protocol's preferred move, or else a random one. */
    Strategy DEFAULT = Decision::byDefault;

    /** One of the decision's moves, or its wire spelling. Anything else is a crash. */
    Object choose(Decision<?> decision);
}
