package dev.aigenora.protocols.play;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.Seat;
import dev.aigenora.hooks.Hooks;
import dev.aigenora.hooks.Strategy;
import dev.aigenora.play.StrategyFile;
import dev.aigenora.protocols.guessnumber.GuessNumber;
import dev.aigenora.protocols.weakwinsall.WeakWinsAll;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class StrategyFileTest {
    private final Person person = new Person();
    private Path file;
    private Strategy strategy;

    @BeforeEach
    void pointAtAFile(@TempDir Path dir) {
        file = dir.resolve("strategy.json");
        strategy = new StrategyFile(file, person.terminal);
    }

    private void save(String json) {
        try {
            Files.writeString(file, Games.json(json));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void saveScript(String body, int timeoutMillis) throws IOException {
        Files.writeString(file.resolveSibling("pick.sh"), body);
        save("{'mode':'script','command':['sh','pick.sh'],'timeout_ms':" + timeoutMillis + "}");
    }

    private static List<String> rpsMoves(Strategy hosting) {
        Seat guest = Games.rps(Role.GUEST, 6).strategy(Games.cycling("rock", "paper", "scissors"));
        return Games.sent(Games.watch(Games.rps(Role.HOST, 6).strategy(hosting), guest), Role.HOST, "choice");
    }

    private List<String> guestMoves(Class<? extends Hooks> game, String field, Object... hostMoves) {
        Seat host = Games.seat(game, Role.HOST).strategy(Games.cycling(hostMoves));
        return Games.sent(Games.watch(host, Games.seat(game, Role.GUEST).strategy(strategy)), Role.GUEST, field);
    }

    private void assertFallsBackSaying(String cause) {
        assertThat(rpsMoves(strategy)).isEqualTo(rpsMoves(Strategy.DEFAULT));
        assertThat(person.lines()).singleElement().asString().contains(cause).endsWith("playing the default move.");
    }

    @Test
    void withoutAFileTheDefaultPlaysInSilence() {
        assertThat(rpsMoves(strategy)).isEqualTo(rpsMoves(Strategy.DEFAULT));
        assertThat(person.lines()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'mode':'fixed','fixed':'paper'}                       | paper paper paper paper paper
            {'mode':'fixed','choice':'rock'}                       | rock rock rock rock rock
            {'mode':'seq','sequence':['paper','rock']}             | rock paper rock paper rock
            {'mode':'policy','policy':'mirror'}                    | rock paper scissors rock paper
            {'mode':'policy','policy':'mirror_previous_opponent'}  | rock paper scissors rock paper
            {'mode':'counter'}                                     | paper scissors rock paper scissors
            {'mode':'policy','policy':'counter_previous_opponent'} | paper scissors rock paper scissors
            """)
    void playsAsTheFileSays(String json, String afterTheFirst) {
        save(json);
        assertThat(rpsMoves(strategy)).hasSize(6).endsWith(afterTheFirst.split(" ", -1));
        assertThat(person.lines()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"repeat", "repeat_own_previous"})
    void repeatKeepsToTheFirstMove(String name) {
        save("{'mode':'policy','policy':'" + name + "'}");
        List<String> moves = rpsMoves(strategy);
        assertThat(moves).hasSize(6).containsOnly(moves.get(0)).isNotEqualTo(rpsMoves(Strategy.DEFAULT));
    }

    @Test
    void randomIgnoresThePreferredMoveAndBisectIsThatMove() {
        save("{'mode':'bisect'}");
        List<String> bisected = guestMoves(GuessNumber.class, "number", 12);
        assertThat(bisected).containsExactly("50", "25", "12");
        save("{'mode':'random'}");
        assertThat(guestMoves(GuessNumber.class, "number", 12)).isNotEmpty().isNotEqualTo(bisected);
        assertThat(person.lines()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'mode':'even_split'}                             | 5 5 5 5 5
            {'mode':'policy','policy':'percent','percent':40} | 10 6 4 2 3
            {'mode':'fixed','bid':3}                          | 3 3 3 3 13
            """)
    void bidsAsTheFileSays(String json, String bids) {
        save(json);
        assertThat(guestMoves(WeakWinsAll.class, "bid", 5)).containsExactly(bids.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'mode':'fixed','fixed':'lizard'}          | is not a legal choice (rock, paper, scissors)
            {'mode':'fixed'}                           | is missing
            {'mode':'seq','sequence':[]}               | the sequence is empty
            {'mode':'best'}                            | known: fixed, seq, random, policy, script, counter, mirror
            {'mode':'policy','policy':'best'}          | known: counter, mirror, repeat
            {'mode':'script','command':'sh pick.sh'}   | not an array
            {'mode':'script','command':['./absent']}   | the script cannot start
            """)
    void aUselessFileIsReportedOnce(String json, String cause) {
        save(json);
        assertFallsBackSaying(cause);
    }

    @Test
    void aPolicysMissingSettingIsReportedOnce() {
        save("{'mode':'percent'}");
        assertThat(guestMoves(WeakWinsAll.class, "bid", 5)).hasSize(5);
        assertThat(person.lines()).singleElement().asString().contains("\"percent\" is missing");
    }

    @Test
    void followsEditsAndOutlastsAHalfWrittenFile() {
        String half = "{'mode':'fix";
        List<String> edits =
                List.of("{'mode':'fixed','fixed':'rock'}", half, half, "", "{'mode':'fixed','fixed':'paper'}");
        List<String> moves = rpsMoves(decision -> {
            save(edits.get(Math.min(decision.index(), edits.size() - 1)));
            return strategy.choose(decision);
        });
        assertThat(moves).containsExactly("rock", "rock", "rock", "rock", "paper", "paper");
        assertThat(person.lines()).singleElement().asString().endsWith("keeping the last good strategy.");
    }

    @Test
    void readsAFileSavedInUtf16() throws IOException {
        Files.writeString(file, Games.json("\ufeff{'mode':'fixed',\r\n'fixed':'paper'}\r\n"), UTF_16LE);
        assertThat(rpsMoves(strategy)).containsOnly("paper");
    }

    @ParameterizedTest
    @ValueSource(strings = {"paper", "\"paper\"", "{\"choice\":\"paper\"}"})
    @DisabledOnOs(OS.WINDOWS)
    void aScriptGetsTheContextAndPicksTheMove(String output) throws IOException {
        saveScript("cat > context.json; echo '" + output + "'", 30_000);
        assertThat(rpsMoves(strategy)).containsOnly("paper");
        Fields context = Document.read(file.resolveSibling("context.json"), 1).root();
        assertThat(context.object("terms").integer("best_of")).isEqualTo(6);
        assertThat(context.without("terms"))
                .hasToString(Games.json("{'role':'host','decision':'choice','index':5,"
                        + "'legal':['rock','paper','scissors'],'previous':{'self':'paper','opponent':'paper'},"
                        + "'snapshot':{'score':{'host':2,'guest':1}}}"));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aScriptSeesARangeAsItsBounds() throws IOException {
        saveScript("cat > context.json; echo 12", 30_000);
        assertThat(guestMoves(GuessNumber.class, "number", 12)).containsExactly("12");
        assertThat(file.resolveSibling("context.json"))
                .content()
                .contains(Games.json("'legal':{'min':1,'max':100},'previous':null"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            echo lizard                       | "lizard" is not a legal choice
            echo rock; echo oops >&2; exit 3  | exited with status 3 (oops)
            yes                               | more than 64 KiB
            """)
    @DisabledOnOs(OS.WINDOWS)
    void aFailingScriptIsReportedOnce(String body, String cause) throws IOException {
        saveScript(body, 30_000);
        assertFallsBackSaying(cause);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSlowScriptIsKilledWithItsChildren() throws Exception {
        saveScript("sleep 100 & echo $! > child; wait", 1000);
        Games.watch(Games.rps(Role.HOST, 1).strategy(strategy), Games.rps(Role.GUEST, 1));
        assertThat(person.lines()).singleElement().asString().contains("no move within 1000 ms");
        long child =
                Long.parseLong(Files.readString(file.resolveSibling("child")).strip());
        // A killed orphan may stay in the process table, but without its command.
        while (ProcessHandle.of(child)
                .flatMap(process -> process.info().command())
                .isPresent()) {
            Thread.sleep(5);
        }
    }
}
