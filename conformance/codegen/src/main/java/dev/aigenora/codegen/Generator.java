package dev.aigenora.codegen;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Schema;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Role;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;

/**
 * Writes a class of records beside each spec: {@code Messages} for a {@code spec.json}, and {@code NameMessages} for a
 * {@code Name.spec.json}. A spec's own words appear in it only as names and as string literals.
 */
public final class Generator {
    private Generator() {}

    /** Takes a folder of resources and the folder for the sources. */
    public static void main(String[] args) throws IOException {
        generate(Path.of(args[0]), Path.of(args[1]));
    }

    /**
     * Writes the sources for every spec below a folder, and leaves alone those that would not change.
     *
     * @throws BadInput if a spec is too broken to have any
     */
    public static void generate(Path resources, Path sources) throws IOException {
        try (Stream<Path> files = Files.walk(resources)) {
            for (Path file : files.filter(
                            path -> String.valueOf(path.getFileName()).matches("(.*\\.)?spec\\.json"))
                    .sorted()
                    .toList()) {
                String folder = String.valueOf(resources.relativize(Objects.requireNonNull(file.getParent())))
                        .replace(File.separatorChar, '.');
                String stem = String.valueOf(file.getFileName()).replaceFirst("\\.?spec\\.json$", "");
                if ((folder.isEmpty() || SourceVersion.isName(folder)) && SourceVersion.isName(stem + "Messages")) {
                    String text = source(Spec.read(file).requireSound(), folder, stem + "Messages");
                    Path source = sources.resolve(folder.replace('.', '/')).resolve(stem + "Messages.java");
                    if (!Files.exists(source) || !Files.readString(source).equals(text)) {
                        Files.createDirectories(Objects.requireNonNull(source.getParent()));
                        Files.writeString(source, text);
                    }
                }
            }
        }
    }

    /** The source of one class, in ASCII, so that it compiles under any encoding. */
    static String source(Spec spec, String packageName, String className) {
        ClassName holder = ClassName.get(packageName, className);
        Names names = new Names(
                className,
                "Options",
                "String",
                "Object",
                "Integer",
                "Long",
                "Boolean",
                "Override",
                "List",
                "BigInteger",
                "Record",
                "Enum",
                "Message",
                "Fields",
                "Typed",
                "Spelt",
                "Role",
                "Outcome",
                "Match",
                "Model",
                "Moves",
                "Turn",
                "Step",
                "Round",
                "Secret");
        Map<ClassName, Map.Entry<String, Schema>> messages = new LinkedHashMap<>();
        for (Schema schema : spec.schemas()) {
            for (String action : schema.actions()) {
                boolean twice = Stream.of(Role.values())
                        .map(role -> spec.schema(role, action))
                        .anyMatch(other -> other != null && !other.equals(schema));
                messages.put(
                        holder.nestedClass(
                                names.type((twice ? schema.senders().iterator().next() + "_" : "") + action)),
                        Map.entry(action, schema));
            }
        }
        Types types = new Types(holder, names);
        TypeSpec.Builder type = TypeSpec.classBuilder(holder)
                .addJavadoc(
                        "The messages and options of the spec in this package. It is generated, so change the spec.")
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build());
        messages.forEach((name, message) -> {
            List<Field> fields = message.getValue().fields().stream()
                    .filter(field -> !field.name().equals("action"))
                    .toList();
            type.addType(new Records(types, name, fields).message(message.getKey()));
        });
        List<Field> options = spec.parameters().fields().values().stream()
                .map(field -> new Field(
                        field.name(),
                        field.kind(),
                        spec.parameters().defaults().has(field.name()),
                        field.min(),
                        field.max(),
                        field.values(),
                        field.maxBytes(),
                        field.parts()))
                .toList();
        type.addType(new Records(types, holder.nestedClass("Options"), options).options())
                .addTypes(types.enums());
        StringBuilder ascii = new StringBuilder();
        JavaFile.builder(packageName, type.build())
                .indent("    ")
                .build()
                .toString()
                .chars()
                .forEach(c -> ascii.append(
                        c < 128
                                ? String.valueOf((char) c)
                                : "\\u" + HexFormat.of().toHexDigits((char) c)));
        return ascii.toString();
    }
}
