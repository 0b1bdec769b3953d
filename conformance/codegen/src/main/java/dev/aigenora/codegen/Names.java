package dev.aigenora.codegen;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Gives each of a spec's words a Java name that is legal and, within one scope, unique. */
final class Names {
    private static final Pattern PART = Pattern.compile("[\\p{L}\\p{Nd}]+");

    private final Set<String> taken = new HashSet<>();

    /** Starts with the names that the scope already has. */
    Names(String... reserved) {
        Stream.of(reserved).forEach(name -> taken.add(name.toLowerCase(Locale.ROOT)));
    }

    String type(String word) {
        return unique(parts(word).map(Names::capitalized).collect(Collectors.joining()));
    }

    String member(String word) {
        String name = parts(word).map(Names::capitalized).collect(Collectors.joining());
        return unique(name.isEmpty() ? name : name.substring(0, 1).toLowerCase(Locale.ROOT) + name.substring(1));
    }

    String constant(String word) {
        return unique(parts(word).collect(Collectors.joining("_")).toUpperCase(Locale.ROOT));
    }

    private static Stream<String> parts(String word) {
        return PART.matcher(word).results().map(MatchResult::group);
    }

    private static String capitalized(String part) {
        return part.substring(0, 1).toUpperCase(Locale.ROOT) + part.substring(1);
    }

    /** Names that differ only in case would be one file on some disks. */
    private String unique(String wanted) {
        String name = wanted.codePoints()
                .limit(60)
                .filter(Character::isJavaIdentifierPart)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
        name = name.isEmpty() || !Character.isJavaIdentifierStart(name.codePointAt(0)) ? "_" + name : name;
        String free = SourceVersion.isKeyword(name) ? name + "_" : name;
        for (int i = 1; !taken.add(free.toLowerCase(Locale.ROOT)); i++) {
            free = name + "_" + (i == 1 ? "" : i);
        }
        return free;
    }
}
