package dev.aigenora.kit.os;

import java.io.File;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What any process of the kit gets: a temporary home, and an environment without the user's secrets.
 *
 * @param passed the names of further variables to hand on
 * @param jvm the program that starts a JVM
 */
public record Surroundings(Path home, List<String> passed, Path jvm) {
    /** The program that started this JVM. */
    public static final Path OWN_JVM = Path.of(System.getProperty("java.home"), "bin", "java");

    private static final List<String> HARMLESS = List.of(
            "PATH", "LANG", "LC_ALL", "LC_CTYPE", "JAVA_HOME", "RUSTUP_HOME", "SystemRoot", "PATHEXT", "ComSpec");

    /** A builder for a command that runs here. */
    public ProcessBuilder command(List<String> words) {
        Path state = home.resolve("state");
        Disk.createFolder(state);
        ProcessBuilder builder = new ProcessBuilder(words);
        Map<String, String> environment = builder.environment();
        environment
                .keySet()
                .removeIf(name -> !passed.contains(name) && HARMLESS.stream().noneMatch(name::equalsIgnoreCase));
        for (String name : List.of("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP")) {
            environment.putIfAbsent(name, home.toString());
        }
        environment.put("AIGENORA_STATE_DIR", state.toString());
        environment.put("PYTHONDONTWRITEBYTECODE", "1");
        return builder;
    }

    /** A home of its own inside this one. */
    public Surroundings within(String name) {
        return new Surroundings(home.resolve(name), passed, jvm);
    }

    /** The words that start a JVM with its home here. */
    public List<String> java(List<Path> classPath, List<String> options) {
        List<String> words = new ArrayList<>(List.of(
                jvm.toString(),
                // It changes nothing for classes that use no preview feature.
                "--enable-preview",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:-OmitStackTraceInFastThrow",
                "-Xms128m",
                "-Xmn64m",
                "-Xmx256m",
                // A run lasts seconds. With less inlining and higher thresholds, the compilers get through
                // the hottest code in time to matter.
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:MaxInlineLevel=4",
                "-XX:FreqInlineSize=50",
                "-XX:InlineSmallCode=500",
                "-XX:LoopUnrollLimit=0",
                "-XX:C1MaxInlineSize=15",
                "-XX:Tier3InvocationThreshold=600",
                "-XX:Tier3MinInvocationThreshold=300",
                "-XX:Tier3CompileThreshold=5000",
                "-XX:Tier3LoadFeedback=2",
                "-XX:Tier4InvocationThreshold=30000",
                "-XX:Tier4MinInvocationThreshold=5000",
                "-XX:Tier4CompileThreshold=60000",
                "-XX:Tier4BackEdgeThreshold=200000",
                "-XX:Tier4LoadFeedback=10",
                "-Daigenora.homes=" + Runtimes.homes(),
                "-Duser.home=" + home,
                "-Djava.io.tmpdir=" + home));
        words.addAll(options);
        words.add("-cp");
        words.add(classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
        return words;
    }

    /** The class path of this JVM. */
    public static List<Path> ownClassPath() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getProperty("java.class.path"))
                .map(entry -> Path.of(entry).toAbsolutePath())
                .toList();
    }

    /** The jar or folder that a class came from. */
    public static Path locationOf(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }
}
