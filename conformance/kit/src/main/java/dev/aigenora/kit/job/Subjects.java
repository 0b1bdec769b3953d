package dev.aigenora.kit.job;

import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Hooks;
import dev.aigenora.kit.os.CommandLine;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.os.Sandbox;
import dev.aigenora.kit.target.JavaHooks;
import dev.aigenora.kit.target.PythonClient;
import dev.aigenora.kit.target.References;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Text;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the protocols that a job is about. No code of theirs is loaded. */
public final class Subjects {
    private static final String SPEC = "spec.json";

    private final Job job;
    private @Nullable PythonClient python;

    private Subjects(Job job) {
        this.job = job;
    }

    /** The one protocol that a setting such as {@code opponent} names. */
    public static Subject named(Job job, String key) {
        Job other = new Job(job.json().without("command").without("spec"))
                .with("command", job.text(key + "Command").orElse(null))
                .with("protocol", job.text(key).orElseThrow());
        List<Subject> found = of(other);
        if (found.size() > 1 || !found.get(0).isPlayable()) {
            throw new BadInput("aigenora." + key
                    + " must name one protocol that can be played: a reference, a jar, a project, a bundle, or a folder with aigenora."
                    + key + "Command.");
        }
        return found.get(0);
    }

    /** At least one protocol, or a {@link BadInput} that says where the kit looked. */
    public static List<Subject> of(Job job) {
        Subjects finder = new Subjects(job);
        Optional<String> named = job.text("protocol");
        boolean here = job.text("command").isPresent()
                || (job.paths("class_path").isEmpty() && Files.exists(job.base().resolve(SPEC)));
        List<Subject> found =
                named.isPresent() ? finder.named(named.get()) : here ? finder.named(".") : finder.project();
        if (!job.is("lint")
                && !job.is("bundle")
                && !job.is("check-certificate")
                && found.stream().anyMatch(subject -> subject.isPlayable() && job.sandboxes(subject))) {
            Sandbox.require();
        }
        return found;
    }

    private List<Subject> project() {
        if (job.paths("class_path").isEmpty()) {
            throw new BadInput("There is no project here. Name a protocol with -Daigenora.protocol=: a folder with a"
                    + " spec.json, a jar, or one of " + String.join(", ", References.names()) + ".");
        }
        List<Subject> found = job.is("lint")
                ? job.paths("resources").stream()
                        .flatMap(folder -> Disk.files(folder, null).stream())
                        .filter(file ->
                                Disk.name(file).equals(SPEC) || Disk.name(file).endsWith("." + SPEC))
                        .map(file -> new Subject("", true, null, file, List.of(), null))
                        .toList()
                : java("", true, JavaHooks.registeredIn(job.paths("class_path")));
        if (found.isEmpty()) {
            throw new BadInput("This project has no protocol. Name your class of hooks in"
                    + " src/main/resources/META-INF/services/dev.aigenora.hooks.Hooks, with a spec.json in its package;"
                    + " or set aigenora.skip for this module.");
        }
        return found;
    }

    private List<Subject> java(String origin, boolean own, List<JavaHooks> all) {
        List<Subject> subjects = new ArrayList<>();
        for (JavaHooks hooks : all) {
            Optional<Path> other = job.path("spec");
            Optional<Path> source = Protocol.specNames(hooks.className()).stream()
                    .flatMap(name -> job.paths("resources").stream().map(folder -> folder.resolve(name)))
                    .filter(file -> origin.isEmpty() && Files.exists(file))
                    .findFirst();
            subjects.add(new Subject(
                    origin,
                    own,
                    other.map(hooks::withSpec).orElse(hooks),
                    other.or(() -> source).orElse(null),
                    List.of(),
                    null));
        }
        return subjects;
    }

    private List<Subject> named(String name) {
        Path path = job.with("protocol", name).path("protocol").orElseThrow();
        if (!Files.exists(path)
                || (Files.isDirectory(path)
                        && below(path).isEmpty()
                        && References.named(name).isPresent())) {
            Class<? extends Hooks> reference = References.named(name)
                    .orElseThrow(() -> new BadInput("aigenora.protocol is " + Text.quote(name) + ", but there is no "
                            + path + " and no such reference. The references are "
                            + String.join(", ", References.names()) + "." + Text.suggest(name, References.names())));
            return java(name, true, List.of(References.locate(reference)));
        }
        Path classes = path.resolve("target/classes");
        if (Files.isDirectory(classes) && !Files.exists(path.resolve(SPEC))) {
            if (job.paths("class_path").stream().limit(1).anyMatch(classes::equals)) {
                return project();
            } else if (job.is("certify")) {
                requireCompiled(path.resolve("src/main"), classes);
            }
            return compiled(name, classes);
        }
        List<Path> entries = Files.isRegularFile(path)
                ? List.of(path)
                : Files.exists(path.resolve(SPEC)) ? List.of(path.resolve(SPEC)) : below(path);
        List<Subject> found = new ArrayList<>();
        for (Path entry : entries) {
            String origin = entries.size() == 1
                    ? name
                    : job.layout().shown(isJar(entry) ? entry : Objects.requireNonNull(entry.getParent()));
            found.addAll(
                    !isJar(entry)
                            ? List.of(beside(origin, entry))
                            : entry.equals(path)
                                    ? compiled(origin, entry)
                                    : java(origin, false, JavaHooks.registeredIn(List.of(entry))));
        }
        if (found.isEmpty()) {
            throw new BadInput("There is no " + SPEC + " or jar of hooks in or below " + path + ".");
        }
        return found;
    }

    /** A certificate for old classes would be taken for one of the sources beside them. */
    private static void requireCompiled(Path main, Path classes) {
        long built = Disk.files(classes, null).stream()
                .filter(file -> Disk.name(file).endsWith(".class"))
                .mapToLong(file -> file.toFile().lastModified())
                .max()
                .orElse(0);
        for (Path folder : List.of(main.resolve("java"), main.resolve("resources"))) {
            for (Path source : Disk.files(folder, null)) {
                File copy = classes.resolve(folder.relativize(source).toString().replaceFirst("\\.java$", ".class"))
                        .toFile();
                if (source.toFile().lastModified() > (copy.exists() ? copy.lastModified() : built)
                        && !Disk.name(source).equals("package-info.java")) {
                    throw new BadInput(
                            source + " is newer than the classes in " + classes + ". Build the project first.");
                }
            }
        }
    }

    private List<Path> below(Path folder) {
        return Disk.files(folder, job.output()).stream()
                .filter(file -> (Disk.name(file).equals(SPEC) || isJar(file))
                        && !folder.relativize(file).toString().contains("node_modules"))
                .toList();
    }

    private static boolean isJar(Path file) {
        return Disk.name(file).endsWith(".jar");
    }

    private List<Subject> compiled(String origin, Path classes) {
        List<Subject> found = java(origin, false, JavaHooks.registeredIn(List.of(classes)));
        if (found.isEmpty()) {
            throw new BadInput(classes + " names no hooks in META-INF/services/dev.aigenora.hooks.Hooks.");
        }
        return found;
    }

    private Subject beside(String origin, Path spec) {
        Optional<String> command = job.text("command");
        if (command.isPresent()) {
            return new Subject(
                    origin,
                    false,
                    null,
                    spec,
                    CommandLine.split(command.get()).stream()
                            .map(word -> locate(word, spec))
                            .toList(),
                    null);
        } else if (job.is("lint") || !Files.exists(spec.resolveSibling("hooks.py"))) {
            return new Subject(origin, false, null, spec, List.of(), null);
        }
        if (python == null) {
            python = PythonClient.find(job.text("python")
                    .map(name -> name.contains("/") ? job.base().resolve(name).toString() : name)
                    .orElse("python3"));
        }
        return new Subject(origin, false, null, spec, List.of(), python);
    }

    /** A driver starts in its spec's folder, so a file that is only found from the user's folder gets its full path. */
    private String locate(String word, Path spec) {
        File mine = new File(job.base().toFile(), word);
        File beside = new File(spec.toFile().getParentFile(), word);
        if (beside.isFile()) {
            return word.contains("/") ? beside.toPath().normalize().toString() : word;
        }
        return !new File(word).isAbsolute()
                        && !beside.exists()
                        && (mine.isFile() || (word.contains("/") && mine.exists()))
                ? mine.toPath().normalize().toString()
                : word;
    }
}
