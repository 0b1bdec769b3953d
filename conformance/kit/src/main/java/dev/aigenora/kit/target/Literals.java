package dev.aigenora.kit.target;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.kit.os.Disk;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The numbers and words that an implementation's code compares with. They only suggest cases, so stray ones do no harm. */
public record Literals(List<Long> numbers, List<String> words) {
    public static final Literals NONE = new Literals(List.of(), List.of());

    private static final int MOST_SOURCE_BYTES = 1 << 20;
    private static final Pattern NUMBER = Pattern.compile("[=<>]\\s{0,8}(-?\\d{1,18})(?![\\w.])");
    private static final Pattern WORD =
            Pattern.compile("(?i)(?:==|(?:with|equals|includes|contains)\\()\\s{0,8}[\"']([^\"'\\s\\\\]{2,32})[\"']");

    /** Those in source files of any language. */
    static Literals inSource(List<Path> files) {
        Literals found = new Literals(new ArrayList<>(), new ArrayList<>());
        for (Path file : files) {
            if (file.toFile().isFile() && file.toFile().length() <= MOST_SOURCE_BYTES) {
                String text = new String(Disk.read(file), UTF_8);
                NUMBER.matcher(text).results().forEach(match -> found.numbers.add(Long.valueOf(match.group(1))));
                WORD.matcher(text).results().forEach(match -> found.words.add(match.group(1)));
            }
        }
        return found;
    }
}
