package dev.aigenora.play;

import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A moment to wait for. An interrupt ends each wait early, and stays set for the caller to see. */
record Deadline(long start, Duration length) {
    /** Longer than any match, and still countable in nanoseconds. */
    static final Duration FOR_EVER = Duration.ofDays(36_500);

    static Deadline after(Duration length) {
        return new Deadline(System.nanoTime(), length.compareTo(FOR_EVER) < 0 ? length : FOR_EVER);
    }

    long nanosLeft() {
        return Math.max(0, length.toNanos() - (System.nanoTime() - start));
    }

    boolean hasPassed() {
        return nanosLeft() == 0;
    }

    void await() {
        try {
            TimeUnit.NANOSECONDS.sleep(nanosLeft());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The next element, or null if none comes in time. */
    <T> @Nullable T poll(BlockingQueue<T> queue) {
        try {
            return queue.poll(nanosLeft(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return null;
        }
    }

    @Override
    public String toString() {
        return length.toMillisPart() == 0 ? length.toSeconds() + " s" : length.toMillis() + " ms";
    }
}
