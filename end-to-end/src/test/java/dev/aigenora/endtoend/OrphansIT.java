package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing that a target starts outlives the build. */
class OrphansIT {
    private static final String WRAPPER = """
            (sleep 600 >/dev/null 2>&1 & echo $! >> pids)
            echo $$ $PPID >> pids
            python3 driver.py
            """;

    @TempDir
    Path temp;

    @Test
    void forksDoNotOutliveTheBuild_wrapperScriptWithAGrandchild() {
        Folder driver = Drivers.example(temp).write("wrapper.sh", WRAPPER);
        Kit.run(Drivers.briefly(driver).with("command", "sh wrapper.sh")).passes();
        awaitEnd(driver);
    }

    @Test
    void forksDoNotOutliveTheBuild_nonDaemonThread() throws IOException {
        Folder project = Projects.coinFlip(temp).edit(Projects.HOOKS, "private int roundsToWin;", """
                private int roundsToWin;
                static {
                    try (var pids = new java.io.FileWriter("pids", true)) {
                        pids.write(ProcessHandle.current().pid() + " ");
                    } catch (java.io.IOException e) {
                        throw new AssertionError(e);
                    }
                    Thread lingering = new Thread(new java.util.concurrent.Semaphore(0)::acquireUninterruptibly);
                    lingering.setDaemon(false);
                    lingering.start();
                }
                """);
        Kit.run(Projects.compiled(project).with("rules", "pair.two-processes")).passes();
        awaitEnd(project);
    }

    @ParameterizedTest(name = "SIG{0}")
    @ValueSource(strings = {"INT", "KILL"})
    void forksDoNotOutliveTheBuild_ctrlCOrWorse(String signal) throws IOException {
        Folder driver = Drivers.thatRuns(temp, "open('stuck', 'w').close(); time.sleep(600)")
                .write("wrapper.sh", WRAPPER);
        ProcessBuilder command = Maven.CURRENT.command(
                temp,
                Maven.goal("certify"),
                "-Daigenora.command=sh wrapper.sh",
                "-Daigenora.hangSeconds=600",
                "-Daigenora.sandbox=none");
        // A build that runs in the background ignores Ctrl-C, and its children inherit that.
        command.command()
                .addAll(
                        0,
                        List.of(
                                "python3",
                                "-c",
                                "import os, signal, sys; signal.signal(signal.SIGINT, signal.SIG_DFL); os.execv(sys.argv[1], sys.argv[1:])"));
        try (Child maven = new Child(command)) {
            Patience.until(() -> Files.exists(driver.path("stuck")), () -> "the driver has had no request");
            try (Child kill = new Child(new ProcessBuilder(
                    "sh", "-c", "kill -s " + signal + " " + maven.process().pid()))) {
                kill.finish().passes();
            }
            maven.finish().fails();
            awaitEnd(driver);
        }
    }

    private static void awaitEnd(Folder folder) {
        List<Long> pids = Pattern.compile("\\s+")
                .splitAsStream(folder.read("pids"))
                .map(Long::valueOf)
                .toList();
        assertThat(pids).hasSizeGreaterThanOrEqualTo(2);
        Patience.until(() -> pids.stream().noneMatch(OrphansIT::isRunning), () -> "one of " + pids + " still runs");
    }

    /** A process that has ended but is not yet reaped has no command. */
    private static boolean isRunning(long pid) {
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().command())
                .isPresent();
    }
}
