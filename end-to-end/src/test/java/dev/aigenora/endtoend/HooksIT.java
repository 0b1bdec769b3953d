package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.goal.Call;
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

    @Test
    void stateThatLeaksBetweenMatchesReplays() throws IOException {
        Folder project = coinFlipThatCounts();
        Call verify = Projects.compiled(project).with("rules", "pair.isolated");
        assertThat(Kit.run(verify).fails()).contains("pair.isolated FAILED");
        Call replay = verify.as("replay").with("replay", "target/aigenora/findings/pair.isolated.json");
        assertThat(Kit.run(replay).fails()).contains("pair.isolated FAILED");
    }

    /** The judge swaps the winner of some rounds, by a count that it keeps across matches. */
    private Folder coinFlipThatCounts() throws IOException {
        return Projects.coinFlip(temp)
                .edit(Projects.HOOKS, "private int roundsToWin;", "private static int judged; private int roundsToWin;")
                .edit(
                        Projects.HOOKS,
                        "int wins =",
                        "winner = judged++ / 2 % 7 == 0 ? winner.peer() : winner; int wins =");
    }

    @ParameterizedTest
    @CsvSource({"while (hostWins > 0) Thread.onSpinWait();, gave no answer", "System.exit(7);, exited with status 7"})
    void oneHangOrExitDoesNotEndTheWholeRun(String fault, String cause) throws IOException {
        Folder project = Projects.coinFlipThatRuns(temp, "if (hostWins == 2 && guestWins == 2) " + fault);
        Call call = Projects.compiled(project)
                .with("rules", "termination.responds,commit.no-mirror,input.order")
                .with("hangSeconds", 2);
        assertThat(Kit.run(call).fails()).contains("termination.responds FAILED", cause);
        assertThat(project.status("commit.no-mirror")).isEqualTo("passed");
        assertThat(project.status("input.order")).isEqualTo("passed");
    }

    @Test
    void runningOutOfMemoryIsNotForgottenWhenAnotherRuleFailsToo() throws IOException {
        Folder project = Projects.coinFlip(temp)
                .edit(
                        Projects.HOOKS,
                        "private int roundsToWin;",
                        "private int roundsToWin; static final java.util.List<byte[]> KEPT = new java.util.ArrayList<>();")
                .edit(
                        Projects.HOOKS,
                        "require(roundsToWin ==",
                        "if (System.getProperty(\"sun.java.command\").contains(\"Worker\")) KEPT.add(new byte[200_000]); require(true || roundsToWin ==");

        assertThat(Kit.run(Projects.compiled(project).with("rules", "termination.responds,cheat.illegal-move"))
                        .fails())
                .contains("termination.responds FAILED", "ran out of memory", "cheat.illegal-move FAILED");

        assertThat(project.report().text("grade")).isEqualTo("failed");
        assertThat(project.read("target/aigenora/badge.svg")).contains("failed");
    }

    @Test
    void hooksMayWriteToTheStandardOutputItself() throws IOException {
        Folder project = Projects.coinFlipThatRuns(
                temp,
                "new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out), true).print(\"\\n{}\\nhalf\");");

        Kit.run(Projects.compiled(project).with("rules", "pair.two-processes")).passes();
    }

    @Test
    void aSmallLeakIsPlayedUntilItShows() throws IOException {
        Folder project = Projects.coinFlip(temp)
                .edit(
                        Projects.HOOKS,
                        "private int roundsToWin;",
                        "private int roundsToWin; static final java.util.List<byte[]> KEPT = new java.util.ArrayList<>(); { KEPT.add(new byte[2500]); }");

        assertThat(Kit.run(Projects.compiled(project).with("rules", "termination.responds"))
                        .fails())
                .contains("ran out of memory after");
    }
}
