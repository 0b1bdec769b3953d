package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The goal that fetches and starts Jazzer. */
class FuzzIT {
    @TempDir
    Path temp;

    @Test
    void aShortRunOnASoundProjectPassesAndKeepsItsCorpus() throws IOException {
        Folder project = Projects.coinFlip(temp);
        Map<String, String> before = project.sources();
        project.mvn("aigenora:fuzz", "-Daigenora.seconds=2", "-Daigenora.jobs=1")
                .passes();
        assertThat(project.report().integer("matches")).isPositive();
        assertThat(project.path("target/aigenora/corpus")).isNotEmptyDirectory();
        assertThat(project.sources()).isEqualTo(before);
    }

    @Test
    void aFindingFailsTheBuildAndIsSaved() throws IOException {
        Folder project =
                Projects.coinFlipThatRuns(temp, "if (hostWins == 1) throw new IllegalStateException(\"planted\");");
        assertThat(project.mvn("aigenora:fuzz", "-Daigenora.failFast", "-Daigenora.jobs=1")
                        .fails())
                .contains("input.no-crash FAILED", "planted", "Replay: mvn aigenora:replay");
        assertThat(project.path("target/aigenora/findings/fuzz-input.no-crash.json"))
                .exists();
    }
}
