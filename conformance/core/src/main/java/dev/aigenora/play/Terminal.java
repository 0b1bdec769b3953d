package dev.aigenora.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.wire.Text;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * The person's console.
 *
 * <pre>{@code
 * Terminal terminal = new Terminal(System.in, System.out);
 * Session.of(seat.strategy(new Coach(terminal, Strategy.DEFAULT))).terminal(terminal).over(in, out);
 * }</pre>
 *
 * <p>Input is UTF-8, and is left alone until a coach or a chat asks for it. From then on one daemon thread reads it, so
 * make only one terminal for a stream.
 */
public final class Terminal {
    private final InputStream in;
    private final PrintStream out;
    private final BlockingQueue<Optional<String>> typed = new ArrayBlockingQueue<>(256);
    private final AtomicBoolean reading = new AtomicBoolean();
    private volatile boolean ended;

    public Terminal(InputStream in, PrintStream out) {
        this.in = in;
        this.out = out;
    }

    /** Writes one line. Escape codes and line breaks in it are spelt out, so it may hold a peer's text. */
    public void print(String line) {
        out.println(Text.printable(line));
        out.flush();
    }

    /** The next line; null if none comes in time, or if the input has ended. */
    @Nullable
    String read(Deadline deadline) {
        if (!reading.getAndSet(true)) {
            Threads.thread(this::pump).start();
        }
        Optional<String> line = ended ? null : deadline.poll(typed);
        if (line == null) {
            return null;
        }
        ended = line.isEmpty();
        return line.orElse(null);
    }

    /** Whether {@link #read} has reached the end of the input. */
    boolean hasEnded() {
        return ended;
    }

    private void pump() {
        BufferedReader reader = new BufferedReader(new InputStreamReader(in, UTF_8));
        try {
            try {
                for (String line = reader.readLine(); line != null; line = reader.readLine()) {
                    typed.put(Optional.of(line.startsWith("\ufeff") ? line.substring(1) : line));
                }
            } catch (IOException e) {
                print("The terminal cannot be read (" + e.getMessage() + ").");
            }
            typed.put(Optional.empty());
        } catch (InterruptedException e) {
            ended = true;
        }
    }
}
