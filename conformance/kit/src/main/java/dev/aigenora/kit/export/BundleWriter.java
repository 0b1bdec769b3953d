package dev.aigenora.kit.export;

import dev.aigenora.bundle.BundleServer;
import dev.aigenora.cards.CardServer;
import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.RoundHooks;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.Output;
import dev.aigenora.kit.os.Surroundings;
import dev.aigenora.kit.target.JavaHooks;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Problem;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes the spec, the generic {@code hooks.py}, the jars, and {@code bundle.json}, which tells the one of the others. */
public final class BundleWriter {
    /** So that the same classes give the same jar, and a certificate outlasts a second export. */
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2020, 1, 1, 0, 0);

    private BundleWriter() {}

    /**
     * Refuses what the client could not play.
     *
     * @throws BadInput with the cause
     */
    public static void requirePlayable(Spec spec, Optional<Protocol> loaded) {
        List<Problem> problems = spec.problems().stream()
                .filter(problem -> problem.category() != Problem.Category.TEXT_OUTSIDE_CHAT)
                .toList();
        if (!problems.isEmpty()) {
            throw new BadInput(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        }
        boolean closes = loaded.flatMap(protocol -> protocol.hooks(RoundHooks.class)).stream()
                .flatMap(hooks -> Stream.of(hooks.getClass().getMethods()))
                .anyMatch(method -> method.getName().equals("closing") && !method.isDefault());
        if (closes) {
            throw new BadInput(
                    "The Python client's engine ends with the last round's result, so it cannot play a closing step."
                            + " Put the settlement in that result.");
        }
    }

    /** Replaces the folder's last export. */
    public static void write(JavaHooks hooks, Spec spec, Output folder) {
        boolean cards = spec.mode() == Mode.MENTAL_POKER;
        Class<?> server = cards ? CardServer.class : BundleServer.class;
        Map<String, Path> jars = new LinkedHashMap<>();
        jars.put("lib/protocol.jar", hooks.classPath().get(0));
        Stream<Path> own = hooks.classPath().stream()
                .flatMap(entry -> Stream.concat(Stream.of(entry), JavaHooks.librariesOf(entry).stream()));
        // The kit's own core comes first, since an older one has no server.
        Stream.concat(
                        Stream.concat(Stream.of(server), BundleServer.libraries().stream())
                                .map(Surroundings::locationOf),
                        own)
                .filter(Files::exists)
                .filter(entry -> !jars.containsValue(entry))
                .forEachOrdered(entry -> {
                    String name = "lib/" + (Files.isDirectory(entry) ? "classes.jar" : Disk.name(entry));
                    Path known = jars.get(name);
                    if (known == null
                            || Files.isDirectory(entry)
                            || !Disk.sha256(known).equals(Disk.sha256(entry))) {
                        jars.put(
                                known == null ? name : name.replaceFirst("\\.jar$", "") + "-" + jars.size() + ".jar",
                                entry);
                    }
                });
        folder.clear();
        jars.forEach((name, entry) -> folder.write(name, Files.isDirectory(entry) ? zip(entry) : Disk.read(entry)));
        folder.write("spec.json", Json.pretty(spec.json(), 4));
        folder.write(
                "bundle.json",
                Json.pretty(
                        Fields.EMPTY
                                .with("format", 1)
                                .with("server", server.getName())
                                .with("hooks", hooks.className())
                                .with("mode", spec.mode())
                                .with("jars", List.copyOf(jars.keySet())),
                        2));
        try (InputStream in = Objects.requireNonNull(BundleWriter.class.getResourceAsStream("hooks.py"))) {
            folder.write("hooks.py", in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] zip(Path classes) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Path file : Disk.files(classes, null).stream().sorted().toList()) {
                ZipEntry entry =
                        new ZipEntry(classes.relativize(file).toString().replace(File.separatorChar, '/'));
                entry.setTimeLocal(ENTRY_TIME);
                zip.putNextEntry(entry);
                zip.write(Disk.read(file));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
