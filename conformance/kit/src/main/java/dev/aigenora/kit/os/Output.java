package dev.aigenora.kit.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/**
 * One goal's files in a folder that may have other goals' and the user's too. A list in the folder says which the kit
 * wrote and what was in them, and no other file is ever replaced or deleted.
 *
 * @param owner the goal, or the goals that share their results
 * @param usual the default output folder, in which a result is the kit's even if no list says so
 */
public record Output(Path folder, String owner, Path usual) {
    private static final String LIST = ".aigenora-files.json";
    private static final String FOLDER = "folder";

    /** The same folder for another owner. */
    public Output of(String other) {
        return new Output(folder, other, usual);
    }

    /** A subfolder, which {@link #clear} will find again. */
    public Output within(String name) {
        note(name, FOLDER);
        return new Output(folder.resolve(name), owner, usual);
    }

    /** Throws a {@link BadInput} if writing one of these files would destroy something of the user's. */
    public void requireFree(List<String> names) {
        Fields list = list();
        for (String name : names) {
            Path file = folder.resolve(name);
            boolean own = Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                    && (folder.startsWith(usual)
                            || list.names().stream().anyMatch(goal -> isAsWritten(list.object(goal), name)));
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !own) {
                throw new BadInput(
                        file
                                + " is not as the kit wrote it, so it is left alone. Move it, or set aigenora.output to another folder.");
            }
        }
    }

    /** Whether a file is there. */
    public boolean has(String name) {
        return Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS);
    }

    /** Writes a whole file or nothing. */
    public void write(String name, String text) {
        write(name, text.getBytes(UTF_8));
    }

    /** Writes a whole file or nothing. */
    public void write(String name, byte[] bytes) {
        requireFree(List.of(name));
        Disk.delete(folder.resolve(name));
        note(name, Commitment.hex(Commitment.newDigest().digest(bytes)));
        Disk.replace(folder.resolve(name), bytes);
    }

    /** Removes what this owner wrote before, in subfolders too, so that no old verdict outlives a new run. */
    public void clear() {
        clear(name -> true);
    }

    /** The same, for the files and subfolders with some names. */
    public void clear(Predicate<String> chosen) {
        Fields list = list();
        Fields own = list.has(owner) ? list.object(owner) : Fields.EMPTY;
        Fields kept = own;
        for (String name : own.names().stream().filter(chosen).toList()) {
            Path path = folder.resolve(name).normalize();
            // The list may have come with a stranger's folder.
            boolean inside = Disk.real(path).startsWith(Disk.real(folder))
                    && !Disk.real(path).equals(Disk.real(folder));
            if (inside && own.get(name).equals(FOLDER)) {
                new Output(path, owner, usual).clear();
                dropIfEmpty(path);
            } else if (inside && isAsWritten(own, name)) {
                Disk.delete(path);
            }
            kept = kept.without(name);
        }
        if (kept.size() < own.size()) {
            save(kept.size() == 0 ? list.without(owner) : list.with(owner, kept));
        }
    }

    private static void dropIfEmpty(Path path) {
        if (Files.isDirectory(path) && Disk.files(path, null).isEmpty()) {
            Disk.entries(path).forEach(entry -> entry.toFile().delete());
            path.toFile().delete();
        }
    }

    private boolean isAsWritten(Fields files, String name) {
        Path file = folder.resolve(name);
        return files.has(name)
                && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                && Disk.sha256(file).equals(files.get(name));
    }

    /** A file that one owner replaces is no longer another's. */
    private void note(String name, String digest) {
        Fields list = list();
        for (String goal : digest.equals(FOLDER) ? List.<String>of() : list.names()) {
            list = list.with(goal, list.object(goal).without(name));
        }
        save(list.with(owner, (list.has(owner) ? list.object(owner) : Fields.EMPTY).with(name, digest)));
    }

    private Fields list() {
        Path file = folder.resolve(LIST);
        return Files.exists(file) ? Document.read(file, 64).as(json -> json.object("written")) : Fields.EMPTY;
    }

    private void save(Fields list) {
        if (list.names().stream().allMatch(goal -> list.object(goal).size() == 0)) {
            Disk.delete(folder.resolve(LIST));
        } else {
            Disk.replace(
                    folder.resolve(LIST),
                    Json.bytes(Fields.EMPTY.with("format", 1).with("written", list)));
        }
    }
}
