package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.os.Disk;
import dev.aigenora.wire.Fields;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A certificate covers everything that ran, and nothing else matches it. */
class CertificateIT {
    private static final String FILE = "target/aigenora/certificate.json";

    @TempDir
    Path temp;

    private static Fields notes(Folder here) {
        return here.json(FILE)
                .object("predicate")
                .list("configuration", Fields.class)
                .get(0)
                .object("annotations");
    }

    static List<Fields> files(Folder here) {
        return notes(here).list("files", Fields.class);
    }

    private Run check(String target) {
        return Kit.run(
                Kit.call("check-certificate", temp).with("protocol", target).with("certificate", FILE));
    }

    @Test
    void aLinkedFolderLoadsAndIsCoveredAndAnyChangeShows() {
        Folder here = new Folder(temp).write("data/factor.txt", "2");
        Drivers.doubler(here.path("bundle"))
                .link("data", here.path("data"))
                .write(".env", "TOKEN=decoy")
                .edit(
                        "hooks.py",
                        "import random\n",
                        "import pathlib, random\nTWO = int((pathlib.Path(__file__).parent / 'data/factor.txt').read_text())\n");

        Kit.run(Kit.call("certify", temp).with("protocol", "bundle")).passes();

        assertThat(files(here))
                .extracting(file -> file.text("name"))
                .containsExactly("data/factor.txt", "hooks.py", "spec.json");
        assertThat(notes(here).bool("sandboxed")).isTrue();
        assertThat(check("bundle").passes()).contains("exactly these 3 files");
        here.write("data/factor.txt", "3").write("bundle/extra.py", "");
        assertThat(check("bundle").fails()).contains("data/factor.txt has changed.", "extra.py is not covered.");
        here.edit(FILE, files(here).get(0).object("digest").text("sha256"), Disk.sha256(here.path("data/factor.txt")));
        assertThat(check("bundle").fails()).contains("Its subject is not the digest");
    }

    @Test
    void aDriverElsewhereIsCoveredWithTheModuleThatItImports() {
        Folder here = new Folder(temp);
        Folder example = Drivers.example(here.path("code"));
        here.write("game/spec.json", example.read("spec.json"))
                .write(
                        "code/rules.py",
                        example.read("driver.py")
                                .replace("Path(__file__).with_name(\"spec.json\")", "Path('spec.json')"))
                .write("code/driver.py", "import rules\nrules.main()\n");

        Kit.run(Kit.call("certify", temp).with("protocol", "game").with("command", "python3 code/driver.py"))
                .passes();

        assertThat(files(here))
                .extracting(file -> file.text("name"))
                .containsExactly("../driver.py", "../rules.py", "spec.json");
    }

    @Test
    void aClassPathJarIsPartOfTheTarget() throws IOException {
        Folder here = new Folder(temp);
        Folder project = Projects.coinFlip(temp);
        Projects.jar(project, here.path("lib/rules.jar"), "");
        Projects.jar(project, here.path("game.jar"), "Class-Path: lib/rules.jar\n");
        here.write(FILE, Folder.CHECKOUT.read("end-to-end/src/test/resources/certificate-format-1.json"));
        assertThat(check("game.jar").fails()).contains("main.jar is not covered.", "../rules.jar is not covered.");
    }

    @Test
    void aFilteredOrCutRunWritesNoneAndLeavesNoOldOne() {
        Folder bundle = Drivers.doubler(temp);
        Kit.run(Kit.call("certify", temp)).passes();
        Kit.run(Kit.call("certify", temp).with("rules", "pair.completes")).passes();
        assertThat(bundle.path(FILE)).doesNotExist();

        Folder slow = Drivers.thatRuns(temp.resolve("slow"), "time.sleep(0.01)");
        assertThat(Kit.run(Drivers.certify(slow).with("seconds", 1)).fails())
                .contains("cut the run short", ": incomplete");
        assertThat(slow.path(FILE)).doesNotExist();
    }

    @Test
    void classesOlderThanTheirSourcesAreNotCertified() throws IOException {
        Folder project = Projects.coinFlip(temp);
        Projects.compiled(project);
        assertThat(project.path("target/classes/com/example/MyGame.class")
                        .toFile()
                        .setLastModified(1000))
                .isTrue();
        assertThat(Kit.run(Kit.call("certify", temp).with("protocol", "my-game"))
                        .fails())
                .contains("MyGame.java is newer than the classes");
    }

    /** The file is as 0.1.0 wrote it, and must open in every later release. */
    @Test
    void aCertificateOfTheFirstFormatStillOpens() {
        new Folder(temp).write(FILE, Folder.CHECKOUT.read("end-to-end/src/test/resources/certificate-format-1.json"));
        Folder bundle = Drivers.doubler(temp.resolve("doubler"));
        assertThat(check("doubler").passes()).contains("exactly these 2 files");
        bundle.edit("hooks.py", "2 *", "3 *");
        assertThat(check("doubler").fails()).contains("hooks.py has changed.");
    }
}
