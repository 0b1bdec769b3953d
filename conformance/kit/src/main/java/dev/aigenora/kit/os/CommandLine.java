package dev.aigenora.kit.os;

import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Commands as users type them: words with optional quotes, and no shell. */
public final class CommandLine {
    private static final Pattern PART = Pattern.compile("\"([^\"]*)\"|'([^']*)'|([^\\s\"']+)|(\\s+)|[\"']");

    private CommandLine() {}

    /** Splits at white space outside quotes. A backslash is an ordinary character, as Windows paths need. */
    public static List<String> split(String command) {
        List<String> words = new ArrayList<>();
        String word = null;
        for (Matcher part = PART.matcher(command + " "); part.find(); ) {
            if (part.group(4) != null) {
                if (word != null) {
                    words.add(word);
                }
                word = null;
            } else if (part.group().length() == 1 && part.group(3) == null) {
                throw new BadInput("A quote is not closed in " + Text.quote(command));
            } else {
                String text = part.group(3) != null
                        ? part.group()
                        : part.group().substring(1, part.group().length() - 1);
                word = word == null ? text : word + text;
            }
        }
        return words;
    }

    /** A word as a POSIX shell must be given it to take it as text. */
    public static String quote(String word) {
        return word.matches("[\\w./:=,+@-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
