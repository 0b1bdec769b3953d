package dev.aigenora.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Typed;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratorTest {
    private static final List<String> ODD = List.of(
            "class",
            "2x",
            "\u77f3\u5934",
            "a-b",
            "a_b",
            "aB",
            "",
            "_",
            "null",
            "message",
            "toString",
            "String",
            "Messages",
            "$L $S",
            "record",
            "*/ int x = 1; /*",
            "\"); System.exit(1); //",
            "\\u0022",
            "line\nbreak",
            "java",
            "_fields");

    @TempDir
    Path folder;

    private Class<?> compiled(Fields spec) throws Exception {
        Files.createDirectories(folder.resolve("in/p"));
        Files.write(folder.resolve("in/p/spec.json"), Json.bytes(spec));
        Generator.generate(folder.resolve("in"), folder);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-encoding",
                                "US-ASCII",
                                folder.resolve("p/Messages.java").toString()))
                .isZero();
        return new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())
                .loadClass("p.Messages");
    }

    private static Fields message(String action, String direction, Fields fields) {
        Fields tag = Fields.EMPTY.with("type", "enum").with("values", List.of(action));
        return Fields.EMPTY
                .with("name", action)
                .with("direction", direction)
                .with("fields", fields.with("action", tag));
    }

    @Test
    void oddWordsCompileAndComeBackAsTheyWere() throws Exception {
        Fields word = Fields.EMPTY.with("type", "enum").with("values", ODD);
        Fields fields = Fields.EMPTY
                .with("all", Fields.EMPTY.with("type", "array").with("items", word))
                .with(
                        "big",
                        Fields.EMPTY
                                .with("type", "integer")
                                .with("max", 1L << 40)
                                .with("required", true));
        Message sample = Message.of("ready").with("all", ODD).with("big", 1L << 39);
        List<Fields> messages = new ArrayList<>(
                List.of(message("join", "guest_to_host", Fields.EMPTY), message("join", "host_to_guest", fields)));
        for (String odd : ODD) {
            fields = fields.with(odd, word);
            sample = odd.equals("2x") ? sample : sample.with(odd, odd);
            messages.add(message(odd, "both", Fields.EMPTY));
        }
        messages.add(message("ready", "host_to_guest", fields));

        Class<?> holder =
                compiled(Fields.EMPTY.with("messages", messages).with("parameters", Fields.EMPTY.with("int", word)));

        Class<?> ready = holder.getClassLoader().loadClass("p.Messages$Ready");
        assertThat(((Typed) ready.getMethod("from", Message.class).invoke(null, sample)).message())
                .isEqualTo(sample);
        assertThat(holder.getClasses())
                .extracting(Class::getSimpleName)
                .contains("HostJoin", "GuestJoin", "_2x", "Options");
    }
}
