package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.os.Disk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The goals that need no project, each in a folder without a pom. */
class NoPomIT {
    @TempDir
    Path temp;

    @Test
    void helpListsEveryGoal() throws IOException {
        String help = Maven.CURRENT.run(temp, Maven.goal("help")).passes();
        assertThat(List.of("verify", "check", "lint", "certify", "fuzz", "replay", "play", "check-certificate"))
                .allMatch(goal -> help.contains("aigenora:" + goal));
    }

    @Test
    void lintFindsTheSpecInTheFolderAndPrintsItsId() throws IOException {
        Folder folder = Drivers.example(temp);
        assertThat(folder.mvn(Maven.goal("lint")).passes())
                .contains("the spec is sound", "Protocol id: " + folder.report().text("protocol_id"));
    }

    @Test
    void certifyHardensTheExampleDriverAndWritesOnlyToTheOutputFolder() throws IOException {
        Folder here = new Folder(temp);
        Drivers.example(here.path("driver"));
        Map<String, String> before = here.sources();
        here.mvn(
                        Maven.goal("certify"),
                        "-Daigenora.protocol=driver",
                        "-Daigenora.command=python3 driver.py",
                        Projects.FEW_MATCHES)
                .passes();
        assertThat(here.report().text("grade")).isEqualTo("hardened");
        assertThat(here.sources()).isEqualTo(before);
        assertThat(Disk.entries(here.path("target"))).containsExactly(here.path("target/aigenora"));
        assertThat(Disk.entries(here.path("target/aigenora")).stream().map(Disk::name))
                .containsExactlyInAnyOrder(
                        "report.json",
                        "report.html",
                        "TEST-aigenora.xml",
                        "badge.svg",
                        "certificate.json",
                        ".aigenora-files.json");
    }

    @Test
    void playShowsAMatchThatItsPrintedCommandReplays() throws IOException {
        String played = Maven.CURRENT
                .run(temp, Maven.goal("play"), "-Daigenora.protocol=coin-flip-v1", "-Daigenora.profile=quick")
                .passes();
        assertThat(played).contains("Round 1: ").containsPattern("The (host|guest) wins");
        String command = played.replaceFirst("(?s).*Replay: ([^\n]*).*", "$1");
        assertThat(Maven.CURRENT.paste(temp, command).passes()).contains("The transcript plays as recorded.");
    }

    @Test
    void aMisspeltReferenceGetsTheRightName() {
        assertThat(Kit.run(Kit.call("certify", temp).with("protocol", "coin-flop"))
                        .fails())
                .containsPattern("no such reference.*Did you mean.*coin-flip");
    }
}
