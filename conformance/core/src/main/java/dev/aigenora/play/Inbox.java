package dev.aigenora.play;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.wire.Line;
import dev.aigenora.wire.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chat lines that other programs append to a file, one JSON object a line.
 *
 * <p>The file is theirs, so it is only read. A copy of the lines taken so far lies beside it, and keeps a later match
 * from sending them again.
 */
final class Inbox {
    private final Path file;
    private final Path takenFile;
    private final Terminal terminal;
    private List<String> lines = List.of();
    private int taken;
    private String version = "";
    private boolean broken;

    Inbox(Path file, Terminal terminal) {
        this.file = file;
        this.takenFile = file.resolveSibling(file.getFileName() + ".sent");
        this.terminal = terminal;
    }

    /** The next text to send, or null. */
    @Nullable
    String next() {
        try {
            refresh();
            while (taken < lines.size()) {
                AtomicFile.replace(takenFile, String.join("\n", lines.subList(0, taken + 1)) + "\n");
                String text = text(lines.get(taken++));
                if (text != null) {
                    return text;
                }
            }
            broken = false;
        } catch (IOException e) {
            if (!broken) {
                terminal.print(file + ": cannot be used (" + e.getMessage() + ").");
            }
            broken = true;
        }
        return null;
    }

    private void refresh() throws IOException {
        if (!Files.exists(file)) {
            return;
        }
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        String current = attributes.size() + " " + attributes.lastModifiedTime();
        if (!current.equals(version)) {
            List<String> earlier = Files.exists(takenFile) ? wholeLines(takenFile) : List.of();
            lines = wholeLines(file);
            int firstNew = Arrays.mismatch(lines.toArray(), earlier.toArray());
            taken = firstNew < 0 ? lines.size() : firstNew;
            version = current;
        }
    }

    private static List<String> wholeLines(Path path) throws IOException {
        byte[] bytes = Files.readAllBytes(path);
        // Windows PowerShell appends in UTF-16; its byte order mark starts with a byte that UTF-8 never has.
        boolean wide = bytes.length > 0 && (bytes[0] & 0xfe) == 0xfe;
        String text = new String(bytes, wide ? UTF_16 : UTF_8).replace("\ufeff", "");
        return text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
    }

    private @Nullable String text(String line) {
        try {
            return line.isBlank() ? null : Line.of(line).object().text("text");
        } catch (Refusal refusal) {
            terminal.print(file + ":" + taken + ": " + refusal.detail() + "; the line is skipped.");
            return null;
        }
    }
}
