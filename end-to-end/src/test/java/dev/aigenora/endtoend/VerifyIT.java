package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.goal.Call;
import dev.aigenora.kit.os.Disk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What an author sees when a project is wrong. */
class VerifyIT {
    private static final String CRASH =
            "if (hostWins == 1 && guestWins == 1) throw new IllegalStateException(\"a tie\");";
    private static final String WAIVERS = "src/test/aigenora/waivers.json";

    @TempDir
    Path temp;

    @Test
    void aCiFailureCanBeRerunInACleanCheckoutUntilItIsFixed() throws IOException {
        Folder project = Projects.coinFlipThatRuns(temp.resolve("ci"), CRASH);
        String output =
                project.mvn("aigenora:verify", Projects.FEW_MATCHES).fails().replace("[ERROR] ", "");
        Matcher failure = Pattern.compile("""
                        input\\.no-crash FAILED \\((host|guest).*\\)
                          .*a tie.*
                        (.+
                        )*?    +1  guest -> host  join.*
                        (.+
                        )+?  Fix: .+
                        (.+
                        )*?  Replay: (?<command>mvn aigenora:replay -Daigenora.replay=(?<file>\\S+))
                        """).matcher(output);
        assertThat(failure.find()).as(output).isTrue();
        assertThat(project.report().text("grade")).isEqualTo("failed");

        String file = failure.group("file");
        Folder clean = project.copyTo(temp.resolve("checkout")).write(file, project.read(file));
        assertThat(Maven.CURRENT.paste(clean.root(), failure.group("command")).fails())
                .contains("input.no-crash FAILED", "a tie");

        clean.edit(Projects.HOOKS, CRASH, "");
        assertThat(Maven.CURRENT.paste(clean.root(), failure.group("command")).passes())
                .contains("input.no-crash now holds");
    }

    @Test
    void aBrokenSpecGetsFileLineAndPathForEachError() throws IOException {
        Folder project = Projects.coinFlip(temp)
                .edit(Projects.SPEC, "\"default\": 3", "\"default\": 300")
                .edit(Projects.SPEC, "{\"type\": \"hash\"", "{\"type\": \"hsah\"");
        assertThat(project.mvn("aigenora:verify").fails())
                .containsPattern(Projects.SPEC + ":" + lineOf(project, "300") + "\\b.*parameters\\.best_of")
                .containsPattern(Projects.SPEC + ":" + lineOf(project, "hsah") + "\\b.*messages\\[2]\\.fields\\.hash");
        project.edit(Projects.SPEC, "hsah", "hash")
                .edit(Projects.SPEC, "\"default\": 300", "\"default\": 3")
                .mvn("compile")
                .passes();
        project.edit(Projects.SPEC, "\"default\": 3", "\"default\": 300")
                .mvn("aigenora:verify")
                .fails();
        assertThat(project.status("spec.well-formed")).isEqualTo("failed");
    }

    private static long lineOf(Folder project, String text) {
        return project.read(Projects.SPEC)
                        .lines()
                        .takeWhile(line -> !line.contains(text))
                        .count()
                + 1;
    }

    @Test
    void aPinnedIdHoldsUntilTheContractChanges() throws IOException {
        Folder project = Projects.coinFlip(temp);
        Call call = Projects.compiled(project).with("rules", "pair.completes");
        Kit.run(call).passes();
        String id = project.report().text("protocol_id");
        Kit.run(call.with("protocolId", id)).passes();

        project.edit(Projects.SPEC, "\"max\": 99", "\"max\": 49")
                .edit("pom.xml", "</properties>", "<aigenora.protocolId>" + id + "</aigenora.protocolId></properties>");
        assertThat(project.mvn("aigenora:lint").fails()).contains("The contract has changed", "pins " + id);
    }

    @Test
    void aProjectWithoutAProtocolIsAnErrorButAnAggregatorIsNot() throws IOException {
        Disk.delete(Projects.coinFlip(temp).path("src"));
        Folder parent = Projects.aggregator(temp, List.of("my-game"), "");
        assertThat(parent.mvn("--fail-at-end", Maven.goal("check")).fails())
                .contains("Skipped: an aggregator has no protocol")
                .containsPattern("on project my-game: This project has no protocol.*META-INF/services");
    }

    @Test
    void aWaiverLetsTheBuildPassWithoutRaisingTheGrade() throws IOException {
        Folder project = Projects.coinFlipThatRuns(temp, CRASH).write(WAIVERS, waiver("input.no-crash"));
        assertThat(Kit.run(Projects.compiled(project).with("rules", "input.no-crash"))
                        .passes())
                .contains("input.no-crash WAIVED (known)");
        assertThat(project.status("input.no-crash")).isEqualTo("waived");
        assertThat(project.report().text("grade")).isEqualTo("failed");
    }

    @ParameterizedTest
    @CsvSource({"input.no-crash, is stale", "input.no-crsh, there is no rule .*input.no-crash"})
    void aStaleOrMisspeltWaiverIsAnError(String rule, String message) throws IOException {
        Folder project = Projects.coinFlip(temp).write(WAIVERS, waiver(rule));
        assertThat(Kit.run(Projects.compiled(project).with("rules", "input.no-crash"))
                        .fails())
                .containsPattern("waivers.json.*" + message);
    }

    private static String waiver(String rule) {
        return "{\"format\": 1, \"waivers\": [{\"rule\": \"" + rule + "\", \"reason\": \"known\"}]}";
    }
}
