package dev.aigenora.kit.job;

import dev.aigenora.engine.Protocol;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.os.Daemon;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.ProcessTree;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.scenario.ScenarioJson;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.References;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import java.util.List;
import java.util.Optional;

/** Sets the table for a job inside a worker: its target, its reference, and a watch on hooks that run in this JVM. */
public final class HangWatchdog {
    /** The file in which a worker that hangs, exits or runs out of memory leaves the scenario that it was playing. */
    public static final String CULPRIT = "culprit.json";

    /** Given up when the heap is full, so that there is room to say so. */
    @SuppressWarnings("UnusedVariable")
    private static volatile byte[] reserve = new byte[2 << 20];

    private HangWatchdog() {}

    /** The table for a target that the caller has opened. */
    public static Table table(Job job, Target target) {
        Table table = new Table(target, reference(job, target.spec()));
        if (!target.isExternal()) {
            watch(job, table);
        }
        return table;
    }

    private static Optional<Target> reference(Job job, Spec spec) {
        if (!job.json().has("reference_subject")) {
            return job.text("reference").isPresent()
                    ? Optional.empty()
                    : References.matching(spec, type -> true).map(JvmTarget::of);
        }
        Subject reference = Subject.from(job.json().object("reference_subject"));
        if (!reference.own() || reference.hooks() == null) {
            return Optional.of(reference.open(job, reference.readSpec().requireSound(), false));
        }
        ClassLoader targets = Thread.currentThread().getContextClassLoader();
        Protocol protocol = reference.hooks().load().withSpec(spec);
        Thread.currentThread().setContextClassLoader(targets);
        return Optional.of(JvmTarget.of(protocol));
    }

    /** It counts its own ticks and not the clock, so a machine that sleeps or stalls causes no alarm. */
    /** Ends the JVM if a call on this table outlasts the hang limit. */
    public static void watch(Job job, Table table) {
        long[] pulseAndTicks = new long[2];
        Daemon.every("hang-watch", 100, () -> {
            long pulse = table.pulse();
            pulseAndTicks[1] = pulse % 2 == 1 && pulse == pulseAndTicks[0] ? pulseAndTicks[1] + 1 : 0;
            pulseAndTicks[0] = pulse;
            Scenario scenario = table.current();
            if (scenario != null && pulseAndTicks[1] * 100 > job.hangLimit().toMillis()) {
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

    /** Leaves the scenario behind and ends the worker. Nothing less can stop a thread that loops. */
    public static void giveUp(Job job, Table table, String what) {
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
            Disk.write(
                    job.work().resolve(CULPRIT),
                    Json.write(ScenarioJson.write(scenario).with("what", what).with("matches", table.matches())));
        }
    }

    /** The scenarios that earlier workers left behind. */
    public static List<Scenario> culprits(Job job) {
        return job.json().has("culprits")
                ? job.json().list("culprits", Fields.class).stream()
                        .map(ScenarioJson::read)
                        .toList()
                : List.of();
    }

    /** The failure of an earlier worker, for when its last match does not fail again in a new process. */
    public static Finding wornOut(Job job) {
        Fields last =
                job.json().list("culprits", Fields.class).stream().findFirst().orElse(Fields.EMPTY);
        String what = last.has("what")
                ? last.text("what") + " after " + last.longInteger("matches") + " matches"
                : "ended their JVM";
        return new Finding(
                "termination.responds",
                Optional.empty(),
                "worn out",
                "The hooks " + what + ", but not again in a new process.",
                "look for state that grows from match to match.",
                Optional.empty());
    }
}
