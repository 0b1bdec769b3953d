package dev.aigenora.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.Protocol;
import dev.aigenora.fixtures.everytype.EveryType;
import dev.aigenora.fixtures.morra.Morra;
import dev.aigenora.hooks.Hooks;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.protocols.coinflip.CoinFlip;
import dev.aigenora.protocols.guessnumber.GuessNumber;
import dev.aigenora.protocols.humanchat.HumanChat;
import dev.aigenora.protocols.requestresponse.PriceQuote;
import dev.aigenora.protocols.weakwinsall.WeakWinsAll;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The only test that PIT runs: a mutant of the engine dies if the suite stops grading a sound protocol hardened. */
class SuiteOnlyTest {
    @ParameterizedTest
    @ValueSource(
            classes = {
                PriceQuote.class,
                HumanChat.class,
                GuessNumber.class,
                CoinFlip.class,
                WeakWinsAll.class,
                Morra.class,
                EveryType.class
            })
    void isHardened(Class<? extends Hooks> hooks) {
        Protocol protocol = Protocol.of(hooks);
        Settings settings = Settings.of(1).withSize(1, Duration.ofMinutes(10)).withFailFast(true);
        Path examples = Path.of(
                System.getProperty("checkout"),
                "conformance/benchmarks/src/main/resources",
                hooks.getPackageName().replace('.', '/'),
                "examples");
        Report report = Suite.run(
                new Table(JvmTarget.of(protocol), Optional.empty()),
                settings.withExamples(examples, protocol.spec().name()));
        assertThat(report.findings()).isEmpty();
        assertThat(report.grade()).isEqualTo(Grade.HARDENED);
    }
}
