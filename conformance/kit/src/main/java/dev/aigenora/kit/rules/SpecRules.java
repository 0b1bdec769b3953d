package dev.aigenora.kit.rules;

import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Problem;
import java.util.List;

/** The rules that the spec alone decides. */
public final class SpecRules {
    static final List<Rule> RULES = List.of(
            Rule.required(
                    "spec.well-formed",
                    "Types are known, ranges and enums are not empty, actions are unambiguous, references resolve,"
                            + " defaults and profiles are valid, and the Python client can load and play it.",
                    "correct the spec at each place listed.",
                    evidence -> true,
                    Rule.Check.ELSEWHERE),
            Rule.required(
                    "spec.no-free-strings",
                    "No field is a free string or a float.",
                    "give each field a type that the validator can bound.",
                    evidence -> true,
                    Rule.Check.ELSEWHERE),
            Rule.hardened(
                    "spec.text-only-in-chat",
                    "Text fields appear only in a protocol whose type is chat.",
                    "use an enum or an id; free text from a stranger can carry instructions to an agent.",
                    evidence -> true,
                    Rule.Check.ELSEWHERE),
            Rule.required(
                    "spec.commit-shape",
                    "A simultaneous_round spec declares commit, reveal and round_result as its engine sends them.",
                    "declare commit {round, hash} and reveal {round, the value, nonce} in both directions.",
                    evidence -> evidence.is(Mode.SIMULTANEOUS_ROUND),
                    Rule.Check.ELSEWHERE));

    private SpecRules() {}

    /** The rule that a fault of a spec breaks. */
    public static String ruleOf(Problem.Category category) {
        return switch (category) {
            case MALFORMED, CLIENT -> "spec.well-formed";
            case FREE_STRING -> "spec.no-free-strings";
            case TEXT_OUTSIDE_CHAT -> "spec.text-only-in-chat";
            case COMMIT_SHAPE -> "spec.commit-shape";
        };
    }
}
