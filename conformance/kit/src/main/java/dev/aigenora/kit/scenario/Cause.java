package dev.aigenora.kit.scenario;

import dev.aigenora.wire.Role;
import java.util.Set;

/**
 * What a question is about, as narrowly as one match shows it. Its id is {@code role:action}, then {@code .field},
 * then the way, then {@code /not-WORD} if the side's answer never has that word.
 *
 * @param role the side that took the frame
 * @param field empty if the frame as a whole is in question
 * @param way {@code :below}, {@code :above}, {@code :between}, {@code =value} or the like; empty if there is only one
 * @param ways the ways that together leave no value out, so that one question can stand for them
 * @param answer the action and the small values of the side's answer
 * @param usual those of its answer to the honest frame
 */
public record Cause(
        Role role, String action, String field, String way, Set<String> ways, Set<String> answer, Set<String> usual) {
    /** What comes before a word that an answer lacks. */
    public static final String NOT = "/not-";

    /** A cause with no more to it than its id. */
    public static Cause of(Role role, String action, String field, String way) {
        return new Cause(role, action, field, way, Set.of(), Set.of(), Set.of());
    }

    /** The id of the question that covers every way. */
    public String base() {
        return role + ":" + action + (field.isEmpty() ? "" : "." + field);
    }

    /** The id of the question about this way alone. */
    public String id() {
        return base() + way;
    }

    /** Whether a question with this id covers it. */
    public boolean fallsUnder(String question) {
        int at = question.lastIndexOf(NOT);
        String head = at < 0 ? question : question.substring(0, at);
        return (head.equals(id()) || head.equals(base()))
                && (at < 0 || !answer.contains(question.substring(at + NOT.length())));
    }
}
