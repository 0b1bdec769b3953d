package dev.aigenora.kit.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.Protocol;
import dev.aigenora.kit.Trials;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.search.ScenarioDecoder;
import dev.aigenora.kit.stored.Records;
import dev.aigenora.kit.suite.StudiedTarget;
import dev.aigenora.kit.suite.Tally;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.protocols.rps.RockPaperScissors;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CorpusTest {
    /** The sample has inputs of 0.1.0, and the honest match that each stood for there. */
    @Test
    void inputsOfTheFirstReleaseStandForTheSameMatches() throws Exception {
        Path sample = Path.of(Trials.class.getResource("corpus-format-1").toURI());
        Fields stored = Document.read(sample.resolve("matches.json"), 1).root();
        Table table = Trials.table(JvmTarget.of(Protocol.of(RockPaperScissors.class)));
        ScenarioDecoder decoder = StudiedTarget.of(table, new Tally(Trials.settings()), Trials.settings())
                .decoder();

        List<Scenario> decoded = new ArrayList<>();
        for (byte[] input : Corpus.in(sample).inputs()) {
            List<Scenario> played = new ArrayList<>();
            decoder.run(ScenarioDecoder.genes(input), scenario -> {
                played.add(scenario);
                return table.play(scenario);
            });
            decoded.add(asInTheFirstRelease(played.get(0)));
        }

        assertThat(decoded)
                .hasSize(8)
                .containsExactlyElementsOf(stored.names().stream()
                        .map(name -> Records.read(stored.object(name), Scenario.class))
                        .map(CorpusTest::asInTheFirstRelease)
                        .toList());
    }

    /** That release left the options for pauses alone, and each run learns anew where to cut a match. */
    private static Scenario asInTheFirstRelease(Scenario scenario) {
        Fields options = scenario.options()
                .without("round_delay_seconds")
                .without("min_think_seconds")
                .without("max_think_seconds");
        return scenario.withOptions(options, scenario.guestOptions()).withFrames(Scenario.USUAL_FRAMES);
    }
}
