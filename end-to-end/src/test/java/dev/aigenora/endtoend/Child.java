package dev.aigenora.endtoend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.os.Daemon;
import dev.aigenora.kit.os.ProcessTree;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A running command that a test can read from and type to. Closing it ends it with its descendants. */
final class Child implements AutoCloseable {
    private final ProcessTree family;
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    private final CompletableFuture<Void> drained;

    Child(ProcessBuilder command) throws IOException {
        family = ProcessTree.start(command.redirectErrorStream(true));
        drained = CompletableFuture.runAsync(this::drain, task -> Daemon.start("output", task));
    }

    private void drain() {
        try (InputStream in = process().getInputStream()) {
            in.transferTo(output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Process process() {
        return family.process();
    }

    /** Waits for a pattern in the output, and gives its match. */
    Matcher await(String regex) {
        Pattern pattern = Pattern.compile(regex);
        Patience.until(() -> drained.isDone() || pattern.matcher(text()).find(), this::text);
        Matcher match = pattern.matcher(text());
        assertThat(match.find()).as("%s in:%n%s", regex, text()).isTrue();
        return match;
    }

    void type(String line) throws IOException {
        process().getOutputStream().write((line + "\n").getBytes(UTF_8));
        process().getOutputStream().flush();
    }

    Run finish() {
        Patience.until(() -> drained.isDone() && !process().isAlive(), this::text);
        return new Run(process().exitValue() == 0, text());
    }

    private String text() {
        return output.toString(UTF_8);
    }

    @Override
    public void close() {
        family.close();
    }
}
