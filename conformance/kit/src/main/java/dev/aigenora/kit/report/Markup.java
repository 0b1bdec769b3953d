package dev.aigenora.kit.report;

import dev.aigenora.wire.Text;
import java.util.stream.Collectors;

/** Builds HTML and XML in which only the kit's own literals are markup. */
final class Markup {
    private final StringBuilder out = new StringBuilder();

    /** Appends a template, with each {@code {}} replaced by an escaped value. */
    Markup add(String template, Object... values) {
        int from = 0;
        for (Object value : values) {
            int at = template.indexOf("{}", from);
            out.append(template, from, at).append(escape(value.toString()));
            from = at + 2;
        }
        out.append(template, from, template.length());
        return this;
    }

    private static String escape(String text) {
        return text.lines()
                .map(Text::printable)
                .collect(Collectors.joining("\n"))
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
