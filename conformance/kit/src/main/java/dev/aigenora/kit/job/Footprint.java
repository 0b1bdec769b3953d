package dev.aigenora.kit.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.kit.os.CommandLine;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.Runtimes;
import dev.aigenora.kit.os.Sandbox;
import dev.aigenora.kit.target.JavaHooks;
import dev.aigenora.kit.target.PythonClient;
import dev.aigenora.wire.BadInput;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Everything of a target's that could run. The sandbox shows these files and the certificate lists them, so the two
 * cannot drift apart.
 */
public final class Footprint {
    private static final int MOST_FILES = 200_000;
    private static final Pattern IMPORT = Pattern.compile(
            "(?m)(?:^|;)[ \\t]*(?:from[ \\t]+(\\w+)|import[ \\t]+([\\w., \\t]+))|(?:import_module|__import__)\\(['\"](\\w+)");

    private final Map<String, Path> files = new TreeMap<>();
    private final Set<Path> visible = new LinkedHashSet<>();
    private final Set<Path> hidden = new LinkedHashSet<>();
    private final Set<Path> visited = new HashSet<>();
    private final List<Path> exposed;
    private final Path output;
    private final boolean trusted;
    private final Runtimes runtimes;

    Footprint(Subject subject, Conditions conditions) {
        exposed = conditions.exposed();
        output = Disk.real(conditions.output());
        trusted = !conditions.sandboxes(subject);
        JavaHooks hooks = subject.hooks().orElse(null);
        if (hooks != null) {
            runtimes = new Runtimes(
                    List.of(conditions.jvm().toString()), hooks.classPath().get(0));
            hooks.classPath().stream().filter(Files::exists).forEach(entry -> classes(entry, files.isEmpty()));
            hooks.spec().ifPresent(this::outside);
        } else {
            Path folder = subject.folder();
            PythonClient python = subject.python().orElse(null);
            runtimes = new Runtimes(python == null ? subject.command() : List.of(python.executable()), folder);
            if (!trusted && Runtimes.holdsHome(folder)) {
                throw new BadInput(folder
                        + " has your own files in it, which the target could read. Give it a folder of its own.");
            }
            visible.add(folder);
            add("", folder, Disk.real(folder));
            List<Path> importPath = new ArrayList<>(python == null ? runtimes.packages() : python.packages());
            for (Path named : namedFiles(subject.command(), folder)) {
                outside(named);
                importPath.add(Objects.requireNonNull(named.getParent()));
            }
            imports(importPath);
            visible.addAll(python == null ? List.of() : python.importPath());
        }
        exposed.forEach(this::outside);
    }

    /** The files and folders outside its own that a command names, also as {@code --key=FILE} or in a class path. */
    private List<Path> namedFiles(List<String> command, Path folder) {
        return command.stream()
                .flatMap(word -> Stream.of(word.replaceFirst("^-[^=/]*=", "").split(File.pathSeparator)))
                .map(word -> word.replaceFirst("/\\*$", ""))
                .filter(word -> word.contains("/") || word.equals(".."))
                .map(word -> folder.resolve(word).normalize())
                .filter(path -> (Files.isRegularFile(path) || Files.isDirectory(path))
                        && !path.startsWith(folder)
                        && !Sandbox.isSystem(path))
                .filter(path -> !Runtimes.holdsHome(path)
                        && runtimes.paths().stream().noneMatch(root -> !root.equals(path) && path.startsWith(root)))
                .toList();
    }

    private void classes(Path entry, boolean first) {
        if (visible.contains(entry)
                || (Disk.name(entry).matches("(aigenora-core|jackson-core)-.*\\.jar") && !first && trusted)) {
            return;
        } else if (first) {
            visible.add(entry);
            add(Files.isDirectory(entry) ? "" : "main.jar", entry, Disk.real(entry));
        } else {
            outside(entry);
        }
        for (Path library : JavaHooks.librariesOf(entry)) {
            if (!trusted
                    && !isExposed(library)
                    && !(Files.isRegularFile(library)
                            && Disk.name(Disk.real(library)).endsWith(".jar"))) {
                throw refusal(entry + " has " + library + " in its Class-Path, which is no jar", library);
            }
            classes(library, false);
        }
    }

    private void outside(Path path) {
        if (visible.add(path)) {
            String name = "../" + Disk.name(path);
            while (hasBelow(name)) {
                name = "../" + name;
            }
            add(name, path, Disk.real(path));
        }
    }

    private boolean hasBelow(String name) {
        return files.keySet().stream().anyMatch(known -> known.equals(name) || known.startsWith(name + "/"));
    }

    private void add(String name, Path path, Path root) {
        Path real = Disk.real(path);
        String last = Disk.name(path);
        if (!name.isEmpty()
                && !real.equals(root)
                && (real.equals(output)
                        || List.of(".git", "__pycache__", ".env").contains(last)
                        || last.startsWith(".env."))) {
            // What the certificate leaves out must not be able to run.
            hidden.addAll(Files.isSymbolicLink(path) ? List.of() : List.of(path));
            return;
        } else if (Files.isSymbolicLink(path) && !real.startsWith(root) && !follows(name, path, real, root)) {
            return;
        } else if (files.size() > MOST_FILES) {
            throw new BadInput(root + " has more than " + MOST_FILES + " files. Give the target a folder of its own.");
        }
        if (Files.isRegularFile(path)) {
            files.put(name, path);
        } else if (visited.add(real)) {
            Disk.entries(path)
                    .forEach(entry -> add((name.isEmpty() ? "" : name + "/") + Disk.name(entry), entry, root));
            visited.remove(real);
        }
    }

    /** A stranger writes the links too, so they may lead to a neighbour of the folder and not to the user's own files. */
    private boolean follows(String name, Path link, Path real, Path root) {
        if (!Files.exists(real)
                || Sandbox.isSystem(real)
                || runtimes.paths().stream().anyMatch(real::startsWith)) {
            return false;
        }
        Path shared = root;
        while (!real.startsWith(shared)) {
            shared = Objects.requireNonNull(shared.getParent());
        }
        boolean neighbour = !shared.equals(real)
                && !Runtimes.holdsHome(shared)
                && !Runtimes.holdsHome(real)
                && !("/" + shared.relativize(real)).contains("/.");
        if (neighbour || isExposed(real) || (trusted && !shared.equals(real))) {
            visible.add(real);
            visible.add(link.resolveSibling(Disk.linkTarget(link)).normalize());
            return true;
        } else if (trusted || ("/" + name).matches(".*/\\.[^./].*/.*")) {
            return false;
        }
        throw refusal(link + " is a link to " + real + ", outside the target's folder", real);
    }

    private boolean isExposed(Path path) {
        return exposed.stream().map(Disk::real).anyMatch(Disk.real(path)::startsWith);
    }

    private static BadInput refusal(String what, Path path) {
        return new BadInput(
                what + ". If the target may read that, add " + CommandLine.quote("-Daigenora.expose=" + path) + ".");
    }

    /** Adds the modules that the Python files so far import from these folders, and those that they import in turn. */
    private void imports(List<Path> folders) {
        Set<Path> read = new HashSet<>();
        Set<String> known = new HashSet<>(Set.of("aigenora"));
        while (!folders.isEmpty()) {
            List<Path> sources = files.values().stream()
                    .filter(file -> Disk.name(file).endsWith(".py") && read.add(file))
                    .toList();
            if (sources.isEmpty()) {
                return;
            }
            sources.stream()
                    .flatMap(file ->
                            IMPORT.matcher(new String(Disk.read(file), UTF_8)).results())
                    .flatMap(found -> Stream.of(found.group(1), found.group(2), found.group(3))
                            .filter(Objects::nonNull))
                    .flatMap(names -> Stream.of(names.split(",")))
                    .map(name -> name.strip().replaceFirst("\\W.*", ""))
                    .filter(name -> !name.isEmpty() && known.add(name))
                    .flatMap(name -> folders.stream()
                            .flatMap(folder -> Stream.of(folder.resolve(name), folder.resolve(name + ".py"))))
                    .filter(module -> Disk.files(module, null).stream()
                            .anyMatch(file -> Disk.name(file).endsWith(".py")))
                    .toList()
                    .forEach(this::outside);
        }
    }

    /** The SHA-256 of each file, by the name that a certificate gives it. */
    public Map<String, String> digests() {
        Map<String, String> digests = new TreeMap<>();
        files.forEach((name, file) -> digests.put(name, Disk.sha256(file)));
        return digests;
    }

    /** The files in the target's own folder, by their paths inside it. */
    Map<String, Path> ownFiles() {
        Map<String, Path> own = new TreeMap<>(files);
        own.keySet().removeIf(name -> name.startsWith("../"));
        return own;
    }

    Sandbox sandbox() {
        return new Sandbox(visible, hidden, runtimes.environment()).showing(runtimes.paths());
    }
}
