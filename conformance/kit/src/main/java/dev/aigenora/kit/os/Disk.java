package dev.aigenora.kit.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Commitment;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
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

    /** Writes a file at once, so that neither a reader nor a full disk leaves half of it. */
    public static void replace(Path file, byte[] bytes) {
        Path draft = file.resolveSibling(
                "." + name(file) + "." + ProcessHandle.current().pid() + ".draft");
        createFolder(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        try {
            Files.write(draft, bytes);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            delete(draft);
            throw failure("write", file, e);
        }
    }

    /** Where a path leads through all links, or the path itself if it leads nowhere. */
    public static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException nowhere) {
            return path.toAbsolutePath().normalize();
        }
    }

    /** What a symbolic link says. */
    public static Path linkTarget(Path link) {
        try {
            return Files.readSymbolicLink(link);
        } catch (IOException e) {
            throw failure("read", link, e);
        }
    }

    /** The SHA-256 of a file in hex. */
    public static String sha256(Path file) {
        MessageDigest digest = Commitment.newDigest();
        try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
            in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            throw failure("read", file, e);
        }
        return Commitment.hex(digest.digest());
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

    /** The files at or below a path, sorted and through links, less hidden folders, caches and the given folder. */
    public static List<Path> files(Path root, @Nullable Path except) {
        List<Path> found = new ArrayList<>();
        collect(root, except, new HashSet<>(), found);
        return found;
    }

    private static void collect(Path path, @Nullable Path except, Set<Path> visited, List<Path> found) {
        if (Files.isRegularFile(path)) {
            found.add(path);
        } else if (visited.add(real(path))) {
            for (Path entry : entries(path)) {
                boolean skipped = Files.isDirectory(entry)
                        && (name(entry).startsWith(".")
                                || name(entry).equals("__pycache__")
                                || real(path).startsWith(real(entry)));
                if (!skipped && !entry.equals(except)) {
                    collect(entry, except, visited, found);
                }
            }
        }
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
