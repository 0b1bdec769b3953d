package dev.aigenora.kit.rules;

/** What a search of a model's states shows of the rules themselves. */
public final class ModelRules {
    public static final Rule ENDS = Rule.required(
            "model.ends",
            "In every state of a model that the search reaches, the mover has a valid frame that shows its move, and some play ends.",
            "give the mover a legal move or an ending there.",
            evidence -> false,
            Rule.Check.ELSEWHERE);

    public static final Rule INVARIANTS = Rule.required(
            "model.invariants",
            "The author's invariants hold in every such state.",
            "correct the turn that leads there, or the invariant.",
            evidence -> false,
            Rule.Check.ELSEWHERE);

    private ModelRules() {}
}
