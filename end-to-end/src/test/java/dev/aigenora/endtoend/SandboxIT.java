package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.goal.Call;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.Runtimes;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What someone else's code can reach: decoy files, a loopback server of this test's, and the machine's resources. */
class SandboxIT {
    @TempDir
    Path temp;

    /** A driver that crashes every match with what an expression gave. */
    private Call reporter(String expression) {
        Folder driver = Drivers.example(temp.resolve("driver")).write("driver.py", """
                import json, os, socket, subprocess, sys, time
                def attempt(action):
                    try:
                        return action()
                    except (OSError, MemoryError) as error:
                        return type(error).__name__
                seen = repr(%s)
                for line in sys.stdin:
                    print(json.dumps({"state": "crashed", "detail": "saw " + seen}), flush=True)
                """.formatted(expression));
        return Drivers.certify(driver).with("rules", "input.no-crash,termination.responds");
    }

    @Test
    void aDriverSeesNoDecoyAndNoServerAndCannotWriteItsFolder() throws IOException {
        new Folder(temp).write("keys/identity.json", "decoy-key").write("driver/.env", "decoy-env");
        try (ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            Call call = reporter("""
                    [attempt(lambda: open('%s').read()), attempt(lambda: open('.env').read()),
                     attempt(lambda: socket.create_connection(('127.0.0.1', %d)) and 'connected'),
                     attempt(lambda: open('note', 'w') and 'wrote'), attempt(lambda: open(os.environ['HOME'] + '/n', 'w') and 'scratch')]""".formatted(temp.resolve("keys/identity.json"), server.getLocalPort()));

            assertThat(Kit.run(call).fails())
                    .contains("saw ['FileNotFoundError', '', 'ConnectionRefusedError', 'OSError', 'scratch']");
            assertThat(Kit.run(call.with("expose", temp.resolve("keys"))).fails())
                    .contains("saw ['decoy-key', '', 'ConnectionRefusedError'");
            assertThat(Kit.run(call.with("sandbox", "none")).fails())
                    .contains("saw ['decoy-key', 'decoy-env', 'connected', 'wrote'");
        }
    }

    @Test
    void memoryAndProcessesAreCapped() {
        assertThat(Kit.run(reporter("attempt(lambda: len(bytearray(3 << 30)))")).fails())
                .contains("saw 'MemoryError'");
        assertThat(Kit.run(reporter("[subprocess.Popen(['sleep', '20']) for _ in range(200)] and time.sleep(20)"))
                        .fails())
                .contains("started more than 128 processes");
    }

    @Test
    void aJarNeitherReadsADecoyNorSharesTheJudgesProcess() throws IOException {
        Folder here = new Folder(temp).write("jars/identity.json", "decoy-key");
        Folder project = Projects.coinFlipThatRuns(temp, """
                if (true) throw new IllegalStateException("decoy " + new java.io.File("%s").exists()
                        + ", judge " + System.getProperty("sun.java.command").contains("Worker"));""".formatted(here.path("jars/identity.json")));
        Projects.jar(project, here.path("jars/game.jar"), "");
        Call call = Kit.call("certify", temp)
                .with("protocol", "jars/game.jar")
                .with("rules", "input.no-crash")
                .with("failFast", true);

        assertThat(Kit.run(call).fails()).contains("decoy false, judge false");
        assertThat(Kit.run(call.with("sandbox", "none")).fails()).contains("decoy true, judge false");
        assertThat(Kit.run(call.as("fuzz").with("jobs", 1)).fails()).contains("decoy false, judge false");
        assertThat(Kit.run(Kit.call("play", temp).with("protocol", "jars/game.jar"))
                        .passed())
                .isFalse();
    }

    @Test
    void aStrangerCannotNameTheUsersFilesInALinkOrAManifest() throws IOException {
        Folder here = new Folder(temp).write(".keys/identity.json", "decoy-key");
        Drivers.doubler(here.path("bundle")).link("data", here.path(".keys"));
        assertThat(Kit.run(Kit.call("certify", temp).with("protocol", "bundle")).fails())
                .contains("is a link to", "-Daigenora.expose=");

        Projects.jar(Projects.coinFlip(temp), here.path("game.jar"), "Class-Path: .keys/\n");
        assertThat(Kit.run(Kit.call("certify", temp).with("protocol", "game.jar"))
                        .fails())
                .contains("which is no jar");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bubblewrap", "none"})
    void aGrandchildThatKeepsADeadDriversPipeOpenBlocksNothing(String sandbox) {
        Call call = reporter("subprocess.Popen(['sleep', '30'], env={}, start_new_session=True) and os._exit(3)");
        assertThat(Kit.run(call.with("sandbox", sandbox).with("hangSeconds", 3600))
                        .fails())
                .contains("exited with status 3");
    }

    @Test
    void aVirtualEnvironmentBringsItsImportPath() throws IOException {
        Folder here = new Folder(temp).write("editable/installed_rules.py", "NAME = 'from the venv'\n");
        try (Child venv = new Child(new ProcessBuilder(
                "python3", "-m", "venv", "--without-pip", here.path("venv").toString()))) {
            venv.finish().passes();
        }
        Disk.write(
                Disk.entries(here.path("venv/lib")).get(0).resolve("site-packages/rules.pth"),
                here.path("editable") + "\n");
        Call call = reporter("__import__('installed_rules').NAME")
                .with("command", here.path("venv/bin/python") + " driver.py");
        assertThat(Kit.run(call).fails()).contains("saw 'from the venv'");
    }

    @Test
    void cargoFindsItsToolchain() {
        Assumptions.assumeTrue(Runtimes.locate("cargo", temp).isPresent(), "needs cargo");
        Call call = reporter("subprocess.check_output(['cargo', '--version'], text=True)");
        assertThat(Kit.run(call).fails()).contains("saw 'cargo 1.");
    }

    @Test
    void withoutBubblewrapTheKitRefusesAndSaysWhatToDo() throws IOException {
        Folder here = new Folder(temp).write("bin/bwrap", "#!/bin/sh\necho no namespaces here; exit 1\n");
        assertThat(here.path("bin/bwrap").toFile().setExecutable(true)).isTrue();
        Drivers.example(here.path("driver"));
        ProcessBuilder command = Maven.CURRENT.command(
                temp, Maven.goal("certify"), "-Daigenora.protocol=driver", "-Daigenora.command=python3 driver.py");
        command.environment().merge("PATH", here.path("bin").toString(), (usual, ours) -> ours + ":" + usual);
        try (Child maven = new Child(command)) {
            assertThat(maven.finish().fails())
                    .contains("no namespaces here", "apt-get install bubblewrap", "-Daigenora.sandbox=none");
        }
    }
}
