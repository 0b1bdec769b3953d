package dev.aigenora.wire;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Splits a stream into lines, holding no more than a limit in memory. LF and CRLF both end a line. */
public final class LineReader {
    private final InputStream in;
    private final int limit;
    private final byte[] buffer = new byte[1 << 14];
    private int start;
    private int end;

    public LineReader(InputStream in, int limit) {
        this.in = in;
        this.limit = limit;
    }

    /**
     * The next line, or null at the end of the stream. A line over the limit is returned at once, cut to just above
     * it; the rest of it then reads as further lines.
     */
    public @Nullable Line next() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream(0);
        while (line.size() <= limit + 1) {
            if (start == end) {
                start = 0;
                end = Math.max(0, in.read(buffer));
                if (end == 0) {
                    return line.size() == 0 ? null : finish(line);
                }
            }
            int stop = start;
            while (stop < end && buffer[stop] != '\n') {
                stop++;
            }
            line.write(buffer, start, stop - start);
            start = Math.min(stop + 1, end);
            if (stop < end) {
                return finish(line);
            }
        }
        return new Line(line.toByteArray());
    }

    /** Whether bytes that {@link #next} has not returned were already read. */
    public boolean hasBuffered() {
        return start < end;
    }

    private static Line finish(ByteArrayOutputStream line) {
        byte[] bytes = line.toByteArray();
        boolean crlf = bytes.length > 0 && bytes[bytes.length - 1] == '\r';
        return new Line(crlf ? Arrays.copyOf(bytes, bytes.length - 1) : bytes);
    }
}
