package dev.aigenora.kit.rules;

import dev.aigenora.kit.learn.Habits;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.target.Plan;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** What rules can consult: what was learned, and further matches to confirm a suspicion. */
public final class Lab {
    private static final int SAMPLE = 40;

    private final Table table;
    private final Habits habits;
    private final boolean referenceId;
    private final Map<Object, Optional<String>> answers = new HashMap<>();
    private final Map<Fields, List<Transcript>> samples = new HashMap<>();

    public Lab(Table table, Habits habits) {
        this.table = table;
        this.habits = habits;
        this.referenceId = table.reference()
                .filter(reference -> reference.ownId().equals(table.spec().id()))
                .isPresent();
    }

    public Table table() {
        return table;
    }

    public Habits habits() {
        return habits;
    }

    public Spec spec() {
        return table.spec();
    }

    public boolean is(Mode mode) {
        return spec().mode() == mode;
    }

    /** Whether the sides take turns for as long as the game says. */
    public boolean isTurnBased() {
        return is(Mode.SESSION_LOOP) || is(Mode.SIMULTANEOUS_ROUND);
    }

    /** Whether the target claims the very contract that its reference was written for. */
    boolean hasReferenceId() {
        return referenceId;
    }

    /** The same scenario with no fault. */
    Transcript twin(Transcript match) {
        return table.play(match.scenario().withFaults(List.of()));
    }

    /** Honest matches that completed under the same options, with free and with random moves. */
    List<Transcript> honest(Scenario like) {
        if (samples.size() > 64) {
            samples.clear();
        }
        return samples.computeIfAbsent(like.options(), options -> {
            List<Transcript> matches = new ArrayList<>();
            for (int i = 0; i < SAMPLE && !table.isLate(); i++) {
                Plan plan = i % 2 == 0 ? Plan.NONE : Plan.always(Plan.ANY);
                matches.add(table.play(
                        Scenario.honest(options, i).withPlans(plan, plan).withTalk(like.talk())));
            }
            return matches.stream().filter(Transcript::agreed).toList();
        });
    }

    /** The answer to a question that takes further matches, which are played only when it is first asked. */
    Optional<String> once(Object question, Supplier<Optional<String>> answer) {

        return answers.computeIfAbsent(question, key -> answer.get());
    }

    /** The same for a question of yes or no. */
    boolean holds(Object question, BooleanSupplier answer) {
        return once(question, () -> answer.getAsBoolean() ? Optional.of("") : Optional.empty())
                .isPresent();
    }

    /** Whether these are the defaults or a profile, which a target may not refuse. */
    boolean isPromised(Scenario scenario) {
        return scenario.guestOptions().size() == 0
                && (scenario.options().size() == 0
                        || spec().parameters().profiles().containsValue(scenario.options()));
    }
}
