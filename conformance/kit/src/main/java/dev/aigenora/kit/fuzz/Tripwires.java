package dev.aigenora.kit.fuzz;

import dev.aigenora.kit.search.Constants;
import dev.aigenora.kit.suite.StudiedTarget;
import java.util.List;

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

    static void lay(StudiedTarget study) {
        Constants.inFields(study.inquiry(), study.lessons(), field -> VALUES).forEach(study.judge()::play);
    }
}
