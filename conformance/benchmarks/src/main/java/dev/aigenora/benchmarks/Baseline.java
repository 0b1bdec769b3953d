package dev.aigenora.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Protocol;
import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.ProcessTree;
import dev.aigenora.kit.os.Surroundings;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.scenario.Values;
import dev.aigenora.kit.search.Honest;
import dev.aigenora.kit.target.JavaHooks;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Schema;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plain Jazzer feeding lines to one endpoint, with a dictionary from the spec and the kit's crash and schema checks. It
 * starts from one honest match, since with the dictionary alone it hardly ever gets past the handshake.
 */
public final class Baseline {
    static final int HANG_SECONDS = 3;

    private static @Nullable Protocol protocol;

    private Baseline() {}

    /** Takes the folder of the classes, and the name of the hooks. */
    public static void fuzzerInitialize(String[] args) {
        protocol = JavaHooks.of(List.of(Path.of(System.getProperty("classes"))), args[0])
                .load();
    }

    /** The first byte picks the role and the seed, and the rest are lines. */
    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length == 0) {
            return;
        }
        Endpoint side = Objects.requireNonNull(protocol)
                .seat((input[0] & 1) == 0 ? Role.HOST : Role.GUEST)
                .seed(input[0])
                .open();
        check(side.start());
        new String(input, 1, input.length - 1, UTF_8)
                .lines()
                .filter(line -> !line.isEmpty())
                .forEach(line -> check(side.receive(Line.of(line))));
        check(side.disconnect());
    }

    /** The engine turns an invalid outgoing frame into a crash too. */
    private static void check(Reply reply) {
        if (reply.state() == State.CRASHED) {
            throw new AssertionError(reply.detail());
        }
    }

    static Optional<String> search(JavaHooks hooks, Path folder, Duration time) {
        Disk.write(folder.resolve("dictionary"), dictionary(hooks.readSpec()));
        for (Role role : Role.values()) {
            Disk.write(folder.resolve("corpus").resolve(role.toString()), honestInput(hooks, role));
        }
        Surroundings surroundings = new Surroundings(folder, List.of(), Surroundings.OWN_JVM);
        List<String> words = new ArrayList<>(surroundings.java(
                Surroundings.ownClassPath(),
                List.of("-Dclasses=" + hooks.classPath().get(0))));
        words.addAll(List.of(
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + Baseline.class.getName(),
                "--target_args=" + hooks.className(),
                "--instrumentation_includes=dev.aigenora.**",
                "-dict=dictionary",
                "-max_len=4096",
                "-use_value_profile=1",
                "-timeout=" + HANG_SECONDS,
                "-seed=1",
                "corpus"));
        ProcessBuilder builder = surroundings
                .command(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile());
        try (ProcessTree jazzer = ProcessTree.start(builder)) {
            boolean stopped = jazzer.process().waitFor(time.toMillis(), TimeUnit.MILLISECONDS);
            Optional<String> found = Disk.entries(folder).stream()
                    .map(Disk::name)
                    .filter(name -> name.matches("(crash|timeout|oom)-.*"))
                    .findFirst();
            if (stopped && found.isEmpty()) {
                throw new IllegalStateException("Jazzer stopped with no finding; see " + folder.resolve("log"));
            }
            return found.map(name -> name.replaceFirst("-.*", ""));
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** What a side is sent in an honest match. Its peer is the sound protocol, so that no planted fault runs here. */
    private static String honestInput(JavaHooks hooks, Role role) {
        // The unpatched class comes first on this path, and the spec may be only beside the patched one.
        List<Path> path = Stream.concat(Surroundings.ownClassPath().stream(), hooks.classPath().stream())
                .toList();
        Protocol sound = JavaHooks.of(path, hooks.className()).load();
        Scenario match =
                new Honest(sound.spec(), Set.of(), 1).of(Fields.EMPTY, 0).withSeeds(0, 1);
        return new Table(JvmTarget.of(sound), Optional.empty())
                .play(match).wire().stream()
                        .filter(frame -> frame.from() != role)
                        .map(frame -> frame.line() + "\n")
                        .collect(Collectors.joining("", role == Role.HOST ? "\0" : "\1", ""));
    }

    /** Every key and enum value, and a whole valid line for each message. */
    private static String dictionary(Spec spec) {
        Set<String> words = new LinkedHashSet<>(List.of("{", "}\n", ",", "true", "false"));
        for (Schema schema : spec.schemas()) {
            Message message = Message.of(Fields.EMPTY);
            for (Field field : schema.fields()) {
                words.add(Json.write(field.name()) + ":");
                field.values().forEach(value -> words.add(Json.write(value)));
                message = message.with(
                        field.name(),
                        spec.parameters().defaults().has(field.name())
                                ? spec.parameters().defaults().get(field.name())
                                : Values.sample(field));
            }
            // libFuzzer takes no word over 64 bytes, so a longer line goes in as pieces.
            Pattern.compile("(?s).{1,64}").matcher(message + "\n").results().forEach(piece -> words.add(piece.group()));
        }
        return words.stream()
                .map(word -> '"' + HexFormat.of().withPrefix("\\x").formatHex(word.getBytes(UTF_8)) + "\"\n")
                .collect(Collectors.joining());
    }
}
