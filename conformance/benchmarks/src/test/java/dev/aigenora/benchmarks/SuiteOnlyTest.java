package dev.aigenora.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.Protocol;
import dev.aigenora.fixtures.everytype.EveryType;
import dev.aigenora.fixtures.morra.Morra;
import dev.aigenora.fixtures.race.Race;
import dev.aigenora.hooks.Hooks;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.report.Console;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.target.InProcessDriver;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.protocols.coinflip.CoinFlip;
import dev.aigenora.protocols.guessnumber.GuessNumber;
import dev.aigenora.protocols.humanchat.HumanChat;
import dev.aigenora.protocols.requestresponse.PriceQuote;
import dev.aigenora.protocols.rps.RockPaperScissors;
import dev.aigenora.protocols.weakwinsall.WeakWinsAll;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The only test that PIT runs: a mutant of the engine dies if the suite fails a sound protocol on it. The
 * suite uses the validator too, so it runs as a copy that no mutant reaches, and meets the engine as it would a driver.
 */
class SuiteOnlyTest {
    private static final RenamedCopy UNMUTATED = new RenamedCopy();

    @ParameterizedTest
    @ValueSource(
            classes = {
                PriceQuote.class,
                HumanChat.class,
                GuessNumber.class,
                CoinFlip.class,
                WeakWinsAll.class,
                RockPaperScissors.class,
                Morra.class,
                Race.class,
                EveryType.class
            })
    void failsNothing(Class<? extends Hooks> hooks) throws ReflectiveOperationException {
        Protocol protocol = Protocol.of(hooks);
        Path examples = Path.of(
                System.getProperty("checkout"),
                "conformance/benchmarks/src/main/resources",
                hooks.getPackageName().replace('.', '/'),
                "examples");

        Object verdict = UNMUTATED
                .of(Grader.class)
                .getMethod("grade", Class.class, Path.class, UnaryOperator.class, UnaryOperator.class)
                .invoke(
                        null,
                        UNMUTATED.of(hooks),
                        examples,
                        InProcessDriver.serving(protocol),
                        InProcessDriver.serving(protocol));

        assertThat(verdict).isEqualTo("");
    }

    public static final class Grader {
        private Grader() {}

        /** Any gaps and findings. As under certify, only our reference protocols have a reference. */
        public static String grade(
                Class<? extends Hooks> hooks, Path examples, UnaryOperator<byte[]> host, UnaryOperator<byte[]> guest) {
            Protocol sound = Protocol.of(hooks);
            Table table = new Table(
                    new InProcessDriver(sound.spec(), host, guest),
                    hooks.getName().contains(".protocols.") ? Optional.of(JvmTarget.of(sound)) : Optional.empty());
            Settings settings = Settings.of(1).withSize(1, Duration.ofMinutes(10));
            Report report = Suite.run(
                    table, settings.withExamples(examples, sound.spec().name()));
            return String.join("\n", report.gaps())
                    + report.findings().stream()
                            .flatMap(finding -> Console.finding(finding, true).stream())
                            .collect(Collectors.joining("\n"));
        }
    }
}
