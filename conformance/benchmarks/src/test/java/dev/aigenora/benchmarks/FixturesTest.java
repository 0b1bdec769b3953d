package dev.aigenora.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.Protocol;
import dev.aigenora.fixtures.everytype.EveryType;
import dev.aigenora.fixtures.race.Race;
import dev.aigenora.hooks.Hooks;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.target.JvmTarget;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The sound fixtures that no planted fault is made from. */
class FixturesTest {
    @ParameterizedTest
    @ValueSource(classes = {Race.class, EveryType.class})
    void failsNothing(Class<? extends Hooks> hooks) {
        Protocol protocol = Protocol.of(hooks);
        Path examples = Path.of(
                System.getProperty("checkout"),
                "conformance/benchmarks/src/main/resources",
                hooks.getPackageName().replace('.', '/'),
                "examples");

        Report report = Suite.run(
                new Table(JvmTarget.of(protocol), Optional.empty()),
                Settings.of(1).withExamples(examples, protocol.spec().name()));

        assertThat(report.findings()).isEmpty();
        assertThat(report.gaps()).isEmpty();
    }
}
