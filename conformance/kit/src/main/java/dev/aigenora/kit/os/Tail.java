package dev.aigenora.kit.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.wire.Text;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Drains a stream, so that its writer never blocks, and keeps the end of it. */
public final class Tail {
    private static final int KEPT_BYTES = 4000;
    private static final int KEPT_LINES = 12;

    private final Thread thread;
    private volatile byte[] kept = new byte[0];

    public Tail(InputStream in) {
        thread = Daemon.start("tail", () -> drain(in));
    }

    private void drain(InputStream in) {
        byte[] buffer = new byte[1 << 14];
        try (in) {
            for (int read = in.read(buffer); read >= 0; read = in.read(buffer)) {
                byte[] old = kept;
                byte[] all = Arrays.copyOf(old, old.length + read);
                System.arraycopy(buffer, 0, all, old.length, read);
                kept = Arrays.copyOfRange(all, Math.max(0, all.length - KEPT_BYTES), all.length);
            }
        } catch (IOException closed) {
            // The process has gone, and what was read so far is all there is.
        }
    }

    /** The last lines as a paragraph to append to a message, or nothing. Call it once the writer has ended. */
    public String paragraph() {
        try {
            thread.join(500);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        List<String> lines =
                new String(kept, UTF_8).lines().filter(line -> !line.isBlank()).toList();
        return lines.isEmpty()
                ? ""
                : lines.stream()
                        .skip(Math.max(0, lines.size() - KEPT_LINES))
                        .map(line -> "\n  | " + Text.printable(Text.clip(line, 200)))
                        .collect(Collectors.joining("", "\nIts last output:", ""));
    }
}
