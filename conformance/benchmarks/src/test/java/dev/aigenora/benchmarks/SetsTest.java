package dev.aigenora.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Problem;
import dev.aigenora.spec.Spec;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The protocols that were written without the kit, and the same under other words. */
class SetsTest {
    private static final Settings SHORT = Settings.of(1).withSize(1, Duration.ofMinutes(10));

    /** What the wire and the spec's own format define. */
    private static final Set<String> RESERVED = Set.of(
            "action",
            "join",
            "ready",
            "error",
            "end",
            "commit",
            "reveal",
            "round_result",
            "round",
            "hash",
            "nonce",
            "winner",
            "game_winner",
            "host",
            "guest",
            "draw",
            "commit_mismatch");

    private static List<Flag> flags(Variant variant, UnaryOperator<String> rewrite) {
        Target target = JvmTarget.load(variant.build(rewrite), Optional::empty);
        Report report = Suite.run(new Table(target, Optional.empty()), SHORT);
        assertThat(report.isWhole()).as("%s %s", variant.id(), report.gaps()).isTrue();
        return Stream.concat(
                        // The client knows a phase's repeat only under its own three names.
                        report.findings().stream()
                                .filter(finding -> !finding.kind().equals(Problem.Category.CLIENT.name()))
                                .map(finding -> new Flag(finding.rule(), "")),
                        report.questions().stream()
                                .map(question -> new Flag(question.finding().rule(), question.id())))
                .toList();
    }

    @Test
    void everyKnownFaultIsFlaggedAndTheSoundVersionsAverageAtMostOneQuestion() {
        Map<Variant, List<Flag>> sound = new HashMap<>();
        for (Variant fault : Variant.faultsIn(Variant.SETS.resolve("known"))) {
            List<Flag> usual = sound.computeIfAbsent(fault.unpatched(), plain -> flags(plain, text -> text));
            assertThat(flags(fault, text -> text)).as(fault.id()).anyMatch(flag -> !flag.isAmong(usual));
        }
        assertThat(sound.values().stream().flatMap(List::stream))
                .noneMatch(Flag::isFailure)
                .hasSizeLessThanOrEqualTo(sound.size());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "LineUp",
                "board-no-turn-check",
                "board-early-game-over",
                "Haggle",
                "haggle-accept-any-price",
                "morra-no-round-check",
                "Dilemma",
                "guess-secret-unchecked"
            })
    void otherWordsGetTheSameVerdicts(String id) {
        Variant variant = Stream.concat(Variant.faults().stream(), Variant.sound().stream())
                .filter(known -> known.id().equals(id))
                .findFirst()
                .orElseThrow();
        UnaryOperator<String> renaming = renaming(Spec.read(variant.spec()));
        assertThat(renaming.apply(new String(Disk.read(variant.source()), UTF_8)))
                .contains("\"w1\"");
        assertThat(verdicts(flags(variant, renaming))).isEqualTo(verdicts(flags(variant, text -> text)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"duelo", "veto", "fiske"})
    void aSoundProtocolStaysSoundWhenItsHandshakeHasOtherNames(String id) {
        Variant sound = Variant.faultsIn(Variant.SETS.resolve("third")).stream()
                .map(Variant::unpatched)
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow();

        assertThat(flags(sound, text -> text.replace("\"join\"", "\"hello\"").replace("\"ready\"", "\"welcome\"")))
                .isEmpty();
    }

    private static Set<String> verdicts(List<Flag> flags) {
        return flags.stream()
                .map(flag -> flag.rule() + (flag.isFailure() ? "" : "?"))
                .collect(Collectors.toSet());
    }

    /** Replaces every action, field, value and option that the author has named, wherever it ends a string. */
    private static UnaryOperator<String> renaming(Spec spec) {
        List<String> words = Stream.concat(
                        spec.schemas().stream().flatMap(schema -> schema.fields().stream()),
                        spec.parameters().fields().values().stream())
                .flatMap(field -> Stream.concat(Stream.of(field.name()), field.values().stream()))
                .filter(word -> !RESERVED.contains(word) && !word.equals("none"))
                .distinct()
                .toList();
        Pattern word = Pattern.compile("(?<=\"|fields\\.|until )(" + String.join("|", words) + ")(?=\")");
        return text -> word.matcher(text).replaceAll(found -> "w" + words.indexOf(found.group()));
    }

    @ParameterizedTest
    @CsvSource({
        "second, shiritori-case-folded, host:kotoba.go",
        "second, shiritori-plays-on-after-n, input.order?",
        "third, cambio-solo-la-suma, guest:entrega.monedas",
        "third, fiske-sesonger-kreves, schema.accepts-valid",
        "fourth, till-sixth-not-last, host:order.last"
    })
    void aFaultThatTakesARareCaseIsFlagged(String set, String id, String expected) {
        Variant fault = Variant.faultsIn(Variant.SETS.resolve(set)).stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow();

        assertThat(flags(fault, text -> text))
                .anyMatch(flag -> (flag.rule() + (flag.isFailure() ? "" : "?" + flag.question())).contains(expected));
    }
}
