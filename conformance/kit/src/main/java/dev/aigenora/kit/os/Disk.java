package dev.aigenora.kit.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.wire.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** File operations whose failure is the user's to fix, and so a {@link BadInput}. */
public final class Disk {
    private Disk() {}

    /** Writes a file, and the folders above it. */
    public static void write(Path file, String text) {
        write(file, text.getBytes(UTF_8));
    }

    /** Writes a file, and the folders above it. */
    public static void write(Path file, byte[] bytes) {
        createFolder(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        try {
            Files.write(file, bytes);
        } catch (IOException e) {
            throw failure("write", file, e);
        }
    }

    /** Writes a file at once, so that a reader never sees half of it. */
    public static void replace(Path file, byte[] bytes) {
        Path draft = file.resolveSibling(name(file) + ".draft");
        write(draft, bytes);
        try {
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw failure("write", file, e);
        }
    }

    /** What is directly in a folder, sorted; nothing if there is no such folder. */
    public static List<Path> entries(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException e) {
            throw failure("list", folder, e);
        }
    }

    /** Reads a file. */
    public static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw failure("read", file, e);
        }
    }

    /** Creates a folder, and those above it. */
    public static void createFolder(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw failure("create", folder, e);
        }
    }

    /** The files at or below a path, sorted, less hidden folders, caches and the given folder. */
    public static List<Path> files(Path root, @Nullable Path except) {
        List<Path> found = new ArrayList<>(Files.isRegularFile(root) ? List.of(root) : List.of());
        for (Path entry : entries(root)) {
            boolean skipped = Files.isDirectory(entry)
                    && (Files.isSymbolicLink(entry)
                            || name(entry).startsWith(".")
                            || name(entry).equals("__pycache__"));
            if (!skipped && !entry.equals(except)) {
                found.addAll(files(entry, except));
            }
        }
        return found;
    }

    /** Deletes a file or a folder of the kit's own, without following links. */
    public static void delete(Path root) {
        if (Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> paths = Files.walk(root)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.deleteIfExists(path);
                }
            } catch (IOException e) {
                throw failure("delete", root, e);
            }
        }
    }

    /** The last part of a path. */
    public static String name(Path path) {
        return String.valueOf(path.getFileName());
    }

    private static BadInput failure(String verb, Path path, IOException e) {
        return new BadInput("Cannot " + verb + " " + path + " (" + e + ")", e);
    }
}
