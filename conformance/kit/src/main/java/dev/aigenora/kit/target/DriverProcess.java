package dev.aigenora.kit.target;

import dev.aigenora.engine.Reply;
import dev.aigenora.kit.os.Daemon;
import dev.aigenora.kit.os.ProcessTree;
import dev.aigenora.kit.os.Runtimes;
import dev.aigenora.kit.os.Sandbox;
import dev.aigenora.kit.os.Surroundings;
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
    private static final int PIPE_BYTES = 4096;
    private static final long GRACE_NANOS = 500_000_000;

    private final ProcessTree tree;
    private final Process process;
    private final LineReader replies;
    private final Tail errors;
    private final boolean sandboxed;
    private final boolean marked;
    private volatile @Nullable String excess;
    private volatile long due = IDLE;
    private volatile boolean overdue;
    private volatile boolean closed;
    private volatile boolean ended;
    private boolean answered;

    DriverProcess(Launch launch, @Nullable Sandbox sandbox, Surroundings surroundings) {
        String program = launch.command().get(0);
        if (sandbox != null && Runtimes.locate(program, launch.folder()).isEmpty()) {
            throw new BadInput(
                    "Cannot start " + Text.quote(program) + ": there is no such program, or it is not executable");
        }
        ProcessBuilder builder = sandbox == null
                ? surroundings
                        .command(launch.command())
                        .directory(launch.folder().toFile())
                : surroundings.command(sandbox.showing(launch.needs()).around(launch.command(), launch.folder()));
        sandboxed = sandbox != null;
        marked = launch.steerable();
        builder.environment().putAll(launch.environment());
        try {
            tree = ProcessTree.start(builder);
        } catch (IOException e) {
            String cause = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
            throw new BadInput(
                    "Cannot start " + Text.quote(launch.command().get(0)) + ": "
                            + cause.replaceFirst("^error=\\d+, ", ""),
                    e);
        }
        process = tree.process();
        // Nothing outlives a sandbox, so a plain read of its pipe ends with it, and leaves the cores to the drivers.
        replies = new LineReader(
                sandboxed ? process.getInputStream() : new Waiting(process, () -> ended),
                DriverProtocol.MAX_LINE_BYTES);
        errors = new Tail(process.getErrorStream());
        Daemon.every("driver-watch", 50, this::watch);
    }

    private boolean watch() {
        long deadline = due;
        overdue = deadline != IDLE && System.nanoTime() - deadline > 0;
        excess = sandboxed ? Sandbox.excess(process.toHandle()).orElse(null) : null;
        if (overdue || excess != null || !process.isAlive()) {
            tree.close();
            ended = true;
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
            if (!marked && replies.hasBuffered()) {
                throw stray(replies.next(), "it had already answered");
            }
            send(Line.of(Json.bytes(request)));
            line = replies.next();
            // Hooks can reach the standard output of our own driver, so its replies follow a line of their own.
            while (marked && line != null && !line.equals(DriverProtocol.MARK) && !overdue) {
                line = replies.next();
            }
            line = marked && line != null ? replies.next() : line;
        } catch (IOException gone) {
            line = null;
        } finally {
            due = IDLE;
        }
        if (excess != null) {
            throw failure(excess);
        } else if (overdue) {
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

    /** A long request can fill a pipe that nobody reads any more, so another thread writes it. */
    private void send(Line request) throws IOException {
        if (request.length() < PIPE_BYTES) {
            request.writeTo(process.getOutputStream());
            return;
        }
        Daemon.start("request", () -> {
            try {
                request.writeTo(process.getOutputStream());
            } catch (IOException gone) {
                // The missing reply shows this.
            }
        });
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
        tree.close();
        return new Unresponsive(what + errors.paragraph());
    }

    @Override
    public void close() {
        closed = true;
        try {
            process.getOutputStream().close();
            waitForExit();
        } catch (IOException alreadyGone) {
            // Ending the tree below covers this too.
        }
        tree.close();
    }
}
