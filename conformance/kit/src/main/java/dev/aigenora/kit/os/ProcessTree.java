package dev.aigenora.kit.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.play.Processes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;

/** A process that the kit started, and everything that it started in turn. */
public final class ProcessTree implements AutoCloseable {
    private static final String MARK = "AIGENORA_FAMILY";
    private static final Set<ProcessTree> LIVING = ConcurrentHashMap.newKeySet();
    private static final AtomicLong COUNT = new AtomicLong();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(ProcessTree::endAll));
    }

    private final Process process;
    private final String mark;

    private ProcessTree(Process process, String mark) {
        this.process = process;
        this.mark = mark;
    }

    /** Starts a process whose descendants can be found even after it has gone. */
    public static ProcessTree start(ProcessBuilder builder) throws IOException {
        // Marks nest, so ending a family also ends the families that its members started.
        String mark = System.getenv().getOrDefault(MARK, "")
                + ProcessHandle.current().pid() + "-" + System.nanoTime() + "-" + COUNT.incrementAndGet() + "/";
        builder.environment().put(MARK, mark);
        ProcessTree family = new ProcessTree(builder.start(), mark);
        LIVING.add(family);
        return family;
    }

    /** Ends every family of this process. */
    public static void endAll() {
        LIVING.forEach(ProcessTree::close);
    }

    /** Ends this process and its families when its parent goes, even if the parent was killed outright. */
    public static void dieWithParent() {
        Optional<ProcessHandle> parent = ProcessHandle.current().parent();
        Daemon.every("parent-watch", 250, () -> {
            if (!ProcessHandle.current().parent().equals(parent)
                    || !parent.map(ProcessHandle::isAlive).orElse(true)) {
                endAll();
                Runtime.getRuntime().halt(1);
            }
            return true;
        });
    }

    /** The first process. */
    public Process process() {
        return process;
    }

    @Override
    public synchronized void close() {
        if (LIVING.contains(this)) {
            Processes.end(process);
            // An orphan is nobody's descendant any more, but on Linux its environment still shows the mark.
            ProcessHandle.allProcesses().filter(this::bearsMark).forEach(ProcessHandle::destroyForcibly);
            LIVING.remove(this);
        }
    }

    private boolean bearsMark(ProcessHandle other) {
        try {
            byte[] environment = Files.readAllBytes(Path.of("/proc", Long.toString(other.pid()), "environ"));
            return new String(environment, UTF_8).contains(MARK + "=" + mark);
        } catch (IOException goneOrNotOurs) {
            return false;
        }
    }
}
