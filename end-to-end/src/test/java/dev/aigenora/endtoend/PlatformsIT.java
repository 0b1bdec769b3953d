package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.os.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Another Maven, another Java, and no network. */
class PlatformsIT {
    @TempDir
    Path temp;

    @Test
    void onANewerMaven() throws IOException {
        assertThat(generateAndVerify(new Maven(Path.of(System.getProperty("newer.maven")), Maven.CURRENT.jdk())))
                .contains("Apache Maven 3.9")
                .doesNotContain("[WARNING]");
    }

    @Test
    void onJava25() throws IOException {
        Optional<Path> jdk = java25();

        Assumptions.assumeTrue(jdk.isPresent(), "no JDK 25 in JAVA25_HOME or under /usr/lib/jvm");
        assertThat(generateAndVerify(new Maven(Maven.CURRENT.home(), jdk.get())))
                .contains("Java version: 25");
    }

    static Optional<Path> java25() {
        return Stream.concat(
                        Stream.ofNullable(System.getenv("JAVA25_HOME")).map(Path::of),
                        Disk.entries(Path.of("/usr/lib/jvm")).stream())
                .filter(home -> Files.exists(home.resolve("bin/javac")) && Files.exists(home.resolve("release")))
                .filter(home -> new Folder(home).read("release").contains("JAVA_VERSION=\"25"))
                .findFirst();
    }

    @Test
    void offlineOnceEverythingHasBeenFetched() throws IOException {
        Projects.coinFlip(temp.resolve("online"))
                .mvn("aigenora:verify", "-Daigenora.skip")
                .passes();
        generateAndVerify(Maven.CURRENT, "--offline");
    }

    private String generateAndVerify(Maven maven, String... flags) throws IOException {
        Projects.generate(maven, temp, "my-game", flags).passes();
        Stream<String> arguments =
                Stream.concat(Stream.of("-V", "aigenora:verify", Projects.FEW_MATCHES), Stream.of(flags));
        String output = maven.run(temp.resolve("my-game"), arguments.toArray(String[]::new))
                .passes();
        assertThat(output).contains("My Game: hardened");
        return output;
    }
}
