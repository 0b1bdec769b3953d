package dev.aigenora.kit.evidence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.Scene;
import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.wire.Json;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * What the kit makes of frames that a side took. Each row of the table is a {@link Scene}, the standing of each side,
 * and how many further seats it took to find out. The order of a search is fixed, so that number is too.
 */
class StandingsTest {
    @ParameterizedTest(name = "{0} | {1} | {2}")
    @CsvFileSource(delimiter = '|', quoteCharacter = '`', resources = "standings.txt")
    void eachFrameGetsItsStanding(String setting, String faults, String replies, String expected) {
        assertThat(actual(setting, faults, replies)).isEqualTo(expected);
    }

    static String actual(String setting, String faults, String replies) {
        Scene scene = Scene.of(setting, faults, replies);
        String standings = describe(scene.inquiry().standings(scene.match()));
        return standings + " (" + scene.seats() + " seats)";
    }

    static String describe(List<Standing> standings) {
        return standings.isEmpty()
                ? "nothing"
                : standings.stream().map(StandingsTest::describe).collect(Collectors.joining("; "));
    }

    private static String describe(Standing standing) {
        Cause cause = standing.cause();
        String head = Json.name(standing.basis()) + " " + standing.side() + " " + Json.name(standing.topic());
        return cause == null
                ? head
                : head + " " + cause.id() + " at " + standing.at() + ": " + standing.what() + " ways"
                        + new TreeSet<>(cause.ways()) + " answer" + new TreeSet<>(cause.answer()) + " usual"
                        + new TreeSet<>(cause.usual());
    }
}
