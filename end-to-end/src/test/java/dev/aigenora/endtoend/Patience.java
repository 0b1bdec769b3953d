package dev.aigenora.endtoend;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The tests' only clock. It stops a stuck test, and is far too long for a slow machine to reach. */
final class Patience {
    private static final Duration LIMIT = Duration.ofMinutes(3);

    private Patience() {}

    static void until(BooleanSupplier condition, Supplier<String> situation) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > LIMIT.toNanos()) {
                throw new AssertionError("Waited in vain: " + situation.get());
            }
            LockSupport.parkNanos(20_000_000);
        }
    }
}
