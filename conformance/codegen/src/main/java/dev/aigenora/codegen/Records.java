package dev.aigenora.codegen;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Typed;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Writes the record of one message, or of the options. An optional field is a component that may be null. */
final class Records {
    private final Types types;
    private final ClassName name;
    private final Map<String, Field> components = new LinkedHashMap<>();

    Records(Types types, ClassName name, List<Field> fields) {
        this.types = types;
        this.name = name;
        Names names = new Names(
                "message",
                "from",
                "clone",
                "finalize",
                "getClass",
                "hashCode",
                "notify",
                "notifyAll",
                "toString",
                "wait",
                "java",
                "dev");
        fields.forEach(field -> components.put(names.member(field.name()), field));
    }

    /** A record that can be sent and read. */
    TypeSpec message(String action) {
        CodeBlock.Builder pairs = CodeBlock.builder().add("$S", action);
        components.forEach((component, field) -> pairs.add(
                field.required() && field.kind() == Kind.JSON
                        ? CodeBlock.of(",$W$S, $T.value(this.$N)", field.name(), Json.class, component)
                        : CodeBlock.of(",$W$S, this.$N", field.name(), component)));
        MethodSpec.Builder message = MethodSpec.methodBuilder("message")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PUBLIC)
                .returns(Message.class)
                .addStatement("return $T.ofPairs($L)", Message.class, pairs.build());
        MethodSpec from = from(
                Message.class,
                CodeBlock.builder()
                        .addStatement("_fields.expect($S, $S)", "action", action)
                        .build());
        return record().addSuperinterface(Typed.class)
                .addMethod(message.build())
                .addMethod(from)
                .build();
    }

    /** A record that is only read. */
    TypeSpec options() {
        return record().addMethod(from(Fields.class, CodeBlock.of(""))).build();
    }

    private TypeSpec.Builder record() {
        MethodSpec.Builder all = MethodSpec.constructorBuilder();
        MethodSpec.Builder required = MethodSpec.constructorBuilder().addModifiers(Modifier.PUBLIC);
        List<String> arguments = new ArrayList<>();
        components.forEach((component, field) -> {
            all.addParameter(
                    field.required() ? types.of(field) : types.of(field).box(), component);
            arguments.add(field.required() ? component : "null");
            if (field.required()) {
                required.addParameter(types.of(field), component);
            }
        });
        TypeSpec.Builder record =
                TypeSpec.recordBuilder(name).addModifiers(Modifier.PUBLIC).recordConstructor(all.build());
        return arguments.contains("null")
                ? record.addMethod(required.addStatement("this($L)", String.join(", ", arguments))
                        .build())
                : record;
    }

    private MethodSpec from(Class<?> source, CodeBlock check) {
        List<CodeBlock> reads = components.values().stream()
                .map(field -> field.required()
                        ? types.read(field, "_fields")
                        : CodeBlock.of("_fields.has($S) ? $L : null", field.name(), types.read(field, "_fields")))
                .toList();
        return MethodSpec.methodBuilder("from")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .addParameter(source, "_fields")
                .returns(name)
                .addCode(check)
                .addStatement("return new $T($L)", name, CodeBlock.join(reads, ",$W"))
                .build();
    }
}
