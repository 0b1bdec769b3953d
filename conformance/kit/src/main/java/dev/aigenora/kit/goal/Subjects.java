package dev.aigenora.kit.goal;

import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Hooks;
import dev.aigenora.kit.job.Conditions;
import dev.aigenora.kit.job.Subject;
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
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the protocols that a goal is about. No code of theirs is loaded. */
final class Subjects {
    private static final String SPEC = "spec.json";

    /** What a goal does with them. */
    enum Use {
        READ_SPEC,
        READ_FILES,
        RUN,
        CERTIFY
    }

    private final Call call;
    private final Use use;
    private final Project project;
    private @Nullable PythonClient python;

    private Subjects(Call call, Use use) {
        this.call = call;
        this.use = use;
        this.project = call.project();
    }

    /** The one protocol that a setting such as {@code opponent} names. */
    static Subject named(Call call, String key, Use use) {
        Call other = call.with("spec", null)
                .with("command", call.text(key + "Command").orElse(null))
                .with("protocol", call.text(key).orElseThrow());
        List<Subject> found = of(other, use == Use.READ_SPEC ? Use.READ_FILES : use);
        if (found.size() > 1 || !found.get(0).isPlayable()) {
            throw new BadInput("aigenora." + key
                    + " must name one protocol that can be played: a reference, a jar, a project, a bundle, or a folder with aigenora."
                    + key + "Command.");
        }
        return found.get(0);
    }

    /** The only protocol, or the one among several that {@code name} chooses. */
    static Subject one(Call call, Use use) {
        List<Subject> subjects = of(call, use);
        String name = call.text("name").orElse("");
        List<Subject> chosen = subjects.size() == 1
                ? subjects
                : subjects.stream()
                        .filter(subject -> !name.isEmpty()
                                && (name.equals(subject.readSpec().name()) || name.equals(subject.label())))
                        .toList();
        if (chosen.size() != 1) {
            throw new BadInput("There are several protocols here. Choose one with -Daigenora.name=: "
                    + subjects.stream().map(Subject::label).collect(Collectors.joining(", ")) + ".");
        }
        return chosen.get(0);
    }

    /** At least one protocol, or a {@link BadInput} that says where the kit looked. */
    static List<Subject> of(Call call, Use use) {
        Conditions conditions = new Setup(call).conditions();
        Subjects finder = new Subjects(call, use);
        Optional<String> named = call.text("protocol");
        boolean here = call.text("command").isPresent()
                || (call.project().classPath().isEmpty()
                        && Files.exists(call.project().base().resolve(SPEC)));
        List<Subject> found =
                named.isPresent() ? finder.named(named.get()) : here ? finder.named(".") : finder.project();
        if ((use == Use.RUN || use == Use.CERTIFY)
                && found.stream().anyMatch(subject -> subject.isPlayable() && conditions.sandboxes(subject))) {
            Sandbox.require();
        }
        return found;
    }

    private List<Subject> project() {
        if (project.classPath().isEmpty()) {
            throw new BadInput("There is no project here. Name a protocol with -Daigenora.protocol=: a folder with a"
                    + " spec.json, a jar, or one of " + String.join(", ", References.names()) + ".");
        }
        List<Subject> found = use == Use.READ_SPEC
                ? project.resources().stream()
                        .flatMap(folder -> Disk.files(folder, null).stream())
                        .filter(file ->
                                Disk.name(file).equals(SPEC) || Disk.name(file).endsWith("." + SPEC))
                        .map(file -> Subject.of("", true, file, List.of(), Optional.empty()))
                        .toList()
                : java("", true, JavaHooks.registeredIn(project.classPath()));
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
            Optional<Path> other = call.path("spec");
            Optional<Path> source = Protocol.specNames(hooks.className()).stream()
                    .flatMap(name -> project.resources().stream().map(folder -> folder.resolve(name)))
                    .filter(file -> origin.isEmpty() && Files.exists(file))
                    .findFirst();
            subjects.add(new Subject(
                    origin,
                    own,
                    Optional.of(other.map(hooks::withSpec).orElse(hooks)),
                    other.or(() -> source),
                    List.of(),
                    Optional.empty()));
        }
        return subjects;
    }

    private List<Subject> named(String name) {
        Path path = call.with("protocol", name).path("protocol").orElseThrow();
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
            if (project.classPath().stream().limit(1).anyMatch(classes::equals)) {
                return project();
            } else if (use == Use.CERTIFY) {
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
                    : new Setup(call)
                            .layout(path, "", "")
                            .shown(isJar(entry) ? entry : Objects.requireNonNull(entry.getParent()));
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
        return Disk.files(folder, new Setup(call).output()).stream()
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
        Optional<String> command = call.text("command");
        if (command.isPresent()) {
            return Subject.of(
                    origin,
                    false,
                    spec,
                    CommandLine.split(command.get()).stream()
                            .map(word -> locate(word, spec))
                            .toList(),
                    Optional.empty());
        } else if (use == Use.READ_SPEC || !Files.exists(spec.resolveSibling("hooks.py"))) {
            return Subject.of(origin, false, spec, List.of(), Optional.empty());
        }
        if (python == null) {
            python = PythonClient.find(call.text("python")
                    .map(name ->
                            name.contains("/") ? project.base().resolve(name).toString() : name)
                    .orElse("python3"));
        }
        return Subject.of(origin, false, spec, List.of(), Optional.of(python));
    }

    /** A driver starts in its spec's folder, so a file that is only found from the user's folder gets its full path. */
    private String locate(String word, Path spec) {
        File mine = new File(project.base().toFile(), word);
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
