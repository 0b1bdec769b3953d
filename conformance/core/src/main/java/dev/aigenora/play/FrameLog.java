package dev.aigenora.play;

import dev.aigenora.wire.Line;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.List;

/** The frames of a match, up to a limit that no peer can push. */
final class FrameLog {
    private static final int MAX_BYTES = 32 << 20;
    private static final int FRAME_OVERHEAD = 80;

    private final List<Played.Frame> frames = new ArrayList<>();
    private final Terminal terminal;
    private long bytes;

    FrameLog(Terminal terminal) {
        this.terminal = terminal;
    }

    void add(Role from, Line line) {
        if (bytes > MAX_BYTES) {
            return;
        }
        bytes += line.length() + FRAME_OVERHEAD;
        if (bytes > MAX_BYTES) {
            terminal.print("The transcript is full at 32 MiB; later frames are not kept.");
        } else {
            // A parsed line holds on to its content, which can be many times larger than its bytes.
            frames.add(new Played.Frame(from, line.message().isPresent() ? Line.of(line.toString()) : line));
        }
    }

    List<Played.Frame> frames() {
        return List.copyOf(frames);
    }
}
