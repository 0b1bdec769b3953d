package dev.aigenora.kit.scenario;

import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Message;
import java.util.HexFormat;
import java.util.StringJoiner;

/** Other ways to write a frame. The first three mean the same; the others break it. */
public enum Spelling {
    REVERSED_KEYS,
    WHITE_SPACE,
    ESCAPES,
    /** Implementations may refuse this or take the last value. */
    DUPLICATE_KEY,
    CUT_SHORT,
    TRAILING_TEXT,
    IN_AN_ARRAY,
    DEEP_NESTING,
    /** Far deeper than any recursive parser can go. */
    BOTTOMLESS_NESTING;

    /** The spelling that an edit names. */
    public static Spelling of(Edit edit) {
        return Fields.EMPTY.with("spelling", edit.value()).constant("spelling", Spelling.class);
    }

    /** Whether every implementation must read it as the same message. */
    public boolean isHarmless() {
        return this == REVERSED_KEYS || this == WHITE_SPACE || this == ESCAPES;
    }

    /** The message, written this way. */
    public String apply(Message message) {
        String plain = message.toString();
        String open = plain.substring(0, plain.length() - 1);
        return switch (this) {
            case REVERSED_KEYS, WHITE_SPACE, ESCAPES -> respell(message);
            case DUPLICATE_KEY -> open + ",\"action\":" + Json.write(message.action()) + "}";
            case CUT_SHORT -> open;
            case TRAILING_TEXT -> plain + "x";
            case IN_AN_ARRAY -> "[" + plain + "]";
            case DEEP_NESTING -> nested(open, 100);
            case BOTTOMLESS_NESTING -> nested(open, 200_000);
        };
    }

    private String respell(Message message) {
        boolean spaced = this == WHITE_SPACE;
        StringJoiner out = spaced ? new StringJoiner(" ,\t", "  { ", " } ") : new StringJoiner(",", "{", "}");
        for (int i = 0; i < message.size(); i++) {
            int at = this == REVERSED_KEYS ? message.size() - 1 - i : i;
            out.add(token(message.nameAt(at)) + (spaced ? " : " : ":") + token(message.valueAt(at)));
        }
        return out.toString();
    }

    private String token(Object value) {
        if (this != ESCAPES || !(value instanceof String text) || text.length() > 100_000) {
            return Json.write(value);
        }
        StringBuilder out = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            out.append("\\u").append(HexFormat.of().toHexDigits(text.charAt(i)));
        }
        return out.append('"').toString();
    }

    private static String nested(String open, int depth) {
        return open + ",\"nested_\":" + "[".repeat(depth) + "]".repeat(depth) + "}";
    }
}
