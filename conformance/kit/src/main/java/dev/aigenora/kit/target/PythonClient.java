package dev.aigenora.kit.target;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.ProcessTree;
import dev.aigenora.kit.os.Runtimes;
import dev.aigenora.kit.os.Surroundings;
import dev.aigenora.kit.os.Tail;
import dev.aigenora.kit.stored.Records;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.BadInput;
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
 * @param packages the part of that which is not Python's own library
 */
public record PythonClient(
        String executable, List<String> searchPath, List<Path> packages, String version, List<String> shareable) {
    static final String ADAPTER = "aigenora_adapter";

    /** How the adapter ends the detail of a reply to a frame that no hook saw. */
    static final String UNSEEN = "(no hook saw the frame)";

    private static final List<String> ADAPTER_FILES = List.of(
            "__init__.py",
            "__main__.py",
            "match.py",
            "client.py",
            "blame.py",
            "draws.py",
            "loop.py",
            "wire.py",
            "clock.py");
    private static final String PROBE = """
            import sys
            sys.path[:] = [p for p in sys.path if p]  # Nothing in the current folder may run.
            import json, os, aigenora
            from aigenora.proto.remote_hooks_contract import _ALLOWED_HOOK_IMPORTS
            path = [os.path.abspath(p) for p in sys.path] + [os.path.dirname(aigenora.__path__[0])]
            path = [p for p in dict.fromkeys(path) if os.path.exists(p)]
            standard = os.path.dirname(os.__file__)
            packages = [p for p in path if "-packages" in p or not p.startswith(standard)]
            print(json.dumps({"executable": sys.executable, "search_path": path, "packages": packages,
                              "version": aigenora.__version__,
                              "shareable": sorted(_ALLOWED_HOOK_IMPORTS)}))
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
            return Records.read(
                    Line.of(lines.isEmpty() ? "" : lines.get(lines.size() - 1)).object(), PythonClient.class);
        } catch (IOException | Refusal e) {
            throw new BadInput("Cannot run the Python interpreter " + Text.quote(interpreter) + "." + advice, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BadInput("Interrupted while asking " + interpreter + " for the client", e);
        }
    }

    /** What a sandbox must show for the client to load. */
    public List<Path> importPath() {
        return searchPath.stream()
                .map(Path::of)
                .filter(path -> !Runtimes.holdsHome(path))
                .toList();
    }

    /** Sets up the adapter around a copy of a bundle's files, so that nothing can write to the original. */
    public Launch launch(Map<String, Path> files, Mode mode, Surroundings surroundings) {
        Path tools = surroundings.home().resolve("adapter");
        for (String name : ADAPTER_FILES) {
            try (InputStream in =
                    Objects.requireNonNull(PythonClient.class.getResourceAsStream(ADAPTER + "/" + name))) {
                Disk.write(tools.resolve(ADAPTER).resolve(name), in.readAllBytes());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        Path copy = surroundings.home().resolve("bundle");
        files.forEach((name, file) -> Disk.write(copy.resolve(name), Disk.read(file)));
        String path = tools + File.pathSeparator + String.join(File.pathSeparator, searchPath);
        return new Launch(
                List.of(executable, "-B", "-m", ADAPTER, copy.toString()),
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
                List.of(tools, copy),
                Literals.inSource(List.of(copy.resolve("hooks.py"))),
                (rule, detail) -> PythonHints.of(mode, rule, detail));
    }
}
