package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.os.CommandLine;
import dev.aigenora.kit.os.Disk;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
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

    @Test
    void aSocketWithNoPeersValueInItsAddressIsNoInjection() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            Folder project = Projects.coinFlipThatRuns(temp, """
                    if (hostWins == 0 && reports++ < 40) {
                        try (var socket = new java.net.Socket("127.0.0.1", %d)) {} catch (java.io.IOException e) {}
                    }""".formatted(server.getLocalPort()))
                    .edit(Projects.HOOKS, "private int roundsToWin;", "private int roundsToWin; static int reports;");

            project.mvn("aigenora:fuzz", "-Daigenora.seconds=1", "-Daigenora.jobs=1")
                    .passes();
        }
    }

    @Test
    void theClusterFuzzLiteWrapperFindsAFaultAndHonoursItsWaiver() throws IOException {
        Folder project =
                Projects.coinFlipThatRuns(temp, "if (hostWins == 1) throw new IllegalStateException(\"planted\");");
        project.mvn("aigenora:fuzz", "-Daigenora.failFast", "-Daigenora.jobs=1").fails();
        String jazzer =
                Disk.files(Path.of(System.getProperty("private.repository"), "com/code-intelligence"), null).stream()
                        .map(Path::toString)
                        .filter(file -> file.endsWith(".jar"))
                        .collect(Collectors.joining(":"));
        // The base image has Maven on its path, and puts Jazzer's native launcher beside the fuzzers.
        List<String> maven = Maven.CURRENT.command(temp).command();
        Folder image = new Folder(temp)
                .write(
                        "bin/mvn",
                        "#!/bin/sh\nexec "
                                + maven.stream().map(CommandLine::quote).collect(Collectors.joining(" ")) + " \"$@\"\n")
                .write("out/jazzer_driver", """
                        #!/bin/bash
                        for word; do case $word in
                          --cp=*) path=${word#*=};; --jvm_args=*) IFS=: read -ra jvm <<< "${word#*=}";; --agent_path=*) ;; *) rest+=("$word");;
                        esac; done
                        exec "$JAVA_HOME/bin/java" "${jvm[@]}" -cp "$path:%s" com.code_intelligence.jazzer.Jazzer "${rest[@]}"
                        """.formatted(jazzer));
        assertThat(image.path("bin/mvn").toFile().setExecutable(true)
                        && image.path("out/jazzer_driver").toFile().setExecutable(true))
                .isTrue();
        ProcessBuilder build = new ProcessBuilder(Folder.CHECKOUT
                        .path("docs/examples/clusterfuzzlite/build.sh")
                        .toString())
                .directory(project.root().toFile());
        build.environment()
                .putAll(Map.of(
                        "OUT",
                        image.path("out").toString(),
                        "JAVA_HOME",
                        Maven.CURRENT.jdk().toString(),
                        "PATH",
                        image.path("bin") + ":" + System.getenv("PATH")));
        run(build).passes();
        Files.move(image.path("out"), image.path("moved"));
        ProcessBuilder fuzzer = new ProcessBuilder(
                        image.path("moved/MyGameFuzzer").toString(), "-runs=300", "-seed=1")
                .directory(temp.toFile());

        assertThat(image.read("moved/MyGameFuzzer")).contains("LLVMFuzzerTestOneInput");
        assertThat(run(fuzzer).fails()).contains("input.no-crash FAILED", "at input.no_crash.broken");
        image.write(
                "moved/examples/waivers.json",
                "{\"waivers\": [{\"rule\": \"input.no-crash\", \"reason\": \"known\"}]}");
        run(fuzzer).passes();
    }

    private static Run run(ProcessBuilder command) throws IOException {
        try (Child child = new Child(command)) {
            return child.finish();
        }
    }
}
