package dev.aigenora.wire;

/** An enum whose constants are not simply their names in lower case on the wire. */
public interface Spelt {
    /** The constant as the wire spells it. */
    String spelling();
}
