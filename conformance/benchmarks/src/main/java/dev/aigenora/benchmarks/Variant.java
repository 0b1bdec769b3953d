package dev.aigenora.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Hooks;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.process.Disk;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.search.JqwikExplorer;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.target.JavaHooks;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.References;
import dev.aigenora.kit.target.Target;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * A fixture or a reference with a patch from {@code faults.json}: a planted fault, or an odd but legal change.
 *
 * @param examples whether the fixture's worked examples still apply
 */
record Variant(String id, String className, boolean deep, boolean examples, List<Fields> edits) {
    private static final Path ROOT = Path.of(System.getProperty("checkout", "")).toAbsolutePath();

    /** Where builds and runs go. */
    static final Path SCRATCH = ROOT.resolve("conformance/benchmarks/target/variants");

    static List<Variant> faults() {
        return read("faults");
    }

    /** The unpatched protocols, and the legal changes. */
    static List<Variant> sound() {
        Stream<Variant> plain = faults().stream()
                .map(Variant::className)
                .distinct()
                .map(name -> new Variant(name.replaceFirst(".*\\.", ""), name, false, true, List.of()));
        return Stream.concat(plain, read("legal").stream()).toList();
    }

    private static List<Variant> read(String list) {
        Path file = ROOT.resolve("conformance/benchmarks/src/main/resources/dev/aigenora/benchmarks/faults.json");
        return Document.read(file, 1).root().list(list, Fields.class).stream()
                .map(json -> new Variant(
                        json.text("id"),
                        json.text("class"),
                        json.has("deep") && json.bool("deep"),
                        !json.has("examples") || json.bool("examples"),
                        json.list("edits", Fields.class)))
                .toList();
    }

    private Path original(String kind) {
        Path module = ROOT.resolve(
                className.startsWith("dev.aigenora.protocols.") ? "reference-protocols" : "conformance/benchmarks");
        return module.resolve("src/main").resolve(kind).resolve(className.replace('.', '/') + ".java");
    }

    Path spec() {
        return original("resources").resolveSibling("spec.json");
    }

    /** The folder of worked examples, which may not exist. */
    Path examplesFolder() {
        return spec().resolveSibling(examples ? "examples" : "none");
    }

    Path folder() {
        return SCRATCH.resolve(id);
    }

    /** Patches and compiles the class, and puts its spec and its service file beside it. */
    JavaHooks build() {
        String source = new String(Disk.read(original("java")), UTF_8);
        for (Fields edit : edits) {
            // The formatter may wrap a line anywhere between two tokens.
            Pattern find = Pattern.compile(Pattern.compile("\\w+|\\S")
                    .matcher(edit.text("find"))
                    .results()
                    .map(token -> Pattern.quote(token.group()))
                    .collect(Collectors.joining("\\s*")));
            long count = find.matcher(source).results().count();
            if (count != 1) {
                throw new IllegalStateException(id + ": " + count + " places match " + edit.text("find"));
            }
            source = find.matcher(source).replaceFirst(Matcher.quoteReplacement(edit.text("replace")));
        }
        Disk.delete(folder());
        Path file = folder().resolve(Disk.name(original("java")));
        Path classes = folder().resolve("classes");
        Disk.write(file, source);
        Disk.write(classes.resolve(Protocol.specNames(className).get(1)), Disk.read(spec()));
        Disk.write(classes.resolve("META-INF/services/" + Hooks.class.getName()), className);
        if (ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-g", "-d", classes.toString(), file.toString())
                != 0) {
            throw new IllegalStateException(id + " does not compile");
        }
        return new JavaHooks(List.of(classes), className, null);
    }

    /** The suite as verify runs it, but in this JVM, and so without the rule that needs two processes. */
    Report verifyHere(JavaHooks hooks, Settings settings) {
        Target target = JvmTarget.load(hooks, Optional::empty);
        Table table = new Table(
                target, References.matching(target.spec(), type -> true).map(JvmTarget::of));
        return Suite.run(
                table,
                settings.withExamples(examplesFolder(), target.spec().name())
                        .withSearch(List.of(), new JqwikExplorer(), line -> {}));
    }
}
