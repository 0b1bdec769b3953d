package dev.aigenora.kit.rules;

import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Problem;
import dev.aigenora.spec.Spec;
import java.util.List;
import java.util.Optional;

/** The rules that the spec alone decides. */
public final class SpecRules {
    /** Gives the problems of a spec that break a rule, or nothing if the rule does not apply to it. */
    @FunctionalInterface
    public interface Check {
        Optional<List<Problem>> judge(Spec spec);
    }

    public static final Rule<Check> WELL_FORMED = new Rule<>(
            "spec.well-formed",
            Rule.Level.REQUIRED,
            "Types are known, ranges and enums are not empty, actions are unambiguous, references resolve,"
                    + " defaults and profiles are valid, and the Python client can load and play it.",
            "correct the spec at each place listed.",
            evidence -> true,
            spec -> problems(spec, Problem.Category.MALFORMED, Problem.Category.CLIENT));

    public static final List<Rule<Check>> RULES = List.of(
            WELL_FORMED,
            new Rule<>(
                    "spec.no-free-strings",
                    Rule.Level.REQUIRED,
                    "No field is a free string or a float.",
                    "give each field a type that the validator can bound.",
                    evidence -> true,
                    spec -> problems(spec, Problem.Category.FREE_STRING)),
            new Rule<>(
                    "spec.text-only-in-chat",
                    Rule.Level.HARDENED,
                    "Text fields appear only in a protocol whose type is chat.",
                    "use an enum or an id; free text from a stranger can carry instructions to an agent.",
                    evidence -> true,
                    spec -> problems(spec, Problem.Category.TEXT_OUTSIDE_CHAT)),
            new Rule<>(
                    "spec.commit-shape",
                    Rule.Level.REQUIRED,
                    "A simultaneous_round spec declares commit, reveal and round_result as its engine sends them.",
                    "declare commit {round, hash} and reveal {round, the value, nonce} in both directions.",
                    evidence -> evidence.is(Mode.SIMULTANEOUS_ROUND),
                    spec -> spec.mode() == Mode.SIMULTANEOUS_ROUND
                            ? problems(spec, Problem.Category.COMMIT_SHAPE)
                            : Optional.empty()));

    private SpecRules() {}

    private static Optional<List<Problem>> problems(Spec spec, Problem.Category... categories) {
        return Optional.of(spec.problems().stream()
                .filter(problem -> List.of(categories).contains(problem.category()))
                .toList());
    }
}
