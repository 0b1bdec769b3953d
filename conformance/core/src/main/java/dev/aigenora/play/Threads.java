package dev.aigenora.play;

import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Threads for reads and writes that may block for ever, and so must not keep the JVM alive. */
final class Threads {
    private Threads() {}

    static Thread thread(Runnable task) {
        Thread thread = new Thread(task, "aigenora-play");
        thread.setDaemon(true);
        return thread;
    }

    static <T> Future<T> call(Callable<T> task) {
        FutureTask<T> future = new FutureTask<>(task);
        thread(future).start();
        return future;
    }
}
