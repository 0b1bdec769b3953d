package dev.aigenora.protocols.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.play.Terminal;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.List;
import java.util.Optional;

/** Someone at a terminal. */
final class Person {
    private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
    final Pipe keyboard = Pipe.open();
    final Terminal terminal = new Terminal(keyboard.in(), new PrintStream(screen, true, UTF_8));

    /** Someone whose whole input is piped in ahead of time. */
    static Person piping(String... lines) throws IOException {
        Person person = new Person();
        for (String line : lines) {
            person.keyboard.send(line);
        }
        person.keyboard.out().close();
        return person;
    }

    List<String> lines() {
        return screen.toString(UTF_8).lines().toList();
    }

    /** Waits for so many lines that hold a text, and gives the last of them. The test's time-out bounds the wait. */
    String await(String text, int count) throws InterruptedException {
        while (true) {
            Optional<String> seen = lines().stream()
                    .filter(line -> line.contains(text))
                    .skip(count - 1L)
                    .findFirst();
            if (seen.isPresent()) {
                return seen.get();
            }
            Thread.sleep(5);
        }
    }
}
