package dev.aigenora.wire;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** The JSON that is hashed: compact, sorted by code point, with numbers spelt as Python does. */
final class Canonical {

    private Canonical() {}

    static String json(Object value) {
        StringBuilder out = new StringBuilder();
        append(out, value);
        return out.toString();
    }

    private static void append(StringBuilder out, Object value) {
        if (value instanceof Fields fields) {
            List<String> names = new ArrayList<>(fields.names());
            names.sort(Canonical::byCodePoint);
            out.append('{');
            for (int i = 0; i < names.size(); i++) {
                quote(out.append(i == 0 ? "" : ","), names.get(i));
                append(out.append(':'), fields.get(names.get(i)));
            }
            out.append('}');
        } else if (value instanceof List<?> elements) {
            out.append('[');
            for (int i = 0; i < elements.size(); i++) {
                append(out.append(i == 0 ? "" : ","), elements.get(i));
            }
            out.append(']');
        } else if (value instanceof String text) {
            quote(out, text);
        } else {
            out.append(value instanceof Double number ? python(number) : value);
        }
    }

    private static int byCodePoint(String a, String b) {
        for (int i = 0; i < a.length() && i < b.length(); i++) {
            if (a.codePointAt(i) != b.codePointAt(i)) {
                return a.codePointAt(i) - b.codePointAt(i);
            }
        }
        return a.length() - b.length();
    }

    private static void quote(StringBuilder out, String text) {
        out.append('"');
        int plain = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c == '"' || c == '\\') {
                int shortForm = "\"\\\b\f\n\r\t".indexOf(c);
                out.append(text, plain, i).append('\\');
                out.append(
                        shortForm >= 0
                                ? "\"\\bfnrt".charAt(shortForm)
                                : "u" + HexFormat.of().toHexDigits(c));
                plain = i + 1;
            }
        }
        out.append(text.substring(plain)).append('"');
    }

    private static String python(double number) {
        if (number == 0 || !Double.isFinite(number)) {
            return Double.toString(number);
        }
        // Java 17's own spelling is not always the shortest that reads back the same.
        BigDecimal digits = new BigDecimal(Double.toString(number)).stripTrailingZeros();
        BigDecimal exact = new BigDecimal(number);
        for (int precision = digits.precision(); precision > 0; precision--) {
            BigDecimal shorter = exact.round(new MathContext(precision, RoundingMode.HALF_EVEN));
            if (shorter.doubleValue() != number) {
                // A power of two has more room above it than below, so the farther neighbour may still read back.
                shorter = exact.round(new MathContext(precision, RoundingMode.UP));
            }
            if (shorter.doubleValue() != number) {
                break;
            }
            digits = shorter.stripTrailingZeros();
        }
        int exponent = digits.precision() - digits.scale() - 1;
        if (exponent >= -4 && exponent < 16) {
            return digits.toPlainString() + (digits.scale() > 0 ? "" : ".0");
        }
        return digits.movePointLeft(exponent).stripTrailingZeros().toPlainString()
                + (exponent < 0 ? "e-" : "e+")
                + (Math.abs(exponent) < 10 ? "0" : "")
                + Math.abs(exponent);
    }
}
