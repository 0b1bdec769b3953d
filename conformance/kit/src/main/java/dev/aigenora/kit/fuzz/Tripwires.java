package dev.aigenora.kit.fuzz;

import dev.aigenora.kit.learn.Slot;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.search.Attacks;
import dev.aigenora.kit.suite.Study;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Schema;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Puts the values that Jazzer's sanitizers watch for into every string field. They are harmless: each names a program,
 * class or file that does not exist, and the sanitizer stops the call that it reaches.
 */
final class Tripwires {
    /** For fields that cannot hold a slash. An id can still be "..", or name another peer's file. */
    static final String FILE_NAME = "peer-chose-this-name";

    private static final List<String> VALUES =
            List.of(FILE_NAME, "jazze", "jaz.Zer", "../jazzer-traversal", "\\E]\\E]]]]]]", "'\"", "\"jaz\"+\"zer\"");

    private Tripwires() {}

    static void lay(Study study) {
        Set<Slot> seen = new HashSet<>();
        for (Transcript lesson : study.lessons()) {
            List<Frame> wire = lesson.wire();
            for (int step = 0; step < wire.size(); step++) {
                Frame frame = wire.get(step);
                Schema schema = study.lab().spec().schema(frame.from(), frame.action());
                for (Field field : schema != null && seen.add(Slot.of(frame)) ? schema.fields() : List.<Field>of()) {
                    int nth = Attacks.nth(wire, step);
                    VALUES.stream()
                            .filter(field::accepts)
                            .map(value -> new Fault(
                                    frame.from(), frame.action(), nth, Edit.of(Edit.Op.SET, field.name(), value)))
                            .forEach(fault ->
                                    study.judge().play(lesson.scenario().withFaults(List.of(fault))));
                }
            }
        }
    }
}
