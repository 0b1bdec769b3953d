package dev.aigenora.kit.rules;

import dev.aigenora.hooks.Model;
import dev.aigenora.kit.evidence.StateSearch;
import java.util.List;
import java.util.Optional;

/** What a search of a model's states shows of the rules themselves. */
public final class ModelRules {
    /** Gives the faults of a search that break a rule, or nothing if the rule does not apply to the model. */
    @FunctionalInterface
    public interface Check {
        Optional<List<StateSearch.Fault>> judge(Model<?> model, StateSearch.Result search);
    }

    public static final List<Rule<Check>> RULES = List.of(
            new Rule<>(
                    "model.ends",
                    Rule.Level.REQUIRED,
                    "In every state of a model that the search reaches, the mover has a valid frame that shows its move, and some play ends.",
                    "give the mover a legal move or an ending there.",
                    evidence -> false,
                    (model, search) -> faults(search, false)),
            new Rule<>(
                    "model.invariants",
                    Rule.Level.REQUIRED,
                    "The author's invariants hold in every such state.",
                    "correct the turn that leads there, or the invariant.",
                    evidence -> false,
                    (model, search) -> model.invariants().isEmpty() ? Optional.empty() : faults(search, true)));

    private ModelRules() {}

    private static Optional<List<StateSearch.Fault>> faults(StateSearch.Result search, boolean ofInvariants) {
        return Optional.of(search.faults().stream()
                .filter(fault -> fault.invariant() == ofInvariants)
                .toList());
    }
}
