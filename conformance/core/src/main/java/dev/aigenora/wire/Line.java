package dev.aigenora.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The bytes of one frame, without the newline. They need not be JSON. */
public final class Line {
    /** The longest frame: 8 MiB. */
    public static final int MAX_BYTES = 8 << 20;

    private final byte[] bytes;
    private @Nullable Message message;

    Line(byte[] bytes) {
        this.bytes = bytes;
    }

    /** A message as compact JSON. */
    public static Line of(Message message) {
        Line line = new Line(Json.bytes(message));
        line.message = message;
        return line;
    }

    /** Any text. */
    public static Line of(String text) {
        return new Line(text.getBytes(UTF_8));
    }

    /** Any bytes. */
    public static Line of(byte[] bytes) {
        return new Line(bytes.clone());
    }

    /**
     * Parses the bytes anew, as a receiver must.
     *
     * @throws Refusal unless they are one JSON object within the limits
     */
    public Message parse() {
        Refusal.require(bytes.length <= MAX_BYTES, "invalid_message", "the frame is longer than 8 MiB");
        return Message.of(object());
    }

    /** Parses the bytes as one JSON object of any length, such as a driver's reply. */
    public Fields object() {
        // Jackson would take these beginnings for a byte order mark or UTF-16.
        boolean foreign = bytes.length > 1 && (bytes[0] <= 0 || bytes[1] == 0);
        Refusal.require(!foreign, "invalid_message", "not JSON in UTF-8");
        try (JsonParser parser = Json.FACTORY.createParser(bytes)) {
            if (new JsonReader(parser, null).readFrame() instanceof Fields fields) {
                return fields;
            }
        } catch (IOException e) {
            throw new Refusal("invalid_message", "not JSON: " + Document.cause(e));
        }
        throw new Refusal("invalid_message", "not a JSON object");
    }

    /** The content, for an onlooker: parsed at most once, and empty if the line is not a JSON object. */
    public Optional<Message> message() {
        try {
            message = message == null ? parse() : message;
            return Optional.of(message);
        } catch (Refusal notAnObject) {
            return Optional.empty();
        }
    }

    /** Whether this is an empty line or a heartbeat, which belong to the transport and never reach a protocol. */
    public boolean isTransport() {
        return bytes.length == 0
                || message()
                        .map(m -> m.find("_sys"))
                        .filter(kind -> kind.equals("ping") || kind.equals("pong"))
                        .isPresent();
    }

    /** The length in bytes. */
    public int length() {
        return bytes.length;
    }

    /** Writes the line and its newline at once, and flushes. */
    public void writeTo(OutputStream out) throws IOException {
        byte[] ended = Arrays.copyOf(bytes, bytes.length + 1);
        ended[bytes.length] = '\n';
        out.write(ended);
        out.flush();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Line that && Arrays.equals(bytes, that.bytes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(bytes);
    }

    @Override
    public String toString() {
        return new String(bytes, UTF_8);
    }
}
