package dev.aigenora.wire;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A JSON object that a user saved: in UTF-8, UTF-16 or UTF-32, with or without a byte order mark. */
public final class Document {
    private final String name;
    private final Fields root;
    private final byte[] bytes;
    private @Nullable Map<String, Integer> lines;

    private Document(String name, Fields root, byte[] bytes) {
        this.name = name;
        this.root = root;
        this.bytes = bytes;
    }

    /**
     * Reads a file of at most so many mebibytes.
     *
     * @throws BadInput with the file, the line and the cause
     */
    public static Document read(Path file, int maxMebibytes) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(file.toString(), in, maxMebibytes);
        } catch (NoSuchFileException e) {
            throw new BadInput(file + ": no such file", e);
        } catch (IOException e) {
            throw new BadInput(file + ": cannot be read (" + e.getMessage() + ")", e);
        }
    }

    /** Reads a stream of at most so many mebibytes; the name is for messages. */
    public static Document read(String name, InputStream in, int maxMebibytes) throws IOException {
        byte[] bytes = in.readNBytes((maxMebibytes << 20) + 1);
        if (bytes.length > maxMebibytes << 20) {
            throw new BadInput(name + ": larger than the limit of " + maxMebibytes + " MiB");
        }
        return parse(name, bytes);
    }

    /** Parses bytes; the name is for messages. */
    public static Document parse(String name, byte[] bytes) {
        if (value(name, bytes, null) instanceof Fields root) {
            return new Document(name, root, bytes);
        }
        throw new BadInput(name + ":1: $: expected a JSON object");
    }

    private static Object value(String name, byte[] bytes, @Nullable Map<String, Integer> lines) {
        int line = 1;
        try (JsonParser parser = Json.FACTORY.createParser(bytes)) {
            JsonReader reader = new JsonReader(parser, lines);
            try {
                return reader.read();
            } finally {
                line = reader.line();
            }
        } catch (IOException e) {
            throw new BadInput(name + ":" + line + ": " + cause(e), e);
        }
    }

    /** Jackson's message, less its advice on parser features, which users cannot act on. */
    static String cause(IOException e) {
        String text = String.valueOf(e instanceof JsonProcessingException json ? json.getOriginalMessage() : e);
        if (text.contains("comment")) {
            return "JSON has no comments; remove this one";
        } else if ((text.startsWith("Unexpected character ('}'") && text.contains("double-quote"))
                || (text.startsWith("Unexpected character (']'") && text.contains("expected a v"))) {
            return "JSON allows no trailing comma; remove the one before this bracket";
        } else if (text.contains("UTF-8") || text.contains("UTF-32")) {
            return "the text is not UTF-8";
        }
        for (String advice : List.of(" (start marker", " (for ", ": enable `", ", from `")) {
            text = text.contains(advice) ? text.substring(0, text.indexOf(advice)) : text;
        }
        return Text.printable(Text.clip(text, 200));
    }

    /** The file's name, as messages show it. */
    public String name() {
        return name;
    }

    /** The top-level object. */
    public Fields root() {
        return root;
    }

    /** The line of a path such as {@code $.messages[2].fields}, or of its nearest parent that exists. */
    public synchronized int line(String path) {
        if (lines == null) {
            lines = new HashMap<>();
            value(name, bytes, lines);
        }
        String at = path;
        while (!lines.containsKey(at) && at.length() > 1) {
            at = at.substring(0, Math.max(1, Math.max(at.lastIndexOf('.'), at.lastIndexOf('['))));
        }
        return lines.getOrDefault(at, 1);
    }

    /** Builds something from the root; a missing or mistyped field becomes a {@link BadInput} that names the file. */
    public <T> T as(Function<Fields, T> reader) {
        try {
            return reader.apply(root);
        } catch (Refusal e) {
            throw new BadInput(name + ": " + e.detail(), e);
        }
    }

    /** Whether the file is UTF-8 without a byte order mark. JSON in any other encoding has a zero or a high byte at its start. */
    public boolean isPlainUtf8() {
        return bytes[0] > 0 && bytes[1] != 0;
    }
}
