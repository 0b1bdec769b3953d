package dev.aigenora.benchmarks;

import java.util.List;

/**
 * Something that a tool holds against a variant.
 *
 * @param question the id of a question, or the empty string for a failure
 */
record Flag(String rule, String question) {
    boolean isFailure() {
        return question.isEmpty();
    }

    /** Whether a sound version with these flags has this one too. */
    boolean isAmong(List<Flag> others) {
        return others.stream().anyMatch(other -> isFailure() ? equals(other) : question.equals(other.question));
    }

    @Override
    public String toString() {
        return isFailure() ? rule : rule + "?" + question;
    }
}
