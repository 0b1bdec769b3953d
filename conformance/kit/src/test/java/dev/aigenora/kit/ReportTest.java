package dev.aigenora.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.Output;
import dev.aigenora.kit.os.ProcessTree;
import dev.aigenora.kit.report.Console;
import dev.aigenora.kit.report.Layout;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.result.Row;
import dev.aigenora.kit.result.Waivers;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.suite.Tally;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportTest {
    private static final String HOSTILE =
            "<script>document.title='taken'</script><img src=x>]]>&amp;\"\u001b[2J\0\ud800{}";

    @TempDir
    Path folder;

    private Report write() {
        Row frame = new Row(Role.GUEST, Message.of(HOSTILE).with("<b>\u001b", HOSTILE), "", true, HOSTILE);
        Recording recording = new Recording(
                HOSTILE,
                "",
                Fields.EMPTY.with("a", HOSTILE),
                List.of(frame, Row.event(Role.HOST, HOSTILE)),
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
        Tally tally = new Tally(Trials.settings());
        tally.add(new Finding("input.no-crash", Optional.of(Role.HOST), "", HOSTILE, HOSTILE, Optional.of(recording)));
        tally.add(
                Cause.of(Role.HOST, HOSTILE, HOSTILE, ""),
                new Finding("cheat.result", Optional.of(Role.HOST), "", HOSTILE, HOSTILE, Optional.of(recording)));
        Report report = tally.unplayed(HOSTILE, "ab", HOSTILE).withError(HOSTILE);
        layout().write(report, Grade.HARDENED, output());
        return report;
    }

    private Layout layout() {
        return new Layout(folder, "", "mvn aigenora:replay", folder, HOSTILE);
    }

    private Output output() {
        return new Output(folder, "grade", folder.resolve("usual"));
    }

    @Test
    void hostileTextStaysTextOnTheTerminalAndInJson() {
        assertThat(String.join("", Console.lines(write(), layout())))
                .contains("\\u001b[2J\\u0000\\ud800")
                .doesNotContain("\u001b", "\0", "\ud800");
        Fields json = Document.read(folder.resolve("report.json"), 1).root();
        assertThat(json.text("protocol")).isEqualTo(HOSTILE);
        assertThat(json.names()).contains("format", "protocol_id", "grade", "seed", "matches", "seconds", "rules");
        assertThat(Recording.read(folder.resolve("findings/input.no-crash.json"))
                        .wire()
                        .get(0)
                        .note())
                .isEqualTo(HOSTILE);
    }

    @Test
    void theJsonKeepsEveryKeyTypeAndRuleOfTheFirstRelease() throws Exception {
        Fields first = Document.read(
                        Path.of(ReportTest.class
                                .getResource("report-format-1.json")
                                .toURI()),
                        1)
                .root();
        Waivers waivers = new Waivers("waivers.json", Map.of("commit.no-mirror", "played among friends"));
        layout().write(
                        Suite.run(
                                Trials.table(new PlainCoin(Flaw.ALLOWS_MIRROR)),
                                Trials.settings("commit").withWaivers(waivers)),
                        Grade.HARDENED,
                        output());
        Fields now = Document.read(folder.resolve("report.json"), 1).root();

        assertThat(now.get("format")).isEqualTo(first.get("format"));
        assertThat(places("$", now).toList())
                .containsAll(places("$", first)
                        .filter(place -> !place.startsWith("$.coverage.checked.") && !place.startsWith("$.left_out[]"))
                        .toList());
        assertThat(now.list("rules", Fields.class).stream().map(rule -> rule.text("id")))
                .containsAll(first.list("rules", Fields.class).stream()
                        .map(rule -> rule.text("id"))
                        .toList());
    }

    /** The path and the type of each value. */
    private static Stream<String> places(String path, Object value) {
        if (value instanceof Fields fields) {
            return Stream.concat(
                    Stream.of(path + " object"),
                    fields.names().stream().flatMap(name -> places(path + "." + name, fields.get(name))));
        } else if (value instanceof List<?> elements) {
            return Stream.concat(
                    Stream.of(path + " array"), elements.stream().flatMap(element -> places(path + "[]", element)));
        }
        return Stream.of(path + " " + value.getClass().getSimpleName());
    }

    @Test
    void theXmlFilesParse() throws Exception {
        write();
        var builder = DocumentBuilderFactory.newInstance().newDocumentBuilder();
        var suite = builder.parse(folder.resolve("TEST-aigenora.xml").toFile());
        assertThat(suite.getDocumentElement().getAttribute("failures")).isEqualTo("2");
        assertThat(suite.getElementsByTagName("testcase").getLength()).isEqualTo(Catalogue.RULES.size() + 1);
        assertThat(suite.getElementsByTagName("error").item(0).getAttributes().getNamedItem("type"))
                .isNotNull();
        assertThat(suite.getElementsByTagName("failure").item(0).getTextContent())
                .contains("<script>", "]]>&amp;");
        assertThat(builder.parse(folder.resolve("badge.svg").toFile())
                        .getDocumentElement()
                        .getTextContent())
                .contains("failed");
    }

    @Test
    void aNewRunRemovesItsOldFindingsAndNothingElse() {
        write();
        Disk.write(folder.resolve("findings/mine.json"), "{}");
        Disk.write(folder.resolve("findings/fuzz-input.no-crash.json"), "{}");
        output().clear();
        assertThat(Disk.files(folder, null))
                .extracting(Disk::name)
                .containsExactly("fuzz-input.no-crash.json", "mine.json");
    }

    @Test
    void aBrowserShowsHostileTextAsText() throws Exception {
        Optional<Path> chromium = Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .map(entry -> Path.of(entry, "chromium"))
                .filter(Files::isExecutable)
                .findFirst();
        Assumptions.assumeTrue(
                chromium.isPresent() || "true".equals(System.getenv("CI")), "chromium is not on the PATH");
        write();
        List<String> command = new ArrayList<>(List.of(
                chromium.orElseThrow().toString(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                folder.resolve("report.html").toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }
        try (ProcessTree browser = ProcessTree.start(new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .redirectOutput(folder.resolve("dom").toFile()))) {
            assertThat(browser.process().waitFor(2, TimeUnit.MINUTES)).isTrue();
        }
        assertThat(Files.readString(folder.resolve("dom")))
                .contains("&lt;script&gt;", "class=\"frame guest altered\"", "UNDECIDED")
                .doesNotContain("<script", "<img", "http://", "https://");
    }
}
