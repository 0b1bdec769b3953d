package dev.aigenora.kit.result;

import java.util.List;
import java.util.Map;

/**
 * How much of the spec the target's play reached.
 *
 * @param unreached messages, enum values and endings that no side ever produced
 * @param checked for each field that a side receives, whether it ever refused another valid value there
 * @param exhaustive the options under which every play was run
 */
public record Coverage(List<String> unreached, Map<String, Boolean> checked, List<String> exhaustive) {
    /** For a run without matches. */
    public static final Coverage NONE = new Coverage(List.of(), Map.of(), List.of());

    /** How a whole message is named among the unreached. */
    public static final String MESSAGE = "message ";

    /** The actions that no side ever sent. */
    public List<String> unreachedMessages() {
        return unreached.stream()
                .filter(what -> what.startsWith(MESSAGE))
                .map(what -> what.substring(MESSAGE.length()))
                .toList();
    }
}
