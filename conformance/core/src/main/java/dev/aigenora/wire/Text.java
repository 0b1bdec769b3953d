package dev.aigenora.wire;

import java.util.Collection;
import java.util.HexFormat;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes other people's text fit to show. */
public final class Text {
    private static final Pattern HEX = Pattern.compile("[0-9a-f]+");
    private static final Pattern WORD = Pattern.compile("(?!true$|false$|null$)[A-Za-z_][\\w.:-]{0,39}");

    private Text() {}

    /** Spells out what could act on a terminal or break XML: control codes, direction marks and lone surrogates. */
    public static String printable(String text) {
        int plain = 0;
        while (plain < text.length() && text.charAt(plain) >= ' ' && text.charAt(plain) <= '~') {
            plain++;
        }
        if (plain == text.length()) {
            return text;
        }
        StringBuilder out = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            if (acts(c)) {
                out.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                out.appendCodePoint(c);
            }
        }
        return out.toString();
    }

    private static boolean acts(int c) {
        return Character.isISOControl(c)
                || (c >= 0xd800 && c <= 0xdfff)
                || (c >= 0x2028 && c <= 0x202e)
                || (c >= 0x2066 && c <= 0x2069)
                || c == 0xfeff
                || c == 0xfffe
                || c == 0xffff;
    }

    /** The first so many characters, with dots if there were more. */
    public static String clip(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        return text.substring(0, Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length) + "...";
    }

    /** A JSON value, short and printable, for a message. */
    public static String quote(Object value) {
        return printable(value instanceof String text ? '"' + clip(text, 70) + '"' : clip(value.toString(), 70));
    }

    /** An object as {@code name=value} pairs, with hashes and nonces cut short. */
    public static String pairs(Fields fields) {
        StringJoiner out = new StringJoiner(" ");
        for (int i = 0; i < fields.size(); i++) {
            out.add(printable(clip(fields.nameAt(i), 40)) + "=" + brief(fields.valueAt(i)));
        }
        return clip(out.toString(), 400);
    }

    private static String brief(Object value) {
        if (value instanceof String text
                && text.length() >= 16
                && HEX.matcher(text).matches()) {
            return text.substring(0, 4) + ".." + text.substring(text.length() - 2);
        }
        boolean word = value instanceof Long
                || (value instanceof String text && WORD.matcher(text).matches());
        return word ? value.toString() : quote(value);
    }

    /** A hint such as {@code " Did you mean best_of?"}, or nothing if no known word is close. */
    public static String suggest(String word, Collection<String> known) {
        String best = "";
        int least = Math.max(2, word.length() / 3) + 1;
        for (String candidate : known) {
            if (word.length() <= 100 && Math.abs(candidate.length() - word.length()) < least) {
                int distance = distance(word.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
                if (distance < least) {
                    least = distance;
                    best = " Did you mean " + printable(candidate) + "?";
                }
            }
        }
        return best;
    }

    private static int distance(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= b.length(); j++) {
                int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
