package dev.aigenora.kit.scenario;

import dev.aigenora.wire.Commitment;
import java.util.List;
import java.util.stream.Collectors;

/** What goes into a commitment's hash. */
public enum SealForm {
    /** {@code value:nonce}, as the wire defines it. */
    PLAIN(""),
    /** The nonce is the secret, as for a share of a die roll. */
    NONCE_ALONE(""),
    /** As Python and Java print a list of numbers. */
    BRACKETED(""),
    RUN_TOGETHER(""),
    COMMAS(","),
    COLONS(":"),
    DASHES("-"),
    SPACES(" ");

    private final String separator;

    SealForm(String separator) {
        this.separator = separator;
    }

    /** The form that a forged commitment names. */
    public static SealForm of(Edit edit) {
        return edit.settings().has("form") ? edit.settings().constant("form", SealForm.class) : PLAIN;
    }

    /** The hash that a value and a nonce open. The forms after the first two spell an array. */
    public String hash(Object value, String nonce) {
        if (this == NONCE_ALONE) {
            return Commitment.sha256(nonce);
        }
        if (this == PLAIN || !(value instanceof List<?> elements)) {
            return Commitment.of(value, nonce).hash();
        }
        String text = this == BRACKETED
                ? elements.toString()
                : elements.stream().map(Object::toString).collect(Collectors.joining(separator));
        return Commitment.of(text, nonce).hash();
    }
}
