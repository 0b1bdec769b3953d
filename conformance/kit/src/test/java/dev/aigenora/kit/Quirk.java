package dev.aigenora.kit;

/** What {@link PlainCoin} can do oddly, but within the rules. */
enum Quirk {
    NONE,
    IGNORES_THE_SEED,
    ALWAYS_HEADS,
    NEVER_SENDS_ERROR,
    ODD_NONCE_LENGTH,
    GRANTS_ITS_OWN_TERMS,
    WANTS_A_MAJORITY,
    REFUSES_EVEN_BEST_OF,
    REFUSES_MIRROR_AT_REVEAL,
    COMPLETES_ON_DISCONNECT_AFTER_RESULT,
    TAKES_DUPLICATE_KEYS,
    SENDS_HEARTBEATS
}
