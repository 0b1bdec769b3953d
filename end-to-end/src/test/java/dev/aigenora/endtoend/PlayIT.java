package dev.aigenora.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.goal.Call;
import dev.aigenora.wire.Line;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two Maven processes that meet on the loopback address. */
class PlayIT {
    @TempDir
    Path temp;

    @ParameterizedTest
    @ValueSource(strings = {"rps", "coin-flip", "guess-number", "weak-wins-all"})
    void bothSidesOfAGameTellTheSameEndingAndSaveWhatReplays(String protocol) throws IOException {
        try (Child host = start(protocol, "host", "0");
                Child guest = start(protocol, "guest", port(host))) {
            String ending =
                    host.await("The (host|guest) wins|The match is a draw").group();
            assertThat(guest.finish().passes()).contains(ending);
            host.finish().passes();
        }
        assertTranscriptsReplay(protocol);
    }

    @Test
    void aChatCarriesTypedLinesBothWays() throws IOException {
        try (Child host = start("human-chat", "host", "0");
                Child guest = start("human-chat", "guest", port(host))) {
            guest.await("begins");
            guest.type("anyone there? 石头");
            host.await("anyone there\\? 石头");
            host.type("right here");
            guest.await("right here");
            guest.type("/quit");
            guest.finish().passes();
            assertThat(host.finish().passes()).contains("The chat is over");
        }
        assertTranscriptsReplay("human-chat");
    }

    @Test
    void theCoachAsksAgainAfterAnIllegalMoveAndPlaysTheLegalOne() throws IOException {
        new Folder(temp).write("target/aigenora/play/host/strategy.json", "{\"mode\": \"fixed\", \"fixed\": \"rock\"}");
        try (Child play = Maven.CURRENT.start(
                temp,
                Maven.goal("play"),
                "-Daigenora.protocol=rps",
                "-Daigenora.coach",
                "-Daigenora.options=best_of=1,min_think_seconds=0,max_think_seconds=600")) {
            play.await("scissors");
            play.type("lizard");
            play.await("lizard.*\n.*scissors");
            play.type("paper");
            assertThat(play.finish().passes()).contains("host rock, guest paper", "The guest wins.");
        }
    }

    private Child start(String protocol, String role, String port) throws IOException {
        return Maven.CURRENT.start(
                temp,
                Maven.goal("play"),
                "-Daigenora.protocol=" + protocol,
                "-Daigenora.role=" + role,
                "-Daigenora.port=" + port);
    }

    private static String port(Child host) {
        return host.await("Listening on 127\\.0\\.0\\.1:(\\d+)\\s").group(1);
    }

    private void assertTranscriptsReplay(String protocol) {
        for (String role : List.of("host", "guest")) {
            Call replay = Call.of("replay", temp)
                    .with("protocol", protocol)
                    .with("replay", "target/aigenora/play/" + role + "/transcript.json");
            assertThat(Kit.run(replay).passes()).contains("The transcript plays as recorded.");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {590_000, 2_700_000})
    void aFrameOfManySmallValuesIsRefusedWithinTheHeap(int values) throws IOException {
        String many = values > 600_000
                ? "[" + "{},".repeat(values) + "{}]"
                : IntStream.range(0, values)
                        .mapToObj(i -> "\"" + i + "\":{}")
                        .collect(Collectors.joining(",", "{", "}"));
        try (Child host = start("rps", "host", "0");
                Socket guest = new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(port(host)))) {
            Line.of("{\"action\":\"join\",\"x\":" + many + "}").writeTo(guest.getOutputStream());

            assertThat(host.finish().fails())
                    .containsPattern("best_of is missing|limit of 600000 values")
                    .doesNotContain("OutOfMemory");
        }
    }
}
