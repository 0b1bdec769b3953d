package dev.aigenora.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.Shared;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Agreement with the answers recorded from the Python client. */
class VectorsTest {
    private final Map<String, Spec> specs = new HashMap<>();

    private Spec spec(String name) {
        String file = name.equals("every-type") ? "vectors/every-type.json" : "published/" + name + "/spec.json";
        return specs.computeIfAbsent(name, unused -> Spec.read(Shared.path(file)));
    }

    @Test
    void messages() {
        assertThat(Shared.lines("vectors/messages.jsonl")).allSatisfy(vector -> {
            Role sender = vector.text("direction").equals("host_to_guest") ? Role.HOST : Role.GUEST;
            Spec spec = spec(vector.text("spec"));
            boolean valid = Line.of(vector.text("line"))
                    .message()
                    .filter(message -> spec.problem(sender, message) == null)
                    .isPresent();
            assertThat(valid).isEqualTo(vector.bool("valid"));
        });
    }

    @Test
    void options() {
        assertThat(Shared.lines("vectors/options.jsonl")).allSatisfy(vector -> {
            String problem = spec(vector.text("spec")).parameters().problem(vector.object("options"));
            assertThat(problem == null).as(problem).isEqualTo(vector.bool("valid"));
        });
    }

    @Test
    void protocolIds() {
        assertThat(Shared.lines("vectors/protocol-ids.jsonl")).allSatisfy(vector -> {
            Spec spec = new Spec(
                    Document.parse("spec.json", vector.text("spec_text").getBytes(UTF_8)));
            assertThat(spec.id()).isEqualTo(vector.text("protocol_id"));
        });
    }

    @Test
    void commitments() {
        assertThat(Shared.lines("vectors/commitments.jsonl")).allSatisfy(vector -> {
            Commitment commitment = Commitment.of(vector.get("value"), vector.text("nonce"));
            assertThat(commitment.hash()).isEqualTo(vector.text("hash"));
        });
    }

    @Test
    void publishedSpecsAreSoundAndGetTheirIds() throws IOException {
        String index = Files.readString(Shared.path("published/index.json"));
        List<Fields> entries = Line.of("{\"all\":" + index + "}").object().list("all", Fields.class);
        assertThat(entries)
                .hasSize(20)
                .allSatisfy(entry -> assertThat(
                                spec(entry.text("alias")).requireSound().id())
                        .isEqualTo(entry.text("protocol_id")));
    }
}
