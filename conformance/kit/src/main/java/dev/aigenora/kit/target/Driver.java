package dev.aigenora.kit.target;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Reply;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.Surroundings;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.LineReader;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Serves Java hooks over the driver protocol.
 *
 * <pre>{@code
 * java -cp CLASS_PATH dev.aigenora.kit.target.Driver com.example.MyGame
 * }</pre>
 */
public final class Driver {
    private final Target target;
    private final List<Choice> choices = new ArrayList<>();
    private @Nullable Endpoint side;

    Driver(Target target) {
        this.target = target;
    }

    /**
     * Takes the name of a class of hooks or of a reference. The kit itself adds a file with their class path, which may
     * be too long for a command line, and perhaps a spec.
     */
    public static void main(String[] args) throws IOException {
        OutputStream channel = new FileOutputStream(FileDescriptor.out);
        InputStream requests = System.in;
        System.setOut(System.err);
        System.setIn(InputStream.nullInputStream());
        try {
            if (args.length == 0) {
                throw new BadInput("Give one argument: a class of hooks, or the name of a reference.");
            }
            serve(JvmTarget.of(locate(args).load()), requests, channel, args.length > 1);
        } catch (BadInput | Refusal e) {
            System.err.println(e.getMessage());
            Runtime.getRuntime().halt(2);
        }
        Runtime.getRuntime().halt(0);
    }

    private static JavaHooks locate(String[] args) {
        if (args.length == 1) {
            return References.named(args[0])
                    .map(References::locate)
                    .orElseGet(() -> JavaHooks.of(Surroundings.ownClassPath(), args[0]));
        }
        // No path holds a NUL, whereas one may hold the usual separator.
        List<Path> classPath = Stream.of(new String(Disk.read(Path.of(args[1])), UTF_8).split("\0", 0))
                .map(Path::of)
                .toList();
        return new JavaHooks(
                classPath, args[0], Stream.of(args).skip(2).findFirst().map(Path::of));
    }

    /** Answers requests until the input ends. */
    public static void serve(Target target, InputStream in, OutputStream out) throws IOException {
        serve(target, in, out, false);
    }

    private static void serve(Target target, InputStream in, OutputStream out, boolean marked) throws IOException {
        byte[] before = (marked ? "\n" + DriverProtocol.MARK + "\n" : "").getBytes(UTF_8);
        OutputStream replies = new BufferedOutputStream(out);
        Driver driver = new Driver(target);
        LineReader reader = new LineReader(in, DriverProtocol.MAX_LINE_BYTES);
        for (Line request = reader.next(); request != null; request = reader.next()) {
            Line reply = Line.of(driver.answer(request));
            replies.write(before);
            reply.writeTo(replies);
        }
    }

    byte[] answer(Line request) {
        return Json.bytes(answer(request.object()));
    }

    private Fields answer(Fields request) {
        String op = request.text("op");
        if (op.equals("open")) {
            Role role = request.constant("role", Role.class);
            Steering steering = new Steering(role, Orders.from(request), choices, () -> 0);
            Fields options = request.has("options") ? request.object("options") : Fields.EMPTY;
            side = target.open(role, options, request.longInteger("seed"), steering);
        }
        if (side == null) {
            throw new Refusal("the first request must be open");
        }
        choices.clear();
        Reply reply = switch (op) {
            case "open" -> side.start();
            case "frame" -> side.receive(Line.of(request.text("line")));
            case "close" -> side.disconnect();
            case "say" -> side.say(request.text("text"));
            case "leave" -> side.leave();
            default -> throw new Refusal("there is no op " + Text.quote(op));
        };
        return DriverProtocol.write(reply, choices);
    }
}
