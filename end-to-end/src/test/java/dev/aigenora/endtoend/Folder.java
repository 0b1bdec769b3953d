package dev.aigenora.endtoend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.os.Disk;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder of a user's files, in which a goal runs. */
record Folder(Path root) {
    static final Folder CHECKOUT =
            new Folder(Path.of(System.getProperty("checkout")).normalize());

    Folder in(String name) {
        return new Folder(root.resolve(name));
    }

    Path path(String name) {
        return root.resolve(name);
    }

    String read(String name) {
        return new String(Disk.read(path(name)), UTF_8);
    }

    Fields json(String name) {
        return Document.read(path(name), 4).root();
    }

    Folder write(String name, String text) {
        Disk.write(path(name), text);
        return this;
    }

    /** Replaces the first occurrence of a text, which must be there. */
    Folder edit(String name, String old, String replacement) {
        assertThat(read(name)).contains(old);
        return write(name, read(name).replaceFirst(Pattern.quote(old), Matcher.quoteReplacement(replacement)));
    }

    /** The text of every file by its relative name, but for those in the output folder of a build. */
    Map<String, String> sources() {
        Map<String, String> sources = new TreeMap<>();
        try (Stream<Path> all = Files.walk(root)) {
            all.filter(file -> Files.isRegularFile(file) && !file.startsWith(path("target")))
                    .map(file -> root.relativize(file).toString())
                    .forEach(name -> sources.put(name, read(name)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return sources;
    }

    /** A copy such as a fresh checkout would give. */
    Folder copyTo(Path other) {
        Folder copy = new Folder(other);
        sources().forEach(copy::write);
        return copy;
    }

    Run mvn(String... arguments) throws IOException {
        return Maven.CURRENT.run(root, arguments);
    }

    Fields report() {
        return json("target/aigenora/report.json");
    }

    /** A rule's status in the report. */
    String status(String rule) {
        return report().list("rules", Fields.class).stream()
                .filter(result -> result.text("id").equals(rule))
                .findFirst()
                .orElseThrow()
                .text("status");
    }

    Folder link(String name, Path target) {
        try {
            Disk.createFolder(path(name).getParent());
            Files.createSymbolicLink(path(name), target);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
