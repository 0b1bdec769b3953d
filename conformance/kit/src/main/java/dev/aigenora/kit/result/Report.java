package dev.aigenora.kit.result;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The result of one run on one protocol.
 *
 * @param gaps what was left out or could not be run, and why
 * @param advice remarks that change no grade
 * @param errors faults of the set-up, which fail a build whatever the grade
 * @param answers those that settled a question in this run
 * @param partial whether only some rules were asked for
 */
public record Report(
        String name,
        String protocolId,
        long seed,
        long matches,
        double seconds,
        List<RuleResult> rules,
        Coverage coverage,
        List<String> gaps,
        List<String> advice,
        List<String> errors,
        List<Answers.Answer> answers,
        boolean partial) {
    /** Waivers do not raise it. */
    public Grade grade() {
        if (anyRequired(RuleResult::isBroken)) {
            return Grade.FAILED;
        }
        if (!errors.isEmpty() || rules.stream().anyMatch(result -> result.status() == RuleResult.Status.NOT_RUN)) {
            return Grade.INCOMPLETE;
        }
        return findings().isEmpty() && questions().isEmpty() ? Grade.HARDENED : Grade.CONFORMANT;
    }

    /** Whether a build that asks for a grade may pass: each rule that the grade needs held or is waived. */
    public boolean meets(Grade wanted) {
        Predicate<RuleResult> lacking = result -> result.status() == RuleResult.Status.FAILED
                || (result.status() == RuleResult.Status.NOT_RUN && !partial);
        return errors.isEmpty()
                && rules.stream().anyMatch(result -> result.cases() > 0)
                && (partial || grade() != Grade.INCOMPLETE)
                && !anyRequired(lacking)
                && (wanted != Grade.HARDENED
                        || rules.stream()
                                .noneMatch(lacking.or(result -> result.status() == RuleResult.Status.UNDECIDED
                                        || result.status() == RuleResult.Status.INHERITED)));
    }

    private boolean anyRequired(Predicate<RuleResult> test) {
        return rules.stream().anyMatch(result -> result.rule().required() && test.test(result));
    }

    /** Whether every rule was asked for and none lacks cases, so that the grade can be vouched for. */
    public boolean isWhole() {
        return !partial && rules.stream().noneMatch(result -> result.status() == RuleResult.Status.NOT_RUN);
    }

    /** The result of one rule. */
    public RuleResult rule(String id) {
        return rules.stream()
                .filter(result -> result.rule().id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** Every finding, in the order of the rules. */
    public List<Finding> findings() {
        return rules.stream().flatMap(result -> result.findings().stream()).toList();
    }

    /** Every question that has no answer, in the order of the rules. */
    public List<Question> questions() {
        return rules.stream().flatMap(result -> result.questions().stream()).toList();
    }

    /** The same report with one more fault of the set-up. */
    public Report withError(String error) {
        List<String> all = Stream.concat(errors.stream(), Stream.of(error)).toList();
        return new Report(
                name, protocolId, seed, matches, seconds, rules, coverage, gaps, advice, all, answers, partial);
    }

    /** The same with more advice. */
    public Report withAdvice(List<String> more) {
        List<String> all = Stream.concat(advice.stream(), more.stream()).toList();
        return new Report(
                name, protocolId, seed, matches, seconds, rules, coverage, gaps, all, errors, answers, partial);
    }
}
