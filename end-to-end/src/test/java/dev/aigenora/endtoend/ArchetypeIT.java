package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.spec.Spec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Projects generated outside the checkout. */
class ArchetypeIT {
    @TempDir
    Path temp;

    @ParameterizedTest(name = "{0} as {1} in {2}")
    @CsvSource({
        "coin-flip,        my-game,    com.example,       com/example,        MyGame,          My Game",
        "rps,              match,      com.my-team.new,   com/my_team/new_,   MatchProtocol,   Match",
        "guess-number,     2048-hunt,  io.3d.games,       io/_3d/games,       Protocol2048Hunt, 2048 Hunt",
        "weak-wins-all,    message,    java.int,          java_/int_,         MessageProtocol, Message",
        "human-chat,       class,      org.example.null,  org/example/null_,  ClassProtocol,   Class",
        "request-response, test,       quotes,            quotes,             TestProtocol,    Test",
        "tic-tac-toe,      mark,       a.b,               a/b,                MarkProtocol,    Mark",
        "battleship,       messages,   a.b,               a/b,                MessagesProtocol, Messages",
        "negotiation,      haggle,     a.b,               a/b,                Haggle,          Haggle",
        "crazy-eights,     card,       a.b,               a/b,                CardProtocol,    Card"
    })
    void scaffoldsBuildUnderAwkwardNamesAndAreHardened(
            String template, String artifactId, String asked, String folder, String type, String name)
            throws IOException {
        Projects.generate(Maven.CURRENT, temp, artifactId, "-Dtemplate=" + template, "-Dpackage=" + asked)
                .passes();
        Folder project = new Folder(temp).in(artifactId);
        Map<String, String> generated = project.sources();
        assertThat(generated)
                .containsOnlyKeys(
                        ".gitignore",
                        "README.md",
                        "pom.xml",
                        "src/main/java/" + folder + "/" + type + ".java",
                        "src/main/resources/" + folder + "/spec.json",
                        "src/main/resources/META-INF/services/dev.aigenora.hooks.Hooks",
                        "src/test/java/" + folder + "/" + type + "Test.java");
        assertThat(generated.get(".gitignore")).contains("target/");
        assertThat(generated.values()).noneMatch(text -> text.matches("(?s).*(__\\w+__|@[\\w.]+@).*"));

        assertThat(project.mvn("aigenora:verify", "surefire:test", "-Dtest=*Test,!*Test#conformance")
                        .passes())
                .contains(name + ": hardened", "Tests run: 1, Failures: 0, Errors: 0, Skipped: 0");
        assertThat(project.report().text("grade")).isEqualTo("hardened");
        assertThat(project.status("pair.reference")).isEqualTo("passed");

        assertThat(project.sources()).as("the files outside target").isEqualTo(generated);
        assertThat(project.path("target/aigenora")).isDirectoryNotContaining("glob:**/.work-*");
    }

    @Test
    void aPlainBuildRunsTheTestsAndThenTheSuite() throws IOException {
        Folder project = Projects.coinFlip(temp);
        assertThat(project.mvn("verify", Projects.FEW_MATCHES).passes())
                .containsPattern("Tests run: \\d\\d, Failures: 0, Errors: 0")
                .containsSubsequence("Tests run", ":check", "My Game: hardened")
                .doesNotContain("[WARNING] Some problems", "[ERROR]");
    }

    @Test
    void anUnknownTemplateListsTheValidOnesAndLeavesNothing() throws IOException {
        assertThat(Projects.generate(Maven.CURRENT, temp, "my-game", "-Dtemplate=chess")
                        .fails())
                .contains("There is no template \"chess\"")
                .contains("rps, coinflip, guess-number, weak-wins-all, human-chat, request-response");
        assertThat(temp).isEmptyDirectory();
    }

    @Test
    void anUnknownTemplateSparesWhatWasThere() throws IOException {
        Folder parent = Projects.aggregator(temp, List.of(), "").write("my-game/README.md", "My notes");
        Projects.generate(Maven.CURRENT, temp, "my-game", "-Dtemplate=chess").fails();
        assertThat(parent.sources()).containsOnlyKeys("pom.xml", "my-game/README.md");
        assertThat(parent.read("pom.xml")).doesNotContain("my-game");
    }

    @ParameterizedTest
    @CsvSource({"gomoku", "heroduel"})
    void aScaffoldFromASpecKeepsItsIdAndSaysWhatToFillIn(String name) throws IOException {
        Path spec = Path.of(
                System.getProperty("checkout"),
                "reference-protocols/src/main/resources/dev/aigenora/protocols",
                name,
                "spec.json");
        Projects.generate(Maven.CURRENT, temp, "mine", "-Dspec=" + spec).passes();
        assertThat(new Folder(temp).in("mine").mvn("aigenora:verify").fails())
                .contains("Fill in: ", Spec.read(spec).id().substring(0, 8));
    }
}
