package dev.aigenora.bundle;

import com.fasterxml.jackson.core.JsonFactory;
import dev.aigenora.engine.Protocol;
import dev.aigenora.engine.Seat;
import dev.aigenora.engine.State;
import dev.aigenora.hooks.Hooks;
import dev.aigenora.hooks.Metadata;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.LineReader;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Text;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Answers the requests of an exported {@code hooks.py}: one JSON object a line, in each direction. It serves any number
 * of matches, and ends when its input does.
 */
public final class BundleServer {
    /** Makes one side of a match, which turns each request into a reply. */
    public interface Sides {
        /** The opener gives the seat of a protocol, with the client's role, options, strategy and records. */
        UnaryOperator<Fields> make(Protocol protocol, Function<Protocol, Seat> opener);
    }

    private final Protocol protocol;
    private final Sides sides;
    private final Map<Long, ServedMatch> matches = new HashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();

    private BundleServer(Protocol protocol, Sides sides) {
        this.protocol = protocol;
        this.sides = sides;
    }

    /** Takes the class of hooks and the spec's file. */
    public static void main(String[] args) {
        serve(args, (protocol, opener) -> new ServedFrames(opener.apply(protocol)));
    }

    /** The same, for a mode whose hooks are not given frames. */
    public static void serve(String[] args, Sides sides) {
        OutputStream replies = new FileOutputStream(FileDescriptor.out);
        LineReader requests = new LineReader(System.in, 4 * Line.MAX_BYTES);
        System.setOut(System.err);
        System.setIn(InputStream.nullInputStream());
        // Rules that hang would never let it see the end of its input.
        var unused = ProcessHandle.current()
                .parent()
                .map(client ->
                        client.onExit().thenRun(() -> Runtime.getRuntime().halt(0)));
        int status = 0;
        try {
            Protocol protocol = Protocol.of(Class.forName(args[0]).asSubclass(Hooks.class));
            BundleServer server = new BundleServer(protocol.withSpec(Spec.read(Path.of(args[1]))), sides);
            for (Line request = requests.next(); request != null; request = requests.next()) {
                Line.of(Json.bytes(server.answer(request))).writeTo(replies);
            }
        } catch (IOException | ClassNotFoundException | InterruptedException | RuntimeException | LinkageError e) {
            System.err.println(Text.printable(e instanceof BadInput ? String.valueOf(e.getMessage()) : e.toString()));
            status = 1;
        }
        Runtime.getRuntime().halt(status);
    }

    private Fields answer(Line line) throws InterruptedException {
        try {
            return answer(line.object());
        } catch (Refusal refusal) {
            return ServedMatch.failure(refusal);
        }
    }

    private Fields answer(Fields request) throws InterruptedException {
        request.list("forget", Long.class)
                .forEach(id -> Optional.ofNullable(matches.remove(id)).ifPresent(ServedMatch::abandon));
        if (request.text("op").equals("metadata")) {
            Metadata metadata = protocol.metadata(request.object("options"));
            return Fields.EMPTY
                    .with("state", State.OPEN)
                    .with(
                            "metadata",
                            List.of(
                                    metadata.name(),
                                    String.join(",", metadata.tags()),
                                    metadata.invitation(),
                                    metadata.options()));
        }
        return matches.computeIfAbsent(
                        request.longInteger("match"), id -> new ServedMatch(protocol, sides, request, threads))
                .answer(request);
    }

    /** A class from each jar that any server needs. */
    public static List<Class<?>> libraries() {
        return List.of(Hooks.class, JsonFactory.class);
    }
}
