package dev.aigenora.play;

import dev.aigenora.wire.Line;
import dev.aigenora.wire.LineReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Frames over a pair of streams. Threads do the reading and writing, so that no peer can block the caller. */
final class Link implements AutoCloseable {
    private final OutputStream out;
    private final Supplier<Duration> patience;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(Threads::thread);
    private final Thread reader;

    /** Short, so that a flood waits in the peer's buffers and not in ours. An empty element is the end. */
    private final BlockingQueue<Optional<Line>> arrived = new ArrayBlockingQueue<>(2);

    private boolean ended;
    private boolean unwritable;

    Link(InputStream in, OutputStream out, Supplier<Duration> patience) {
        this.out = out;
        this.patience = patience;
        reader = Threads.thread(() -> pump(new LineReader(in, Line.MAX_BYTES)));
        reader.start();
    }

    /** The next frame for the protocol; null if none comes in time, or if the peer has gone. */
    @Nullable
    Line receive(Deadline deadline) {
        Optional<Line> next = deadline.poll(arrived);
        // After a failed write there may still be frames to read, such as the peer's reason for leaving.
        ended = next == null ? unwritable : next.isEmpty();
        return next == null ? null : next.orElse(null);
    }

    boolean hasEnded() {
        return ended;
    }

    /** Lets the peer close first, and drops whatever it still sends. */
    void awaitEnd(Deadline deadline) {
        while (!ended && !deadline.hasPassed() && !Thread.currentThread().isInterrupted()) {
            receive(deadline);
        }
    }

    void send(Line line) {
        unwritable = unwritable
                || !succeeds(() -> {
                    line.writeTo(out);
                    return line;
                });
    }

    /** Closes the output, which tells the peer that nothing more will come. */
    @Override
    public void close() {
        Callable<OutputStream> closing = () -> {
            out.close();
            return out;
        };
        if (unwritable) {
            // The writer may be stuck, and hold the stream's lock.
            Future<OutputStream> unused = Threads.call(closing);
        } else {
            unwritable = !succeeds(closing);
        }
        writer.shutdownNow();
        reader.interrupt();
    }

    private boolean succeeds(Callable<?> write) {
        try {
            writer.submit(write).get(Deadline.after(patience.get()).nanosLeft(), TimeUnit.NANOSECONDS);
            return true;
        } catch (ExecutionException | TimeoutException e) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private void pump(LineReader lines) {
        try {
            Optional<Line> next;
            do {
                next = nextFrame(lines);
                arrived.put(next);
            } while (next.isPresent() && next.get().length() <= Line.MAX_BYTES);
        } catch (InterruptedException closed) {
            // The match is over, so nobody wants the rest.
        }
    }

    private static Optional<Line> nextFrame(LineReader lines) {
        try {
            Line line = lines.next();
            while (line != null && line.isTransport() && !Thread.currentThread().isInterrupted()) {
                line = lines.next();
            }
            return Optional.ofNullable(line);
        } catch (IOException reset) {
            return Optional.empty();
        }
    }
}
