package dev.aigenora.kit.rules;

import dev.aigenora.wire.Text;
import java.util.List;

/**
 * What matters in the detail of a crash, which may be one line or a whole trace in any language.
 *
 * @param gist the cause, on one printable line
 * @param place tells one crash from another, and leaves out the values in its message
 */
record Trace(String gist, String place) {
    static Trace of(String detail) {
        List<String> lines = detail.lines()
                .map(String::strip)
                .filter(line -> line.chars().anyMatch(Character::isLetter))
                .toList();
        // A stack trace has its cause at the top, and a Python traceback at the bottom.
        boolean causeFirst = detail.contains("\n    at ") || detail.contains("\n\tat ");
        String gist = Text.clip(
                String.join(
                        " | ",
                        causeFirst
                                ? lines.subList(0, Math.min(lines.size(), 2))
                                : lines.subList(Math.max(0, lines.size() - 3), lines.size())),
                600);
        String place = gist.replaceFirst("^(\\w*).* at (\\S+:\\d+).*", "$1 $2").replaceAll("(\\w*): .*", "$1");
        return new Trace(Text.printable(gist), Text.clip(place, 80));
    }
}
