package dev.aigenora.kit.stored;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.deser.DeserializationProblemHandler;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.type.LogicalType;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Maps records to JSON objects and back. A component has its name in snake case, and only an {@link Optional} one may
 * be absent. An unknown key is refused, since one that is misspelt would take what it says with it.
 */
public final class Records {
    /** Keys that are for people, since JSON has no comments. */
    private static final Pattern REMARK = Pattern.compile("[_$#/].*|comment|description|name|title|note|why");

    private static final JsonSetter.Value MAY_BE_NULL = JsonSetter.Value.forValueNulls(Nulls.SET);

    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .addModules(new Jdk8Module(), new WireTypes())
            .annotationIntrospector(new JacksonAnnotationIntrospector() {
                @Override
                public Boolean hasRequiredMarker(AnnotatedMember member) {
                    return member.getRawType() != Optional.class;
                }
            })
            .addHandler(new DeserializationProblemHandler() {
                @Override
                public boolean handleUnknownProperty(
                        DeserializationContext context,
                        JsonParser parser,
                        JsonDeserializer<?> reader,
                        Object record,
                        String key)
                        throws IOException {
                    parser.skipChildren();
                    return REMARK.matcher(key).matches();
                }
            })
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_ABSENT, JsonInclude.Include.ALWAYS))
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .withConfigOverride(
                    Optional.class, type -> type.setSetterInfo(JsonSetter.Value.construct(Nulls.SET, Nulls.SET)))
            .withConfigOverride(Object.class, type -> type.setSetterInfo(MAY_BE_NULL))
            .withCoercionConfig(
                    LogicalType.Textual,
                    text -> Stream.of(CoercionInputShape.Integer, CoercionInputShape.Float, CoercionInputShape.Boolean)
                            .forEach(shape -> text.setCoercion(shape, CoercionAction.Fail)))
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS, MapperFeature.AUTO_DETECT_IS_GETTERS)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
            .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
            .build();

    private Records() {}

    /** The record that an object stands for, or a {@link Refusal} with the place and the cause. */
    public static <T> T read(Fields json, Class<T> type) {
        try {
            return MAPPER.readValue(Json.bytes(json), type);
        } catch (JsonMappingException e) {
            throw new Refusal(Misfit.describe(e, json));
        } catch (IOException e) {
            throw new Refusal(String.valueOf(e.getMessage()));
        }
    }

    /** The record in a file of the kit's own, or a {@link BadInput}. */
    public static <T> T read(Path file, Class<T> type) {
        return Document.read(file, 64).as(json -> read(json, type));
    }

    /** A record as an object. */
    public static Fields write(Record record) {
        return Fields.from(MAPPER.convertValue(record, Map.class));
    }

    /** Does now what makes the first reading of a type slow, for a process that would otherwise only wait. */
    public static void prepare(Class<?> type) {
        var unused = MAPPER.readerFor(type);
    }

    /** Refuses a stored file of a later release. One written by hand may leave the version out, and is of the first. */
    public static void requireFormat(Fields json, int newest, String what) {
        int format = json.integer("format", 1);
        Refusal.require(
                format >= 1 && format <= newest,
                "this " + what + " has format " + format + ", and this version of the kit reads up to " + newest);
    }
}
