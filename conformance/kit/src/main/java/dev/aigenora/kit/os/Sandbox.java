package dev.aigenora.kit.os;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.wire.BadInput;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Runs a command under bubblewrap: with no network, the system and some paths read-only, a private temporary folder,
 * and a process tree that ends with it.
 *
 * @param visible what it may read, under the same names
 * @param hidden what is blanked out inside those
 */
public record Sandbox(Set<Path> visible, Set<Path> hidden, Map<String, String> environment) {
    /** The home folder inside. */
    public static final Path HOME = Path.of("/tmp/aigenora-home");

    private static final long MOST_BYTES = 2L << 30;
    private static final int MOST_PROCESSES = 128;
    private static final int MOST_THREADS = 4096;
    private static final List<String> SYSTEM =
            List.of("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store");

    /** The rest of /etc has keys and passwords. */
    private static final Pattern SETTINGS = Pattern.compile(
            "ld\\.so\\..*|alternatives|java.*|python.*|perl|localtime|passwd|group|nsswitch\\.conf|hosts|os-release|crypto-policies");

    private static final Pattern RESIDENT = Pattern.compile("VmRSS:\\s*(\\d+) kB");

    /** Whether every sandbox shows this path. */
    public static boolean isSystem(Path path) {
        return SYSTEM.stream().anyMatch(path::startsWith);
    }

    /** Throws a {@link BadInput} that says what to do, unless a sandbox can be had on this machine. */
    public static void require() {
        Path root = Path.of("").toAbsolutePath().getRoot();
        String cause = "bubblewrap is not installed";
        if (Runtimes.locate("bwrap", root).isPresent()) {
            List<String> command = new Sandbox(Set.of(), Set.of(), Map.of()).around(List.of("true"), root);
            try (ProcessTree trial = ProcessTree.start(new ProcessBuilder(command).redirectErrorStream(true))) {
                cause = new String(trial.process().getInputStream().readAllBytes(), UTF_8).strip();
                if (trial.process().onExit().join().exitValue() == 0) {
                    return;
                }
            } catch (IOException e) {
                cause = String.valueOf(e.getMessage());
            }
        }
        throw new BadInput("Someone else's code runs only in a sandbox, and there is none here: " + cause + ".\n"
                + "On Linux, install it with: sudo apt-get install bubblewrap\n"
                + "If you trust the code with your files and your network, add -Daigenora.sandbox=none.");
    }

    /** The same with more to see. */
    public Sandbox showing(Collection<Path> more) {
        Set<Path> all = new LinkedHashSet<>(visible);
        all.addAll(more);
        return new Sandbox(all, hidden, environment);
    }

    /** The command that runs another inside, starting in a folder. */
    public List<String> around(List<String> command, Path folder) {
        List<String> words = new ArrayList<>(List.of(
                "bwrap",
                "--unshare-all",
                "--die-with-parent",
                "--new-session",
                "--cap-drop",
                "ALL",
                "--proc",
                "/proc",
                "--dev",
                "/dev",
                "--tmpfs",
                "/tmp",
                "--dir",
                HOME.resolve("state").toString()));
        // The kernel lets root write some of these even without its capabilities.
        words.addAll(List.of("--ro-bind", "/proc/sys", "/proc/sys"));
        for (String name : SYSTEM) {
            Path path = Path.of(name);
            words.addAll(
                    Files.isSymbolicLink(path)
                            ? List.of("--symlink", Disk.linkTarget(path).toString(), name)
                            : List.of("--ro-bind-try", name, name));
        }
        Stream<Path> settings = Disk.entries(Path.of("/etc")).stream()
                .filter(path -> SETTINGS.matcher(Disk.name(path)).matches());
        List<Path> shown = new ArrayList<>();
        for (Path path : Stream.concat(settings, visible.stream()).sorted().toList()) {
            if (!isSystem(path) && shown.stream().noneMatch(path::startsWith)) {
                shown.add(path);
                words.addAll(List.of("--ro-bind-try", path.toString(), path.toString()));
            }
        }
        for (Path path : hidden) {
            if (Files.isDirectory(path)) {
                words.addAll(List.of("--tmpfs", path.toString()));
                visible.stream()
                        .filter(inner -> inner.startsWith(path))
                        .forEach(inner -> words.addAll(List.of("--ro-bind", inner.toString(), inner.toString())));
                words.addAll(List.of("--remount-ro", path.toString()));
            } else if (Files.exists(path)) {
                words.addAll(List.of("--dev-bind", "/dev/null", path.toString()));
            }
        }
        Map<String, String> variables = new TreeMap<>(environment);
        Stream.of("HOME", "TMPDIR", "TEMP", "TMP").forEach(name -> variables.put(name, HOME.toString()));
        variables.put("AIGENORA_STATE_DIR", HOME.resolve("state").toString());
        variables.put("CARGO_TARGET_DIR", HOME.resolve("cargo").toString());
        variables.forEach((name, value) -> words.addAll(List.of("--setenv", name, value)));
        words.addAll(List.of("--dir", folder.toString(), "--remount-ro", "/", "--chdir", folder.toString(), "--"));
        words.addAll(List.of("/usr/bin/prlimit", "--data=" + MOST_BYTES, "--nproc=" + MOST_THREADS, "--core=0", "--"));
        words.addAll(command);
        return words;
    }

    /**
     * Which cap a running sandbox is over, if any. The kernel's limits hold for one process at a time, and not for root,
     * so the whole is counted from outside.
     */
    public static Optional<String> excess(ProcessHandle bubblewrap) {
        try {
            String task = "/proc/" + bubblewrap.pid() + "/task/" + bubblewrap.pid();
            Path root =
                    Path.of("/proc", Files.readString(Path.of(task, "children")).strip(), "root");
            File[] processes =
                    root.resolve("proc").toFile().listFiles((folder, name) -> Character.isDigit(name.charAt(0)));
            // Until its own root is in place, a sandbox still sees the machine's.
            if (processes == null || !Files.exists(root.resolve(HOME.toString().substring(1)))) {
                return Optional.empty();
            } else if (processes.length > MOST_PROCESSES) {
                return Optional.of("started more than " + MOST_PROCESSES + " processes.");
            }
            long bytes = Stream.of("tmp", "dev")
                    .map(root::resolve)
                    .map(Path::toFile)
                    .mapToLong(folder -> folder.getTotalSpace() - folder.getFreeSpace())
                    .sum();
            bytes += Stream.of(processes).mapToLong(Sandbox::resident).sum();
            return bytes > MOST_BYTES
                    ? Optional.of("used more than " + (MOST_BYTES >> 30) + " GiB of memory and files.")
                    : Optional.empty();
        } catch (IOException endedMeanwhile) {
            return Optional.empty();
        }
    }

    private static long resident(File process) {
        try {
            Matcher resident =
                    RESIDENT.matcher(Files.readString(process.toPath().resolve("status"), ISO_8859_1));
            return resident.find() ? 1024 * Long.parseLong(resident.group(1)) : 0;
        } catch (IOException endedMeanwhile) {
            return 0;
        }
    }
}
