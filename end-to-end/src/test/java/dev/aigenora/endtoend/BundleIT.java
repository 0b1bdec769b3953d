package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.goal.Call;
import dev.aigenora.kit.os.CommandLine;
import dev.aigenora.kit.os.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Exported bundles under the stand-in for the Python client, and cross-play as a goal. */
class BundleIT {
    @TempDir
    Path temp;

    private Call call(String goal) {
        Path python = temp.resolve("python");
        Path standIn = Path.of(System.getProperty("checkout"), "conformance/kit/src/test/python/standin");
        Disk.write(python, "#!/bin/sh\nPYTHONPATH=" + CommandLine.quote(standIn.toString()) + " exec python3 \"$@\"\n");
        assertThat(python.toFile().setExecutable(true)).isTrue();
        return Kit.call(goal, temp).with("python", python);
    }

    private void export(String reference) throws IOException {
        Kit.run(call("bundle").with("protocol", reference)).passes();
        Files.move(temp.resolve("target/aigenora/bundle"), temp.resolve("moved away"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tic-tac-toe", "request-response", "human-chat"})
    void aMovedBundlePlaysItsOriginal(String reference) throws IOException {
        export(reference);
        assertThat(Kit.run(call("crossplay").with("protocol", reference).with("opponent", "moved away"))
                        .passes())
                .contains("agree in");
    }

    @Test
    void privateOptionsReachTheRules() throws IOException {
        export("negotiation");
        new Folder(temp).write("moved away/private.json", "{\"max_offers\": 17}");

        Kit.run(call("play").with("protocol", "moved away")).passes();

        assertThat(new Folder(temp).read("target/aigenora/play/transcript.json"))
                .containsPattern("max_offers\": ?17");
    }

    @Test
    void aRoundBundleHasOnlyTheEnginesFault() throws IOException {
        export("coin-flip");
        String output = Kit.run(call("certify")
                        .with("protocol", "moved away")
                        .with("rules", "commit,termination.no-early-end,cheat,pair.reference"))
                .passes();
        assertThat(output)
                .contains("Inherited from the Python client's engine", "termination.no-early-end: The guest")
                .doesNotContain("FAILED", "UNDECIDED");
    }

    @Test
    void aProjectExportsAndMeetsAnOlderSelf() throws IOException {
        Folder project = Projects.coinFlip(temp);
        Projects.jar(project, temp.resolve("old.jar"), "");
        project.edit(Projects.HOOKS, "Role.GUEST : Role.HOST", "Role.HOST : Role.GUEST");
        assertThat(project.mvn("aigenora:bundle").passes()).contains("exported to target/aigenora/bundle");
        assertThat(project.path("target/aigenora/bundle/lib"))
                .isDirectoryContaining("glob:**/protocol.jar")
                .isDirectoryNotContaining("glob:**/bcprov*");
        assertThat(project.mvn("aigenora:crossplay", "-Daigenora.opponent=../old.jar")
                        .fails())
                .contains("The shortest disagreement", "round_winner");
    }
}
