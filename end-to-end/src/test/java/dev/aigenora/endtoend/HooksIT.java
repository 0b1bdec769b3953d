package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.job.Job;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Java hooks that misbehave inside the worker. */
class HooksIT {
    @TempDir
    Path temp;

    @Test
    void userOutputDoesNotCorruptTheControlChannel() throws IOException {
        Folder project = Projects.coinFlipThatRuns(
                temp, "System.out.println(\"{\\\"state\\\":\\\"crashed\\\"}\"); System.out.print(\"half a line\");");
        assertThat(Kit.run(Projects.compiled(project).with("rules", "pair")).passes())
                .doesNotContain("half a line");
        assertThat(project.status("pair.two-processes")).isEqualTo("passed");
    }

    @ParameterizedTest
    @CsvSource({"while (hostWins > 0) Thread.onSpinWait();, gave no answer", "System.exit(7);, exited with status 7"})
    void oneHangOrExitDoesNotEndTheWholeRun(String fault, String cause) throws IOException {
        Folder project = Projects.coinFlipThatRuns(temp, "if (hostWins == 2 && guestWins == 2) " + fault);
        Job job = Projects.compiled(project)
                .with("rules", "termination.responds,commit.no-mirror,input.order")
                .with("hangSeconds", 2)
                .with("seconds", 10);
        assertThat(Kit.run(job).fails()).contains("termination.responds FAILED", cause);
        assertThat(project.status("commit.no-mirror")).isEqualTo("passed");
        assertThat(project.status("input.order")).isEqualTo("passed");
    }
}
