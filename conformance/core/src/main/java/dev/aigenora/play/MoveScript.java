package dev.aigenora.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.hooks.Decision;
import dev.aigenora.hooks.Match;
import dev.aigenora.hooks.Moves;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.LineReader;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Asks a local program for a move: the context goes to its standard input, and the move comes from its output. */
final class MoveScript {
    private static final int MAX_OUTPUT = 1 << 16;

    private final List<String> command;
    private final int timeoutMillis;
    private final Path folder;

    MoveScript(Fields settings, Path folder) {
        this.command = new ArrayList<>(settings.list("command", String.class));
        this.timeoutMillis = settings.integer("timeout_ms", 1000);
        this.folder = folder;
        Refusal.require(!command.isEmpty(), "the command is empty");
        Refusal.require(timeoutMillis > 0, "timeout_ms must be at least 1");
    }

    /** The move that the program names, or a {@link Refusal} that says why there is none. */
    Object run(Decision<?> decision) {
        Line context = Line.of(Json.bytes(context(decision)));
        Process process = start();
        try {
            return Answer.read(converse(process, context), decision);
        } catch (TimeoutException e) {
            throw new Refusal("script_slow", "the script gave no move within " + timeoutMillis + " ms");
        } catch (ExecutionException e) {
            throw new Refusal("the script's output cannot be read (" + e.getMessage() + ")");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Refusal("the script was interrupted");
        } finally {
            Processes.end(process);
        }
    }

    private Process start() {
        try {
            return new ProcessBuilder(command).directory(folder.toFile()).start();
        } catch (IOException e) {
            throw new Refusal("the script cannot start (" + e.getMessage() + ")");
        }
    }

    private String converse(Process process, Line context)
            throws InterruptedException, ExecutionException, TimeoutException {
        Deadline deadline = Deadline.after(Duration.ofMillis(timeoutMillis));
        Threads.thread(() -> feed(process, context)).start();
        Future<String> errors = Threads.call(() -> lastLine(process.getErrorStream()));
        byte[] output = Threads.call(() -> process.getInputStream().readNBytes(MAX_OUTPUT + 1))
                .get(deadline.nanosLeft(), TimeUnit.NANOSECONDS);
        Refusal.require(output.length <= MAX_OUTPUT, "the script printed more than 64 KiB");
        if (!process.waitFor(deadline.nanosLeft(), TimeUnit.NANOSECONDS)) {
            throw new TimeoutException();
        } else if (process.exitValue() != 0) {
            String complaint = errors.get(deadline.nanosLeft(), TimeUnit.NANOSECONDS);
            throw new Refusal("the script exited with status " + process.exitValue()
                    + (complaint.isEmpty() ? "" : " (" + Text.clip(complaint, 200) + ")"));
        }
        return new String(output, UTF_8);
    }

    private static void feed(Process process, Line context) {
        try (OutputStream in = process.getOutputStream()) {
            context.writeTo(in);
        } catch (IOException unread) {
            // A script need not read its context.
        }
    }

    private static String lastLine(InputStream stream) throws IOException {
        LineReader reader = new LineReader(stream, MAX_OUTPUT);
        String last = "";
        for (Line line = reader.next(); line != null; line = reader.next()) {
            last = line.length() == 0 ? last : line.toString();
        }
        return last;
    }

    private static Fields context(Decision<?> decision) {
        Match match = decision.match();
        Object previous = decision.previous()
                .<Object>map(round -> Fields.EMPTY
                        .with("self", Moves.label(round.of(match.role())))
                        .with("opponent", Moves.label(round.of(match.role().peer()))))
                .orElse(Json.NULL);
        return Fields.EMPTY
                .with("role", match.role())
                .with("decision", decision.name())
                .with("index", decision.index())
                .with("legal", legal(decision.moves()))
                .with("previous", previous)
                .with("terms", match.terms())
                .with("snapshot", match.live().snapshot());
    }

    private static Object legal(Moves<?> moves) {
        Fields json = moves.toJson();
        return json.has("values") ? json.get("values") : json;
    }
}
