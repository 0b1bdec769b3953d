package dev.aigenora.kit.os;

import java.util.function.BooleanSupplier;

/** Background threads that never keep the JVM alive. */
public final class Daemon {
    private Daemon() {}

    /** Runs a task once. */
    public static Thread start(String name, Runnable task) {
        Thread thread = new Thread(task, "aigenora-" + name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    /** Runs a task at intervals for as long as it returns true. */
    public static void every(String name, long millis, BooleanSupplier task) {
        start(name, () -> {
            try {
                do {
                    Thread.sleep(millis);
                } while (task.getAsBoolean());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
    }
}
