package dev.aigenora.kit.target;

import dev.aigenora.engine.Reply;
import dev.aigenora.kit.os.Daemon;
import dev.aigenora.kit.os.Habitat;
import dev.aigenora.kit.os.ProcessTree;
import dev.aigenora.kit.os.Tail;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.LineReader;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Text;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One running driver: a request goes in, and one reply comes out or the process is ended with the reason. */
final class DriverProcess implements AutoCloseable {
    private static final long IDLE = Long.MAX_VALUE;
    private static final long SPIN_NANOS = 300_000;
    private static final int REST_REQUESTS = 200;
    private static final long GRACE_NANOS = 500_000_000;

    private final ProcessTree family;
    private final Process process;
    private final LineReader replies;
    private final Tail errors;
    private volatile long due = IDLE;
    private volatile boolean overdue;
    private volatile boolean closed;
    private boolean answered;
    private int restFromSpinning;

    DriverProcess(Launch launch, Habitat habitat) {
        ProcessBuilder builder =
                habitat.command(launch.command()).directory(launch.folder().toFile());
        builder.environment().putAll(launch.environment());
        try {
            family = ProcessTree.start(builder);
        } catch (IOException e) {
            String cause = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
            throw new BadInput(
                    "Cannot start " + Text.quote(launch.command().get(0)) + ": "
                            + cause.replaceFirst("^error=\\d+, ", ""),
                    e);
        }
        process = family.process();
        replies = new LineReader(process.getInputStream(), DriverProtocol.MAX_LINE_BYTES);
        errors = new Tail(process.getErrorStream());
        Daemon.every("driver-watch", 50, this::watch);
    }

    /** Ending the family closes the pipes, which frees a blocked read or write. */
    private boolean watch() {
        long deadline = due;
        overdue = deadline != IDLE && System.nanoTime() - deadline > 0;
        if (overdue || !process.isAlive()) {
            family.close();
            return false;
        }
        return !closed;
    }

    boolean hasAnswered() {
        return answered;
    }

    Reply ask(Fields request, Duration limit, Steering steering) {
        Line line;
        due = System.nanoTime() + limit.toNanos();
        try {
            if (replies.hasBuffered()) {
                throw stray(replies.next(), "it had already answered");
            }
            Line.of(Json.bytes(request)).writeTo(process.getOutputStream());
            spin();
            line = replies.next();
        } catch (IOException gone) {
            line = null;
        } finally {
            due = IDLE;
        }
        if (overdue) {
            throw failure("gave no answer within " + limit.toSeconds() + " s. A driver must flush each reply.");
        } else if (line == null) {
            throw failure(exit());
        } else if (line.length() > DriverProtocol.MAX_LINE_BYTES) {
            throw failure(
                    "flooded its standard output: a reply is over " + (DriverProtocol.MAX_LINE_BYTES >> 20) + " MiB.");
        }
        try {
            Reply reply = DriverProtocol.read(line, steering);
            answered = true;
            return reply;
        } catch (Refusal notAReply) {
            throw stray(line, notAReply.detail());
        }
    }

    /** Going to sleep and being woken takes longer than most replies do. */
    @SuppressWarnings("ThreadPriorityCheck") // Only speed depends on the yield.
    private void spin() throws IOException {
        if (restFromSpinning > 0) {
            restFromSpinning--;
            return;
        }
        long start = System.nanoTime();
        while (process.getInputStream().available() == 0 && System.nanoTime() - start < SPIN_NANOS) {
            Thread.yield();
        }
        // On a busy machine a yield gives a whole time slice away.
        restFromSpinning = System.nanoTime() - start > 4 * SPIN_NANOS ? REST_REQUESTS : 0;
    }

    private Unresponsive stray(@Nullable Line line, String why) {
        return failure("printed a line that is no reply (" + why + "): " + Text.quote(String.valueOf(line))
                + ". Logs belong on standard error.");
    }

    private String exit() {
        return waitForExit() ? "exited with status " + process.exitValue() + "." : "closed its standard output.";
    }

    private boolean waitForExit() {
        try {
            return process.waitFor(GRACE_NANOS, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private Unresponsive failure(String what) {
        closed = true;
        family.close();
        return new Unresponsive(what + errors.paragraph());
    }

    @Override
    public void close() {
        closed = true;
        try {
            process.getOutputStream().close();
            waitForExit();
        } catch (IOException alreadyGone) {
            // Ending the family below covers this too.
        }
        family.close();
    }
}
