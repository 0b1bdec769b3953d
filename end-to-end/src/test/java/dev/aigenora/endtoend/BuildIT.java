package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.goal.Call;
import dev.aigenora.kit.goal.Project;
import dev.aigenora.kit.os.Disk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The plugin among the other parts of a build. */
class BuildIT {
    @TempDir
    Path temp;

    @Test
    void paths_spacesParenthesesAndNonAscii() throws IOException {
        Assumptions.assumeTrue(System.getProperty("sun.jnu.encoding").equals("UTF-8"), "needs a UTF-8 locale");
        Folder project = Projects.coinFlip(temp.resolve("my games (old) é 石头"));
        project.mvn("aigenora:verify", "-Daigenora.rules=pair", Projects.FEW_MATCHES)
                .passes();
        assertThat(project.status("pair.two-processes")).isEqualTo("passed");
    }

    @Test
    void paths_aClassPathTooLongForACommandLine() throws IOException {
        Folder project = Projects.coinFlip(temp);
        Call call = Projects.compiled(project).with("rules", "pair.two-processes");
        List<Path> classPath = new ArrayList<>(call.project().classPath());
        IntStream.range(0, 1000).forEach(i -> classPath.add(1, temp.resolve("library".repeat(30) + i + ".jar")));
        Kit.run(new Call(call.goal(), Project.in(project.root(), classPath), call.settings()))
                .passes();
        assertThat(project.status("pair.two-processes")).isEqualTo("passed");
    }

    @Test
    void skipFlags_skipTestsSkipsTheBoundGoalButNotOneAskedForByName() throws IOException {
        Folder project = Projects.coinFlip(temp);
        assertThat(project.mvn("verify", "aigenora:check", "-DskipTests", Projects.ONE_RULE, Projects.FEW_MATCHES)
                        .passes())
                .containsPattern("check \\(default\\).*\n.*Skipped\\.")
                .containsOnlyOnce("Skipped.");
        assertThat(project.status("pair.completes")).isEqualTo("passed");
    }

    @Test
    void skipFlags_aigenoraSkipSkipsEvenAGoalAskedForByName() throws IOException {
        Folder project = Projects.coinFlip(temp);
        assertThat(project.mvn("aigenora:check", "-Daigenora.skip").passes()).contains("Skipped.");
        assertThat(project.path("target/aigenora")).doesNotExist();
    }

    @Test
    void reactors_modulesInheritThePluginAndBuildInParallel() throws IOException {
        List<String> modules = List.of("one", "two");
        Folder template = Projects.coinFlip(temp);
        String settings = template.read("pom.xml").replaceFirst("(?s).*(<properties>.*)</project>.*", "$1");
        Folder parent = Projects.aggregator(temp.resolve("games"), modules, settings);
        for (String name : modules) {
            Folder module = template.copyTo(parent.path(name))
                    .edit(Projects.SPEC, "My Game", name)
                    .write("pom.xml", """
                    <project>
                      <modelVersion>4.0.0</modelVersion>
                      <parent><groupId>com.example</groupId><artifactId>games</artifactId><version>1</version></parent>
                      <artifactId>%s</artifactId>
                    </project>
                    """.formatted(name));
            Disk.delete(module.path("src/test"));
        }
        assertThat(parent.mvn("-T", "2", "verify", Projects.ONE_RULE, Projects.FEW_MATCHES)
                        .passes())
                .doesNotContain("thread-safe", "threadSafe");
        for (String name : modules) {
            assertThat(parent.in(name).report().text("protocol")).isEqualTo(name);
            assertThat(parent.in(name).status("pair.completes")).isEqualTo("passed");
        }
    }

    @Test
    void dependencyClash_theProjectKeepsItsOwnJUnitJqwikAndJackson() throws IOException {
        Folder project = Projects.coinFlipThatRuns(temp, """
                        if (com.fasterxml.jackson.core.json.PackageVersion.VERSION.getMinorVersion() != 15) {
                            throw new IllegalStateException("not the project's Jackson");
                        }""").edit("pom.xml", "<dependencies>", """
                        <dependencies>
                          <dependency>
                            <groupId>com.fasterxml.jackson.core</groupId><artifactId>jackson-core</artifactId>
                            <version>2.15.4</version>
                          </dependency>
                          <dependency>
                            <groupId>net.jqwik</groupId><artifactId>jqwik</artifactId><version>1.8.5</version>
                          </dependency>
                        """);
        project.write(
                "pom.xml",
                project.read("pom.xml").replaceFirst("(junit-jupiter</artifactId>\\s*<version>)[^<]*", "$15.10.2"));
        assertThat(project.mvn("verify", Projects.FEW_MATCHES).passes())
                .containsSubsequence("Tests run", "My Game: hardened");
    }

    @Test
    void aFalsePass_aSpecWithNothingToPlayFailsTheBuild() throws IOException {
        Folder folder = Drivers.example(temp);
        assertThat(folder.mvn(Maven.goal("certify")).fails()).contains("No match was played", "BUILD FAILURE");
        assertThat(folder.report().text("grade")).isEqualTo("incomplete");
    }

    @Test
    void aFalsePass_zeroCasesNeverPass() {
        Kit.run(Kit.call("certify", temp).with("protocol", "human-chat").with("rules", "commit"))
                .fails();
        assertThat(new Folder(temp).status("commit.opens")).isEqualTo("not-applicable");
        assertThat(Kit.run(Kit.call("certify", temp).with("protocol", "rps").with("rules", "comit"))
                        .fails())
                .contains("comit");
    }

    @Test
    void aModuleWithPreviewFeaturesIsVerifiedOnItsToolchain() throws IOException {
        Optional<Path> newer = PlatformsIT.java25();
        String release =
                newer.isPresent() ? "25" : Integer.toString(Runtime.version().feature());
        Folder project = Projects.coinFlipThatRuns(
                        temp,
                        newer.isPresent() ? "if ((Object) hostWins instanceof int wins && wins < 0) return null;" : "")
                .write(
                        "src/main/java/module-info.java",
                        "module game { requires dev.aigenora.core; provides dev.aigenora.hooks.Hooks with com.example.MyGame; }")
                .write("toolchains.xml", """
                        <toolchains><toolchain><type>jdk</type><provides><version>%s</version></provides>
                        <configuration><jdkHome>%s</jdkHome></configuration></toolchain></toolchains>""".formatted(release, newer.orElse(Maven.CURRENT.jdk())))
                .edit("pom.xml", "<artifactId>maven-compiler-plugin</artifactId>", """
                        <artifactId>maven-compiler-plugin</artifactId><configuration><release>%s</release>
                        <enablePreview>true</enablePreview><jdkToolchain><version>%s</version></jdkToolchain></configuration>""".formatted(release, release));
        Disk.delete(project.path("src/test"));
        Disk.delete(project.path("src/main/resources/META-INF"));

        project.mvn("-t", "toolchains.xml", "aigenora:verify", "-Daigenora.rules=pair")
                .passes();

        assertThat(project.status("pair.two-processes")).isEqualTo("passed");
    }
}
