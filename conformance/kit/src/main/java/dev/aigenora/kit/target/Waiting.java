package dev.aigenora.kit.target;

import java.io.FilterInputStream;
import java.io.IOException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * A process's output that is read only when something is there. A blocked read would last for as long as any grandchild
 * keeps the pipe open, and going to sleep and being woken takes longer than most replies do.
 */
final class Waiting extends FilterInputStream {
    private static final long SPIN_NANOS = 300_000;
    private static final long LONGEST_NAP_NANOS = 2_000_000;

    private final BooleanSupplier ended;

    Waiting(Process process, BooleanSupplier ended) {
        super(process.getInputStream());
        this.ended = ended;
    }

    @Override
    @SuppressWarnings("ThreadPriorityCheck") // Only speed depends on the yield.
    public int read(byte[] buffer, int offset, int length) throws IOException {
        long start = System.nanoTime();
        for (boolean last = false; !last; ) {
            last = ended.getAsBoolean();
            int available = in.available();
            if (available > 0) {
                return in.read(buffer, offset, Math.min(length, available));
            }
            long waited = System.nanoTime() - start;
            if (waited < SPIN_NANOS) {
                Thread.yield();
            } else {
                LockSupport.parkNanos(Math.min(waited / 8, LONGEST_NAP_NANOS));
            }
        }
        return -1;
    }
}
