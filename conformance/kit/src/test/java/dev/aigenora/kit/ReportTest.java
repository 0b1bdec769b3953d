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
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.kit.scenario.Cause;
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
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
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
