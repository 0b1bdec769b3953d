package dev.aigenora.kit.stored;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.NullSerializer;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Teaches Jackson the wire's own JSON values, and paths as plain text. */
final class WireTypes extends SimpleModule {
    private static final long serialVersionUID = 1;

    WireTypes() {
        addSerializer(Json.NULL.getClass(), NullSerializer.instance);
        addSerializer(Path.class, ToStringSerializer.instance);
        addSerializer(Fields.class, new JsonSerializer<>() {
            @Override
            public void serialize(Fields fields, JsonGenerator out, SerializerProvider provider) throws IOException {
                out.writeStartObject();
                for (int i = 0; i < fields.size(); i++) {
                    provider.defaultSerializeField(fields.nameAt(i), fields.valueAt(i), out);
                }
                out.writeEndObject();
            }
        });
        addDeserializer(Fields.class, new JsonDeserializer<>() {
            @Override
            public Fields deserialize(JsonParser in, DeserializationContext context) throws IOException {
                return context.readValue(in, Object.class) instanceof Map<?, ?> map
                        ? Fields.from(map)
                        : context.reportInputMismatch(Fields.class, "no object");
            }
        });
        addDeserializer(Path.class, new JsonDeserializer<>() {
            @Override
            public Path deserialize(JsonParser in, DeserializationContext context) throws IOException {
                return Path.of(context.readValue(in, String.class));
            }
        });
    }
}
