package dev.aigenora.benchmarks;

import dev.aigenora.engine.Protocol;
import dev.aigenora.kit.goal.Call;
import dev.aigenora.kit.goal.Goals;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.protocols.guessnumber.GuessNumber;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Times goals, without Maven, on an input and on one ten times as large. Every worker has its usual 256 MiB heap. */
public final class Scale {
    private static final Path FOLDER = Variant.SCRATCH.resolveSibling("scale");

    private Scale() {}

    /** Takes no arguments. */
    public static void main(String[] args) {
        Disk.delete(FOLDER);
        Disk.createFolder(FOLDER);
        compare(
                "certify, matches",
                50_000,
                size -> call("certify", "coin-flip").with("matches", size).with("seconds", 600));
        compare(
                "play, rounds",
                999,
                size -> call("play", "rps").with("options", "termination=fixed_rounds,best_of=" + size));
        compare("replay, rounds", 999, size -> {
            Call play = call("play", "rps").with("options", "termination=fixed_rounds,best_of=" + size);
            Goals.run(play, new QuietHost());
            return call("replay", "rps").with("replay", "target/aigenora/play/transcript.json");
        });
        compare(
                "certify, messages",
                20,
                size -> call("certify", "guess-number").with("spec", wideSpec(size, "wide-" + size)));
        compare(
                "certify, states",
                20_000,
                size -> call("certify", "connect4").with("rules", "model").with("matches", size / 10));
        compare(
                "crossplay, messages",
                20,
                size -> call("crossplay", "guess-number")
                        .with("spec", wideSpec(size, "wide-" + size))
                        .with("opponent", "guess-number"));
        compare(
                "bundle, messages",
                1000,
                size -> call("bundle", "guess-number").with("spec", wideSpec(size, "wide-" + size)));
        compare("check-certificate, files", 1000, size -> {
            Path classes = FOLDER.resolve("files-" + size).resolve("target/classes");
            Disk.files(plainClasses(), null)
                    .forEach(file -> Disk.write(classes.resolve(plainClasses().relativize(file)), Disk.read(file)));
            IntStream.range(0, size)
                    .forEach(i -> Disk.write(classes.resolve("data/" + i / 100 + "/" + i), "file " + i));
            Goals.run(call("certify", "files-" + size), new QuietHost());
            return call("check-certificate", "files-" + size).with("certificate", "target/aigenora/certificate.json");
        });
        compare(
                "lint, messages",
                1000,
                size -> call("lint", wideSpec(size, "wide-" + size).toString()));
        compare("lint, protocols", 10, size -> call("lint", batch(size, false)));
        compare(
                "certify, protocols",
                10,
                size -> call("certify", batch(size, true))
                        .with("rules", "spec,pair.completes")
                        .with("matches", 1));
    }

    private static Call call(String goal, String protocol) {
        return Call.of(goal, FOLDER).with("protocol", protocol);
    }

    private static void compare(String what, int small, IntFunction<Call> calls) {
        StringBuilder line = new StringBuilder(String.format(Locale.ROOT, "%-25s", what));
        for (int size : new int[] {small, small == 999 ? 9999 : 10 * small}) {
            Call call = calls.apply(size);
            long start = System.nanoTime();
            boolean passed = Goals.run(call, new QuietHost());
            line.append(String.format(
                    Locale.ROOT, " %7d: %6.2f s%s", size, (System.nanoTime() - start) / 1e9, passed ? "" : " FAILED"));
        }
        System.err.println(line);
    }

    /** Guess number's spec, filled up with messages that its hooks refuse. */
    private static Path wideSpec(int messages, String name) {
        Fields spec = Protocol.of(GuessNumber.class).spec().json();
        List<Fields> all = new ArrayList<>(spec.list("messages", Fields.class));
        for (Fields model = all.get(2); all.size() < messages; ) {
            Fields action = model.object("fields").object("action").with("values", List.of("extra_" + all.size()));
            all.add(model.with("name", "extra_" + all.size())
                    .with("fields", model.object("fields").with("action", action)));
        }
        Path file = FOLDER.resolve(name).resolve("spec.json");
        Disk.write(file, Json.pretty(spec.with("messages", all), 2));
        return file;
    }

    private static String batch(int size, boolean jars) {
        String name = (jars ? "jars-" : "specs-") + size;
        for (int i = 0; i < size; i++) {
            if (jars) {
                jar(FOLDER.resolve(name).resolve(i + ".jar"));
            } else {
                wideSpec(0, name + "/" + i);
            }
        }
        return name;
    }

    private static Path plainClasses() {
        Variant plain = Variant.sound().stream()
                .filter(variant -> variant.id().equals("PriceQuote"))
                .findFirst()
                .orElseThrow();
        return Files.exists(plain.folder())
                ? plain.folder().resolve("classes")
                : plain.build().classPath().get(0);
    }

    private static void jar(Path file) {
        Disk.createFolder(Objects.requireNonNull(file.getParent()));
        java.util.spi.ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "cf",
                        file.toString(),
                        "-C",
                        plainClasses().toString(),
                        ".");
    }
}
