package dev.aigenora.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Hooks;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.os.Disk;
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
import dev.aigenora.wire.Line;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * A protocol's source with a patch: a planted fault, an odd but legal change, or nothing.
 *
 * @param rule the rule that a planted fault should break; empty for a sound variant
 * @param examplesFolder the worked examples, which may not exist
 */
record Variant(
        String id,
        String className,
        Path source,
        Path spec,
        Path examplesFolder,
        String rule,
        boolean deep,
        List<Fields> edits) {
    private static final Path ROOT = Path.of(System.getProperty("checkout", "")).toAbsolutePath();

    /** The folders of protocols that were written without the kit. */
    static final Path SETS = ROOT.resolve("conformance/benchmarks/sets");

    /** Where builds and runs go. */
    static final Path SCRATCH = ROOT.resolve("conformance/benchmarks/target/variants");

    /** The faults in our own fixtures and references. */
    static List<Variant> faults() {
        return read("faults");
    }

    /** The unpatched protocols, and the legal changes. */
    static List<Variant> sound() {
        return Stream.concat(faults().stream().map(Variant::unpatched).distinct(), read("legal").stream())
                .toList();
    }

    private static List<Variant> read(String list) {
        Path file = ROOT.resolve("conformance/benchmarks/src/main/resources/dev/aigenora/benchmarks/faults.json");
        return Document.read(file, 1).root().list(list, Fields.class).stream()
                .map(Variant::own)
                .toList();
    }

    private static Variant own(Fields json) {
        String name = json.text("class");
        Path main = ROOT.resolve(
                        name.startsWith("dev.aigenora.protocols.") ? "reference-protocols" : "conformance/benchmarks")
                .resolve("src/main");
        String resource = Protocol.specNames(name).get(1);
        // A fixture without a spec is a reference protocol written by hand, with checks that a fault can take out.
        Path spec = Files.exists(main.resolve("resources").resolve(resource))
                ? main.resolve("resources").resolve(resource)
                : ROOT.resolve("reference-protocols/src/main/resources")
                        .resolve(resource.replace("/fixtures/", "/protocols/"));
        return new Variant(
                json.text("id"),
                name,
                main.resolve("java").resolve(name.replace('.', '/') + ".java"),
                spec,
                spec.resolveSibling(json.bool("examples", true) ? "examples" : "none"),
                json.text("rule", ""),
                json.bool("deep", false),
                json.list("edits", Fields.class));
    }

    /** The one-sided faults of a set, whose folders each hold a spec.json, a Rules.java and a faults.json. */
    static List<Variant> faultsIn(Path set) {
        List<Variant> faults = new ArrayList<>();
        for (Path folder : Disk.entries(set).stream().filter(Files::isDirectory).toList()) {
            Path source = folder.resolve("Rules.java");
            String name = text(source).replaceFirst("(?s).*?package ([\\w.]+);.*", "$1") + ".Rules";
            String list = "{\"faults\":" + text(folder.resolve("faults.json")) + "}";
            for (Fields fault : Line.of(list).object().list("faults", Fields.class)) {
                if (!fault.bool("both_sides")) {
                    faults.add(new Variant(
                            Disk.name(folder) + "-" + fault.text("name"),
                            name,
                            source,
                            folder.resolve("spec.json"),
                            folder.resolve("examples"),
                            fault.text("rule"),
                            false,
                            List.of(fault)));
                }
            }
        }
        return faults;
    }

    private static String text(Path file) {
        return new String(Disk.read(file), UTF_8);
    }

    /** The protocol that this is a variant of. */
    Variant unpatched() {
        String name = Disk.name(source).equals("Rules.java")
                ? Disk.name(Objects.requireNonNull(source.getParent()))
                : className.replaceFirst(".*\\.", "");
        return new Variant(name, className, source, spec, spec.resolveSibling("examples"), "", false, List.of());
    }

    Path folder() {
        return SCRATCH.resolve(id);
    }

    /** Patches and compiles the class, and puts its spec and its service file beside it. */
    JavaHooks build() {
        return build(UnaryOperator.identity());
    }

    /** The same, with the text of the patched source and of the spec passed through a function. */
    JavaHooks build(UnaryOperator<String> rewrite) {
        String text = text(source);
        for (Fields edit : edits) {
            text = patched(text, edit.text("find"), edit.text("replace"));
        }
        Disk.delete(folder());
        Path file = folder().resolve(Disk.name(source));
        Path classes = folder().resolve("classes");
        Disk.write(file, rewrite.apply(text));
        Disk.write(classes.resolve(Protocol.specNames(className).get(1)), rewrite.apply(text(spec)));
        Disk.write(classes.resolve("META-INF/services/" + Hooks.class.getName()), className);
        if (ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-encoding",
                                "UTF-8",
                                "-g",
                                "-d",
                                classes.toString(),
                                file.toString())
                != 0) {
            throw new IllegalStateException(id + " does not compile");
        }
        return JavaHooks.of(List.of(classes), className);
    }

    private String patched(String text, String find, String replacement) {
        if (text.contains(find) && text.indexOf(find) == text.lastIndexOf(find)) {
            return text.replace(find, replacement);
        }
        // The formatter may wrap a line anywhere between two tokens.
        Pattern tokens = Pattern.compile(Pattern.compile("\\w+|\\S")
                .matcher(find)
                .results()
                .map(token -> Pattern.quote(token.group()))
                .collect(Collectors.joining("\\s*")));
        long count = tokens.matcher(text).results().count();
        if (count != 1) {
            throw new IllegalStateException(id + ": " + count + " places match " + find);
        }
        return tokens.matcher(text).replaceFirst(Matcher.quoteReplacement(replacement));
    }

    /** The suite as verify runs it, but in this JVM, and so without the rule that needs two processes. */
    Report verifyHere(JavaHooks hooks, Settings settings) {
        Target target = JvmTarget.load(hooks, Optional::empty);
        Table table = new Table(
                target, References.matching(target.spec(), type -> true).map(JvmTarget::of));
        return Suite.run(
                table,
                settings.withExamples(examplesFolder, target.spec().name())
                        .withSearch(new JqwikExplorer(), line -> {}));
    }
}
