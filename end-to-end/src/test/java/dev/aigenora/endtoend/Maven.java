package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.os.Disk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A Maven and a JDK that work from the private repository, which they fill from the user's own before any other. */
record Maven(Path home, Path jdk) {
    static final String VERSION = System.getProperty("kit.version");
    static final Maven CURRENT =
            new Maven(Path.of(System.getProperty("current.maven")), Path.of(System.getProperty("java.home")));

    private static final Path REPOSITORY = Path.of(System.getProperty("private.repository"));
    private static final Path SETTINGS = writeSettings();

    /** A goal as it is named where no pom declares the plugin. */
    static String goal(String name) {
        return "dev.aigenora:aigenora-maven-plugin:" + VERSION + ":" + name;
    }

    Run run(Path folder, String... arguments) throws IOException {
        return finish(command(folder, arguments));
    }

    Child start(Path folder, String... arguments) throws IOException {
        return new Child(command(folder, arguments));
    }

    /** Runs a printed command line that starts with {@code mvn}, through a shell. */
    Run paste(Path folder, String line) throws IOException {
        assertThat(line).startsWith("mvn ");
        ProcessBuilder command = command(folder);
        command.command().addAll(0, List.of("sh", "-c", "exec \"$@\"" + line.substring("mvn".length()), "sh"));
        return finish(command);
    }

    ProcessBuilder command(Path folder, String... arguments) {
        // Ours take the place of whichever settings are less likely to name the user's mirror or proxy.
        boolean hasOwnSettings = Files.exists(Path.of(System.getProperty("user.home"), ".m2", "settings.xml"));
        List<String> words = new ArrayList<>(List.of(
                home.resolve("bin/mvn").toString(),
                "-B",
                "-ntp",
                hasOwnSettings ? "-gs" : "-s",
                SETTINGS.toString(),
                "-Dmaven.repo.local=" + REPOSITORY));
        words.addAll(List.of(arguments));
        ProcessBuilder command = new ProcessBuilder(words).directory(folder.toFile());
        Map<String, String> environment = command.environment();
        environment.keySet().removeIf(name -> name.startsWith("MAVEN_") && !name.equals("MAVEN_OPTS"));
        environment.put("JAVA_HOME", jdk.toString());
        // These runs are too short for the optimising compiler to pay.
        environment.merge("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC", (own, ours) -> own + " " + ours);
        return command;
    }

    private static Run finish(ProcessBuilder command) throws IOException {
        try (Child child = new Child(command)) {
            return child.finish();
        }
    }

    private static Path writeSettings() {
        String own = """
                <id>own</id>
                <url>%s</url>
                <releases><checksumPolicy>ignore</checksumPolicy></releases>
                <snapshots><enabled>false</enabled></snapshots>
                """.formatted(Path.of(System.getProperty("own.repository")).toUri());
        Path file = REPOSITORY.resolveSibling("settings.xml");
        Disk.write(file, """
                <settings>
                  <profiles><profile>
                    <id>own</id>
                    <repositories><repository>%s</repository></repositories>
                    <pluginRepositories><pluginRepository>%s</pluginRepository></pluginRepositories>
                  </profile></profiles>
                  <activeProfiles><activeProfile>own</activeProfile></activeProfiles>
                </settings>
                """.formatted(own, own));
        return file;
    }
}
