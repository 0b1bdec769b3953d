package dev.aigenora.kit;

/** What {@link PlainCoin} can get wrong, with the rule that must say so and words that it must use. */
enum Flaw {
    ERROR_WITH_EXTRA_FIELD("schema.sends-valid", "sent an invalid frame: the field \"why\" is not declared"),
    IGNORES_UNKNOWN_FIELDS("schema.rejects-invalid", "accepted an invalid frame: the field \"undeclared_\""),
    LOGS_BEFORE_VALIDATING("schema.rejects-invalid", "changed its live state on an invalid frame"),
    NO_WHITE_SPACE("schema.accepts-valid", "written with white space"),
    NONCE_OF_ONE_LENGTH("schema.accepts-valid", "whose nonce has"),
    NEEDS_OPTIONAL_FIELD("schema.accepts-valid", "without the optional field best_of"),
    ONLY_HOST_IS_STRICT("schema.symmetric", "The host does the opposite"),
    HASHES_NONCE_FIRST("commit.opens", "a reveal that does not open its commitment"),
    COMPARES_HASH_PREFIX("commit.mismatch-aborts", "accepted a reveal that does not open"),
    CHECKS_ONLY_FIRST_REVEAL("commit.mismatch-aborts", "accepted a reveal that does not open"),
    ALLOWS_SECOND_REVEAL("commit.mismatch-aborts", "stayed open for a second try"),
    ONE_NONCE_A_MATCH("commit.fresh-nonce", "a nonce that this match had already shown"),
    COUNTING_NONCE("commit.fresh-nonce", "nearly the same as its last"),
    NONCE_FROM_ROUND("commit.fresh-nonce", "in matches with different seeds"),
    SHORT_RANDOM_NONCE("commit.fresh-nonce", "only 8 digits ever change"),
    REVEALS_TO_ANYTHING("commit.reveal-order", "revealed its move although the guest had not committed"),
    ALLOWS_MIRROR("commit.no-mirror", "accepted a copy of its own commitment"),
    FORGETS_TO_END("termination.honest", "both sides wait for ever"),
    NOBODY_SCORES("termination.honest", "honest frames without finishing"),
    HANGS_ON_LARGEST("termination.responds", "gave no answer"),
    DISCONNECT_WINS("termination.disconnect", "when its peer left before the result"),
    END_AFTER_ERROR("termination.final", "sent more after its own error"),
    LETS_THE_PEER_RETRY("termination.final", "played on after an error"),
    PLAYS_ON_AFTER_GAME_OVER("termination.final", "played on after the game was over"),
    TAKES_ANY_END("termination.no-early-end", "before the game could be over"),
    STOPS_AFTER_TWO_ROUNDS("pair.reference", "the reference refuses"),
    EQUAL_TAILS_COUNT_FOR_NOBODY("termination.bounded", "keep it busy for ever"),
    OUTLIVES_ITS_PEER("termination.bounded", "stayed open after its peer had gone"),
    CRASHES_ON_ERROR("input.no-crash", "crashed: no best_of"),
    CRASHES_ON_OPTION("input.no-crash", "crashed: table too small"),
    ANYTHING_JOINS("input.order", "where join was due"),
    SWALLOWS_STRAY_FRAMES("input.order", "in silence where"),
    PARSES_BY_RECURSION("input.no-crash", "crashed: stack overflow"),
    IGNORES_ROUND("input.counters", "with round="),
    TAKES_ANY_TERMS("input.terms", "best_of is 0, not an integer from 1 to 99"),
    GUEST_KEEPS_OWN_TERMS("pair.completes", "refused an honest"),
    REFUSES_ITS_DEFAULTS("pair.completes", "refused its defaults or a profile"),
    SIDES_SHARE_A_FIELD("pair.two-processes", "in a process of its own"),
    REMEMBERS_LAST_MATCH("pair.isolated", "differently after other matches"),
    HOST_WINS_ON_A_MATCH("pair.reference", "round_result that the reference refuses"),
    TRUSTS_GAME_WINNER("cheat.outcome", "on trust"),
    TRUSTS_TALLY("cheat.result", "which the reference refuses");

    final String rule;
    final String words;

    Flaw(String rule, String words) {
        this.rule = rule;
        this.words = words;
    }
}
