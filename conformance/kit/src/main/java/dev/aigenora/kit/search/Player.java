package dev.aigenora.kit.search;

import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Scenario;

/** Plays a scenario and has it judged. */
@FunctionalInterface
public interface Player {
    Transcript play(Scenario scenario);
}
