package dev.aigenora.kit.result;

import dev.aigenora.wire.Json;
import dev.aigenora.wire.Role;
import java.util.List;

/**
 * How one rule fared.
 *
 * @param cases the matches, or other checks, that tested it
 * @param waiver the reason for which it is waived, or the empty string
 */
public record RuleResult(
        Heading rule,
        Status status,
        long cases,
        long hostCases,
        long guestCases,
        List<Finding> findings,
        List<Question> questions,
        String waiver) {
    /**
     * What a report says of a rule itself.
     *
     * @param required whether the grade conformant needs it, and not only hardened
     */
    public record Heading(String id, boolean required, String statement) {
        public String level() {
            return required ? "required" : "hardened";
        }
    }

    /** A rule's status. A waived rule has failed too, or has a question. */
    public enum Status {
        PASSED,
        FAILED,
        UNDECIDED,
        INHERITED,
        WAIVED,
        NOT_APPLICABLE,
        NOT_RUN;

        @Override
        public String toString() {
            return Json.name(this).replace('_', '-');
        }
    }

    public long cases(Role role) {
        return role == Role.HOST ? hostCases : guestCases;
    }

    public boolean isBroken() {
        return findings.stream().anyMatch(finding -> !finding.isInherited());
    }
}
