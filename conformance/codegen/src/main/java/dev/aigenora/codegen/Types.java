package dev.aigenora.codegen;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Spelt;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** The Java type of each field, how it is read, and the enums that this takes. */
final class Types {
    private static final Set<String> OUTCOMES = Set.of("host", "guest", "draw", "none");

    private final ClassName holder;
    private final Names names;
    private final Map<Set<String>, ClassName> enumNames = new HashMap<>();
    private final List<TypeSpec> enums = new ArrayList<>();

    Types(ClassName holder, Names names) {
        this.holder = holder;
        this.names = names;
    }

    List<TypeSpec> enums() {
        return enums;
    }

    TypeName of(Field field) {
        return switch (field.kind()) {
            case INTEGER ->
                bits(field) < Integer.SIZE
                        ? TypeName.INT
                        : bits(field) < Long.SIZE ? TypeName.LONG : ClassName.get(BigInteger.class);
            case BOOLEAN -> TypeName.BOOLEAN;
            case ENUM -> ofEnum(field);
            case ARRAY ->
                ParameterizedTypeName.get(
                        ClassName.get(List.class), of(element(field)).box());
            case JSON -> ClassName.OBJECT;
            case TABLE, OBJECT -> ClassName.get(Fields.class);
            default -> ClassName.get(String.class);
        };
    }

    private static Field element(Field array) {
        Field part = array.parts().get(0);
        return new Field(
                array.name(), part.kind(), true, part.min(), part.max(), part.values(), part.maxBytes(), part.parts());
    }

    /** An integer with no bound is an int, and a peer's that does not fit is refused. */
    private static int bits(Field field) {
        return Stream.of(field.min(), field.max())
                .filter(Objects::nonNull)
                .mapToInt(BigInteger::bitLength)
                .max()
                .orElse(0);
    }

    /** An expression that reads the field from an object of this name. */
    CodeBlock read(Field field, String from) {
        TypeName type = of(field);
        if (field.kind() == Kind.ARRAY) {
            return CodeBlock.of(
                    "$N.list($S, $T.class).stream().map(_element -> $T.EMPTY.with($S, _element)).map(_holder -> $L).toList()",
                    from,
                    field.name(),
                    Object.class,
                    Fields.class,
                    field.name(),
                    read(element(field), "_holder"));
        } else if (field.kind() == Kind.ENUM) {
            return CodeBlock.of("$N.constant($S, $T.class)", from, field.name(), type);
        }
        String getter = switch (field.kind()) {
            case INTEGER ->
                type.equals(TypeName.INT) ? "integer" : type.equals(TypeName.LONG) ? "longInteger" : "bigInteger";
            case BOOLEAN -> "bool";
            case JSON -> "get";
            case TABLE, OBJECT -> "object";
            default -> "text";
        };
        return CodeBlock.of("$N.$N($S)", from, getter, field.name());
    }

    private ClassName ofEnum(Field field) {
        if (OUTCOMES.containsAll(field.values())) {
            boolean side =
                    !field.name().endsWith("winner") && Set.of("host", "guest").containsAll(field.values());
            return ClassName.get(side ? Role.class : Outcome.class);
        }
        return enumNames.computeIfAbsent(field.values(), values -> {
            ClassName name = holder.nestedClass(names.type(field.name()));
            TypeSpec.Builder type = TypeSpec.enumBuilder(name)
                    .addModifiers(Modifier.PUBLIC)
                    .addSuperinterface(Spelt.class)
                    .addField(String.class, "spelling", Modifier.PRIVATE, Modifier.FINAL)
                    .addMethod(MethodSpec.constructorBuilder()
                            .addParameter(String.class, "spelling")
                            .addStatement("this.spelling = spelling")
                            .build())
                    .addMethod(MethodSpec.methodBuilder("spelling")
                            .addAnnotation(Override.class)
                            .addModifiers(Modifier.PUBLIC)
                            .returns(String.class)
                            .addStatement("return spelling")
                            .build());
            Names constants = new Names("spelling");
            values.forEach(value -> type.addEnumConstant(
                    constants.constant(value),
                    TypeSpec.anonymousClassBuilder("$S", value).build()));
            enums.add(type.build());
            return name;
        });
    }
}
