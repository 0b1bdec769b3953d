package dev.aigenora.kit.job;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.wire.Role;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What a worker is to do with a protocol. Only the types below can be named in its file, since the interface is sealed. */
@JsonTypeInfo(use = JsonTypeInfo.Id.MINIMAL_CLASS, property = "request")
public sealed interface Request {
    /** Run the suite, and write its reports. */
    record Verify(Grading grading, Settings.Share share) implements Request {}

    /**
     * The same, and write a certificate.
     *
     * @param command the driver's, as the user gave it
     */
    record Certify(Verify suite, Optional<String> command) implements Request {}

    /**
     * Be one lane of a fuzzing run, until the process is ended.
     *
     * @param first a scenario to play before any input
     */
    record Search(Grading grading, Path inputs, int lane, Optional<Scenario> first) implements Request {}

    /**
     * Write the reports of a fuzzing run from what its lanes left behind.
     *
     * @param lastOutput that of the last lane that died
     */
    record Merge(Grading grading, List<Path> lanes, double seconds, String lastOutput) implements Request {}

    /** Play a saved transcript again. */
    record Replay(Grading grading, Path transcript) implements Request {}

    /**
     * Play a real match.
     *
     * @param role the side to play over TCP; empty for both on the terminal
     * @param options as the user typed them, since only the spec knows their types
     */
    record Play(
            Optional<Role> role,
            String address,
            int port,
            Optional<String> profile,
            String options,
            boolean coach,
            Optional<Path> state,
            Optional<Path> strategy,
            Optional<Long> timeoutSeconds,
            Optional<Subject> opponent)
            implements Request {}

    /** Export it for the Python client. */
    record Bundle() implements Request {}

    /** Play it against another implementation. */
    record Crossplay(Subject opponent, long seed, long seconds) implements Request {}
}
