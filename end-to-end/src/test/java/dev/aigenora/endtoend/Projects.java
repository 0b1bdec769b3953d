package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.codegen.Generator;
import dev.aigenora.kit.goal.Call;
import dev.aigenora.kit.goal.Project;
import dev.aigenora.kit.os.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Projects from the archetype, and ways to change a coin flip. */
final class Projects {
    static final String HOOKS = "src/main/java/com/example/MyGame.java";
    static final String SPEC = "src/main/resources/com/example/spec.json";

    /** Arguments for a run in which only the wiring matters. */
    static final String ONE_RULE = "-Daigenora.rules=pair.completes";

    static final String FEW_MATCHES = "-Daigenora.matches=300";

    private static final Map<String, String> COIN_FLIP = new TreeMap<>();

    private Projects() {}

    static Run generate(Maven maven, Path parent, String artifactId, String... more) throws IOException {
        Stream<String> usual = Stream.of(
                "org.apache.maven.plugins:maven-archetype-plugin:" + System.getProperty("archetype.version")
                        + ":generate",
                "-DarchetypeCatalog=local",
                "-DarchetypeGroupId=dev.aigenora",
                "-DarchetypeArtifactId=aigenora-archetype",
                "-DarchetypeVersion=" + Maven.VERSION,
                "-DgroupId=com.example",
                "-DartifactId=" + artifactId);
        return maven.run(parent, Stream.concat(usual, Stream.of(more)).toArray(String[]::new));
    }

    /** The default project, {@code my-game}. It is generated once, and copied after that. */
    static synchronized Folder coinFlip(Path parent) throws IOException {
        Folder project = new Folder(parent).in("my-game");
        if (COIN_FLIP.isEmpty()) {
            Files.createDirectories(parent);
            generate(Maven.CURRENT, parent, "my-game").passes();
            COIN_FLIP.putAll(project.sources());
        }
        COIN_FLIP.forEach(project::write);
        return project;
    }

    /** A coin flip whose judge starts with these statements. */
    static Folder coinFlipThatRuns(Path parent, String statements) throws IOException {
        return coinFlip(parent).edit(HOOKS, "Role winner =", statements + "\nRole winner =");
    }

    /** A parent pom for modules, with any further elements. */
    static Folder aggregator(Path root, Collection<String> modules, String elements) {
        String list = modules.stream().map("<module>%s</module>"::formatted).collect(Collectors.joining());
        return new Folder(root).write("pom.xml", """
                <project>
                  <modelVersion>4.0.0</modelVersion>
                  <groupId>com.example</groupId>
                  <artifactId>games</artifactId>
                  <version>1</version>
                  <packaging>pom</packaging>
                  <modules>%s</modules>
                  %s
                </project>
                """.formatted(list, elements));
    }

    /** Compiles a coin flip without Maven, and gives the call that {@code verify} would run on it. */
    static Call compiled(Folder project) {
        String classes = project.path("target/classes").toString();
        String libraries = System.getProperty("java.class.path");
        Path generated = project.path("target/generated");
        try {
            Generator.generate(project.path("src/main/resources"), generated);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        int status = ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "-proc:none",
                        "-sourcepath",
                        generated.toString(),
                        "-cp",
                        libraries,
                        "-d",
                        classes,
                        project.path(HOOKS).toString());
        assertThat(status).as("javac's status").isZero();
        return new Call(
                "verify",
                Project.in(project.root(), List.of(project.path("src/main/resources"), Path.of(classes))),
                Map.of());
    }

    /** Compiles a coin flip into a jar with these lines in its manifest. */
    static void jar(Folder project, Path jar, String manifest) {
        compiled(project);
        project.write("manifest.txt", manifest);
        Disk.createFolder(jar.getParent());
        int status = ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "cfm",
                        jar.toString(),
                        project.path("manifest.txt").toString(),
                        "-C",
                        project.path("target/classes").toString(),
                        ".",
                        "-C",
                        project.path("src/main/resources").toString(),
                        ".");
        assertThat(status).isZero();
    }
}
