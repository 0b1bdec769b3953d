package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.goal.Call;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No goal loses a file, keeps an old verdict, or passes without having checked. */
class OutputIT {
    @TempDir
    Path temp;

    @Test
    void lintAndFuzzLeaveTheGradedResultsAlone() {
        Folder here = new Folder(temp);
        Folder.CHECKOUT.in("conformance/kit/src/test/python/bundles/countdown").copyTo(here.path("bundle"));
        Call call = Kit.call("certify", temp).with("protocol", "bundle").with("output", "out");
        Kit.run(call).fails();
        Map<String, String> graded = here.in("out").sources();
        graded.remove(".aigenora-files.json");
        assertThat(graded).containsKeys("certificate.json", "badge.svg", "findings/input.no-crash.json");

        Kit.run(call.as("lint")).passes();
        Kit.run(call.as("fuzz").with("failFast", true).with("jobs", 1)).fails();

        assertThat(here.in("out").sources())
                .containsAllEntriesOf(graded)
                .containsKeys("lint-report.json", "fuzz-report.json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"report.json", "badge.svg", "certificate.json", "report.html/notes.txt"})
    void aFileOfTheUsersIsNeverTouched(String name) {
        Folder site = new Folder(temp).in("site").write(name, "mine").write("index.html", "mine too");
        Map<String, String> before = site.sources();

        assertThat(Kit.run(Kit.call("certify", temp).with("protocol", "rps").with("output", "site"))
                        .fails())
                .contains("is left alone");

        assertThat(site.sources()).isEqualTo(before);
    }

    @Test
    void noOldVerdictOutlivesASmallerBatchOrABadSetting() {
        Folder here = new Folder(temp);
        Drivers.doubler(here.path("batch/a"));
        Drivers.doubler(here.path("elsewhere"));
        here.link("batch/linked", here.path("elsewhere"));
        Call call = Kit.call("certify", temp).with("protocol", "batch").with("output", "out");
        Kit.run(call).passes();
        assertThat(here.in("out").sources())
                .containsKeys("index.html", "a/certificate.json", "linked/certificate.json");
        assertThat(here.read("out/a/TEST-aigenora.xml")).contains("batch/a").doesNotContain("batch/linked");
        here.write("out/a/notes.txt", "mine");

        Kit.run(call.with("protocol", "batch/a")).passes();
        assertThat(here.in("out").sources().keySet())
                .filteredOn(name -> name.contains("/") || name.contains("index"))
                .containsExactly("a/notes.txt");

        Kit.run(call.with("seed", "soon")).fails();
        assertThat(here.in("out").sources()).containsOnlyKeys("a/notes.txt");
    }

    @Test
    void aFullDiskLeavesNoHalfOfAReportAndBlamesNobodyElse() throws IOException {
        Path small = Files.createDirectories(temp.resolve("small"));
        ProcessBuilder command = Maven.CURRENT.command(
                temp,
                Maven.goal("certify"),
                "-Daigenora.protocol=request-response",
                "-Daigenora.rules=pair.completes",
                "-Daigenora.output=small");
        command.command()
                .addAll(
                        0,
                        List.of(
                                "bwrap",
                                "--dev-bind",
                                "/",
                                "/",
                                "--size",
                                "20480",
                                "--tmpfs",
                                small.toString(),
                                "sh",
                                "-c",
                                "\"$@\"; status=$?; echo left: $(ls small) .; exit $status",
                                "sh"));
        try (Child maven = new Child(command)) {
            assertThat(maven.finish().fails())
                    .contains("No space left on device", "left: .")
                    .doesNotContain("The hooks");
        }
    }

    @Test
    void aSettingThatNamesNothingIsAnError() {
        assertThat(Kit.run(Kit.call("certify", temp).with("protocol", "rps").with("examples", "exmaples"))
                        .fails())
                .contains("aigenora.examples names", "does not exist");
        assertThat(Kit.run(Kit.call("play", temp).with("protocol", "rps").with("strategy", "none.json"))
                        .fails())
                .contains("aigenora.strategy names", "does not exist");
    }

    @Test
    void aSpecBesideAnAggregatorsPomIsChecked() throws IOException {
        Folder folder = Projects.aggregator(temp, List.of(), "").write("spec.json", "{}");
        assertThat(folder.mvn(Maven.goal("lint")).fails()).contains("spec.well-formed FAILED");
        assertThat(folder.mvn(Maven.goal("lint"), "-Dmaven.test.failure.ignore").passes())
                .contains("spec.well-formed FAILED");
    }
}
