package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.goal.Call;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Fields;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Other people's protocols: jars, Python bundles and folders of them. */
class CertifyIT {
    private static final Folder BUNDLES = Folder.CHECKOUT.in("conformance/kit/src/test/python/bundles");

    @TempDir
    Path temp;

    @Test
    void aJarsFolderMayHaveAColonInItsName() throws IOException {
        Projects.jar(Projects.coinFlip(temp), temp.resolve("10:30/game.jar"), "");
        assertThat(Kit.run(Kit.call("certify", temp)
                                .with("protocol", "10:30/game.jar")
                                .with("rules", "pair.completes"))
                        .passes())
                .contains("no fault found");
    }

    @Test
    void aJarIsCertifiedUnderItsDigest() throws IOException {
        Folder here = new Folder(temp);
        Projects.jar(Projects.coinFlip(temp), here.path("game.jar"), "");

        assertThat(Kit.run(Kit.call("certify", temp).with("protocol", "game.jar"))
                        .passes())
                .contains("My Game: hardened");
        assertThat(CertificateIT.files(here))
                .containsExactly(digest(here, "game.jar").with("name", "main.jar"));
    }

    @Test
    void aPythonBundleGetsAnInTotoStatementAndIsNotWrittenTo() {
        Folder here = new Folder(temp);
        Folder bundle = BUNDLES.in("doubler").copyTo(here.path("doubler"));
        Map<String, String> before = bundle.sources();
        Kit.run(Kit.call("certify", temp).with("protocol", "doubler").with("seed", 7))
                .passes();
        assertThat(bundle.sources()).isEqualTo(before);

        Fields statement = here.json("target/aigenora/certificate.json");
        assertThat(statement.text("_type")).isEqualTo("https://in-toto.io/Statement/v1");
        assertThat(statement.text("predicateType")).isEqualTo("https://in-toto.io/attestation/test-result/v0.1");
        assertThat(statement.list("subject", Fields.class)).hasSize(1);
        assertThat(CertificateIT.files(here)).containsExactly(digest(bundle, "hooks.py"), digest(bundle, "spec.json"));
        Fields predicate = statement.object("predicate");
        assertThat(predicate.text("result")).isIn("PASSED", "WARNED");
        assertThat(predicate.list("passedTests", String.class)).contains("pair.completes");
        assertThat(predicate.list("failedTests", String.class)).isEmpty();
        Fields bound = predicate.list("configuration", Fields.class).get(0).object("annotations");
        assertThat(bound.text("protocol_id")).isEqualTo(here.report().text("protocol_id"));
        assertThat(bound.text("grade")).isEqualTo(here.report().text("grade"));
        assertThat(bound.text("kit_version")).isEqualTo(Maven.VERSION);
        assertThat(bound.text("client_version")).isEqualTo("0.0.0+standin");
        assertThat(bound.integer("seed")).isEqualTo(7);
    }

    private static Fields digest(Folder folder, String name) {
        String sha256 = HexFormat.of().formatHex(Commitment.newDigest().digest(Disk.read(folder.path(name))));
        return Fields.EMPTY.with("name", name).with("digest", Fields.EMPTY.with("sha256", sha256));
    }

    @Test
    void aBundlesCrashIsShownWithItsLine() {
        Folder bundle = BUNDLES.in("countdown").copyTo(temp);
        assertThat(Kit.run(Kit.call("certify", temp)).fails())
                .contains("input.no-crash FAILED", "KeyError")
                .containsPattern("hooks\\.py\\D+25");
        assertThat(bundle.json("target/aigenora/certificate.json")
                        .object("predicate")
                        .text("result"))
                .isEqualTo("FAILED");
    }

    @Test
    void aSecretReachesATargetOnlyWhenItIsNamed() {
        BUNDLES.in("doubler")
                .copyTo(temp)
                .edit("hooks.py", "import random\n", "import os\nimport random\n")
                .edit(
                        "hooks.py",
                        "self.number =",
                        "if 'PRETEND_SECRET' in os.environ: {}[os.environ['PRETEND_SECRET']]\n        self.number =");
        Call call = Kit.call("certify", temp).with("rules", "pair.completes,input.no-crash");
        String secret = System.getenv("PRETEND_SECRET");
        assertThat(Kit.run(call).passes()).doesNotContain(secret);
        assertThat(Kit.run(call.with("env", "PRETEND_SECRET")).fails()).contains(secret);
    }

    @Test
    void shardsShareABatchAndEachGetsItsOwnVerdict() {
        Folder here = new Folder(temp);
        BUNDLES.in("doubler").copyTo(here.path("batch/a"));
        BUNDLES.in("countdown").copyTo(here.path("batch/b"));
        BUNDLES.in("doubler").copyTo(here.path("batch/c"));
        Call call = Kit.call("certify", temp).with("protocol", "batch");

        assertThat(Kit.run(call.with("shard", "1/2").with("output", "one")).passes())
                .containsPattern("(?m)^a .*\nc ");
        assertThat(Kit.run(call.with("shard", "2/2").with("output", "two")).fails())
                .containsPattern("(?m)^b +failed +\\d+ .*input.no-crash");
        assertThat(here.sources().keySet())
                .filteredOn(name -> name.matches(".*(certificate.json|index.html)"))
                .containsExactlyInAnyOrder(
                        "one/a/certificate.json",
                        "one/c/certificate.json",
                        "one/index.html",
                        "two/b/certificate.json",
                        "two/index.html");
        assertThat(Kit.run(call.with("shard", "3/2")).fails()).contains("aigenora.shard must be i/n");
    }

    @Test
    void aMissingInterpreterIsNamed() {
        BUNDLES.in("doubler").copyTo(temp);
        assertThat(Kit.run(Kit.call("certify", temp).with("python", "no-such-python"))
                        .fails())
                .contains("Cannot run the Python interpreter \"no-such-python\"", "-Daigenora.python=");
    }

    @Test
    void aMissingClientIsToldFromAMissingInterpreter() {
        Folder bundle =
                BUNDLES.in("doubler").copyTo(temp).write("bare-python", "#!/bin/sh\nexec python3 -I -S \"$@\"\n");
        assertThat(bundle.path("bare-python").toFile().setExecutable(true)).isTrue();
        assertThat(Kit.run(Kit.call("certify", temp).with("python", "./bare-python"))
                        .fails())
                .contains("cannot import the Aigenora client", "No module named 'aigenora'");
    }
}
