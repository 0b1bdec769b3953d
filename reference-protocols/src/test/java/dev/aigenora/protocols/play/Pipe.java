package dev.aigenora.protocols.play;

import dev.aigenora.wire.Line;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;

/** A one-way stream that, unlike {@code PipedInputStream}, does not care which threads use it. */
record Pipe(InputStream in, OutputStream out) {
    static Pipe open() {
        try {
            var pipe = java.nio.channels.Pipe.open();
            return new Pipe(Channels.newInputStream(pipe.source()), Channels.newOutputStream(pipe.sink()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void send(String line) throws IOException {
        Line.of(line).writeTo(out);
    }
}
