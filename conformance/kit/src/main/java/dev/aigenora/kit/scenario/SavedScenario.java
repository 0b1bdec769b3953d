package dev.aigenora.kit.scenario;

import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.Optional;

/** A scenario as transcripts store it. */
record SavedScenario(
        Fields options,
        Fields guestOptions,
        Side host,
        Side guest,
        Scenario.Cast cast,
        List<Said> talk,
        List<Edited> faults,
        int frames) {
    record Side(List<Object> moves, boolean repeats, long seed) {}

    record Said(Role who, Optional<String> says) {}

    record Edited(Role from, String action, int nth, Edit.Op op, String field, Object value) {}

    static SavedScenario of(Scenario scenario) {
        return new SavedScenario(
                scenario.options(),
                scenario.guestOptions(),
                side(scenario, Role.HOST),
                side(scenario, Role.GUEST),
                scenario.cast(),
                scenario.talk().stream()
                        .map(talk -> new Said(talk.who(), talk.text()))
                        .toList(),
                scenario.faults().stream()
                        .map(fault -> new Edited(
                                fault.from(),
                                fault.action(),
                                fault.nth(),
                                fault.edit().op(),
                                fault.edit().field(),
                                fault.edit().value()))
                        .toList(),
                scenario.frames());
    }

    private static Side side(Scenario scenario, Role role) {
        return new Side(scenario.plan(role).spelt(), scenario.plan(role).repeats(), scenario.seed(role));
    }

    Scenario scenario() {
        return new Scenario(
                options,
                guestOptions,
                host.seed(),
                guest.seed(),
                Plan.of(host.moves(), host.repeats()),
                Plan.of(guest.moves(), guest.repeats()),
                cast,
                talk.stream()
                        .map(said -> new Scenario.Talk(said.who(), said.says()))
                        .toList(),
                faults.stream()
                        .map(fault -> new Fault(
                                fault.from(),
                                fault.action(),
                                fault.nth(),
                                Edit.of(fault.op(), fault.field(), fault.value())))
                        .toList(),
                Math.min(frames, Scenario.MAX_FRAMES));
    }
}
