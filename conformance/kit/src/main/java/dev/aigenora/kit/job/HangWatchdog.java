package dev.aigenora.kit.job;

import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.os.Daemon;
import dev.aigenora.kit.os.ProcessTree;
import dev.aigenora.kit.scenario.Scenario;
import java.util.function.Supplier;

/** Ends a worker whose hooks hang, exit or use up its heap, and leaves their last match behind as a {@link Culprit}. */
public final class HangWatchdog {
    /** Given up when the heap is full, so that there is room to say so. */
    @SuppressWarnings("UnusedVariable")
    private static volatile byte[] reserve = new byte[8 << 20];

    private HangWatchdog() {}

    /** Watches the calls on a table. It counts its own ticks, so a machine that sleeps or stalls causes no alarm. */
    public static void watch(Job job, Table table) {
        long[] pulseAndTicks = new long[2];
        Daemon.every("hang-watch", 100, () -> {
            long pulse = table.pulse();
            pulseAndTicks[1] = pulse % 2 == 1 && pulse == pulseAndTicks[0] ? pulseAndTicks[1] + 1 : 0;
            pulseAndTicks[0] = pulse;
            if (table.current() != null
                    && pulseAndTicks[1] * 100 > job.conditions().hangLimit().toMillis()) {
                giveUp(job, table, "hung");
            }
            return true;
        });
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (table.pulse() % 2 == 1) {
                blame(job, table, "exited");
            }
        }));
    }

    /** Runs a task that plays on a table, and gives up if the heap runs out. */
    public static <T> T guard(Job job, Table table, Supplier<T> task) {
        try {
            return task.get();
        } catch (OutOfMemoryError e) {
            giveUp(job, table, "ran out of memory");
            throw e;
        }
    }

    /** Nothing less than the end of the JVM can stop a thread that loops. */
    private static void giveUp(Job job, Table table, String what) {
        try {
            reserve = new byte[0];
            blame(job, table, what);
            ProcessTree.endAll();
        } finally {
            Runtime.getRuntime().halt(3);
        }
    }

    private static void blame(Job job, Table table, String what) {
        Scenario scenario = table.current();
        if (scenario != null) {
            new Culprit(scenario, what, table.matches()).leaveIn(job.work());
        }
    }
}
