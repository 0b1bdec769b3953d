package dev.aigenora.kit.target;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.Habitat;
import dev.aigenora.kit.os.ProcessTree;
import dev.aigenora.kit.os.Tail;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Text;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/**
 * The user's installed Python client, which runs a bundle through the adapter in this jar.
 *
 * @param searchPath where its interpreter finds modules in the user's own environment
 */
public record PythonClient(String executable, List<String> searchPath, String version) {
    private static final String ADAPTER = "aigenora_adapter";
    private static final List<String> ADAPTER_FILES =
            List.of("__init__.py", "__main__.py", "match.py", "client.py", "blame.py", "draws.py");
    private static final String PROBE = """
            import json, os, sys
            sys.path[:] = [os.path.abspath(p) for p in sys.path if p]
            import aigenora
            print(json.dumps({"executable": sys.executable, "search_path": sys.path, "version": aigenora.__version__}))
            """;

    /** Asks an interpreter where it and the client are. No code of a bundle runs, so it gets the whole environment. */
    public static PythonClient find(String interpreter) {
        String advice = " Name an interpreter that has the aigenora package with -Daigenora.python=PATH.";
        try (ProcessTree probe = ProcessTree.start(new ProcessBuilder(interpreter, "-B", "-c", PROBE))) {
            Tail errors = new Tail(probe.process().getErrorStream());
            if (!probe.process().waitFor(60, TimeUnit.SECONDS)
                    || probe.process().exitValue() != 0) {
                throw new BadInput(
                        Text.quote(interpreter) + " cannot import the Aigenora client." + advice + errors.paragraph());
            }
            List<String> lines = new String(probe.process().getInputStream().readAllBytes(), UTF_8)
                    .lines()
                    .toList();
            return from(
                    Line.of(lines.isEmpty() ? "" : lines.get(lines.size() - 1)).object());
        } catch (IOException | Refusal e) {
            throw new BadInput("Cannot run the Python interpreter " + Text.quote(interpreter) + "." + advice, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BadInput("Interrupted while asking " + interpreter + " for the client", e);
        }
    }

    /** Reads what {@link #toJson} wrote. */
    public static PythonClient from(Fields json) {
        return new PythonClient(json.text("executable"), json.list("search_path", String.class), json.text("version"));
    }

    /** The form for another process. */
    public Fields toJson() {
        return Fields.EMPTY
                .with("executable", executable)
                .with("search_path", searchPath)
                .with("version", version);
    }

    /** Sets up the adapter around a copy of a bundle's files, so that nothing can write to the original. */
    public Launch launch(Path bundle, List<Path> files, Mode mode, Habitat habitat) {
        Path tools = habitat.home().resolve("adapter");
        for (String name : ADAPTER_FILES) {
            try (InputStream in =
                    Objects.requireNonNull(PythonClient.class.getResourceAsStream(ADAPTER + "/" + name))) {
                Disk.write(tools.resolve(ADAPTER).resolve(name), in.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        Path copy = habitat.home().resolve("bundle");
        files.forEach(file -> Disk.write(copy.resolve(bundle.relativize(file)), Disk.read(file)));
        String path = tools + File.pathSeparator + String.join(File.pathSeparator, searchPath);
        return new Launch(
                List.of(
                        executable,
                        "-B",
                        "-m",
                        ADAPTER,
                        copy.toString(),
                        habitat.home().resolve("state").toString()),
                tools,
                // The client never needs its server here; should anything ask, it gets a closed local port.
                Map.of(
                        "PYTHONPATH",
                        path,
                        "PYTHONHASHSEED",
                        "0",
                        "PYTHONUTF8",
                        "1",
                        "P2P_SERVER",
                        "http://127.0.0.1:9"),
                false,
                Literals.inSource(List.of(bundle.resolve("hooks.py"))),
                (rule, detail) -> PythonHints.of(mode, rule, detail));
    }
}
