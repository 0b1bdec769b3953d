package dev.aigenora.kit.os;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds where interpreters and compilers are installed, so that a sandbox can show those folders and no others. */
public final class Runtimes {
    /** What a script may start by name. */
    private static final List<String> USUAL =
            List.of("python3", "python", "node", "java", "cargo", "go", "ruby", "deno", "bun");

    /** The parts of an installation that hold programs and libraries, as opposed to settings and credentials. */
    private static final List<String> PARTS = List.of(
            "bin",
            "lib",
            "lib64",
            "libexec",
            "include",
            "conf",
            "release",
            "pyvenv.cfg",
            "shims",
            "versions",
            "version",
            "plugins",
            "pyenv.d",
            "registry",
            "git",
            "pkg",
            "toolchains",
            "settings.toml",
            "update-hashes",
            "downloads",
            "tmp");

    private final Set<Path> paths = new LinkedHashSet<>();
    private final Set<Path> packages = new LinkedHashSet<>();
    private final Map<String, String> environment = new TreeMap<>();
    private final Path strangers;

    /** The runtimes of a command that starts in a stranger's folder, in which nothing is taken at its word. */
    public Runtimes(List<String> command, Path folder) {
        strangers = folder;
        Stream.concat(command.stream().limit(1), USUAL.stream())
                .flatMap(word -> locate(word, folder).stream())
                .forEach(this::follow);
        Stream.ofNullable(System.getenv("JAVA_HOME")).map(Path::of).forEach(this::install);
    }

    /** What the user's home folder may be, as a list of paths. A worker has a home of its own, so it is told. */
    static String homes() {
        String known = System.getProperty("user.home");
        return System.getProperty(
                "aigenora.homes", known + File.pathSeparator + System.getenv().getOrDefault("HOME", known));
    }

    /** Whether a folder is the user's home, or has it inside. */
    public static boolean holdsHome(Path path) {
        return Stream.of(homes().split(File.pathSeparator))
                .anyMatch(home -> Disk.real(Path.of(home)).startsWith(Disk.real(path)));
    }

    /** The file that a command's first word starts. */
    public static Optional<Path> locate(String program, Path folder) {
        Stream<Path> places = program.contains("/")
                ? Stream.of(folder)
                : Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                        .map(Path::of)
                        .filter(Path::isAbsolute);
        return places.map(place -> place.resolve(program).normalize())
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }

    private void follow(Path program) {
        Path link = program;
        for (int hops = 0; hops < 10; hops++) {
            Path folder = Objects.requireNonNull(link.getParent());
            Path root = folder.getParent();
            if (root != null && List.of("bin", "shims").contains(Disk.name(folder)) && !holdsHome(root)) {
                install(root);
            } else if (!program.startsWith(strangers)) {
                paths.add(link);
            }
            if (Disk.name(link).equals("rustup") && root != null) {
                Path toolchains = Path.of(System.getenv()
                        .getOrDefault(
                                "RUSTUP_HOME", root.resolveSibling(".rustup").toString()));
                install(toolchains);
                environment.putAll(Map.of("RUSTUP_HOME", toolchains.toString(), "CARGO_HOME", root.toString()));
            }
            if (!Files.isSymbolicLink(link)) {
                return;
            }
            link = folder.resolve(Disk.linkTarget(link)).normalize();
        }
    }

    private void install(Path root) {
        if (root.startsWith(strangers)) {
            return;
        }
        PARTS.stream().map(root::resolve).filter(Files::exists).forEach(paths::add);
        if (!Files.exists(root.resolve("pyvenv.cfg"))) {
            return;
        }
        for (Path library : Disk.entries(root.resolve("lib"))) {
            packages.add(library.resolve("site-packages"));
            // An editable install is a line in a .pth file.
            Disk.entries(library.resolve("site-packages")).stream()
                    .filter(file -> Disk.name(file).endsWith(".pth"))
                    .flatMap(file -> new String(Disk.read(file), UTF_8).lines())
                    .filter(line -> line.startsWith("/") && new File(line).exists())
                    .map(Path::of)
                    .filter(path -> !holdsHome(path))
                    .forEach(packages::add);
        }
        paths.addAll(packages.stream().filter(Files::exists).toList());
    }

    /** The files and folders to show. */
    public Set<Path> paths() {
        return paths;
    }

    /** The folders from which a virtual environment imports. */
    public Set<Path> packages() {
        return packages;
    }

    /** What tells the runtimes where they are, once the home folder is another. */
    public Map<String, String> environment() {
        return environment;
    }
}
