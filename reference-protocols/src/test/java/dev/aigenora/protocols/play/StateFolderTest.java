package dev.aigenora.protocols.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.aigenora.engine.Seat;
import dev.aigenora.play.StateFolder;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StateFolderTest {
    @TempDir
    Path dir;

    private Fields read(String name) {
        return Document.read(dir.resolve(name), 1).root();
    }

    @Test
    void theFilesAreWholeAndCurrentAtEachDecision() {
        List<Fields> snapshots = new ArrayList<>();
        Seat host = Games.rps(Role.HOST, 2).listener(new StateFolder(dir)).strategy(decision -> {
            snapshots.add(read("snapshot.json"));
            decision.match().live().put("asked", decision.index());
            return "paper";
        });
        Games.watch(host, Games.rps(Role.GUEST, 2).strategy(decision -> "rock"));
        assertThat(snapshots).map(Fields::toString).containsExactly("{}", Games.json("{'score':{'host':1,'guest':0}}"));
        assertThat(read("state.json").integer("asked")).isEqualTo(1);
        assertThat(dir.resolve("details.jsonl"))
                .content()
                .hasLineCount(2)
                .endsWith(Games.json("'game_winner':'host'}\n"));
    }

    @Test
    void aReaderNeverFindsHalfASnapshot() throws Exception {
        StateFolder folder = new StateFolder(dir);
        Fields large = Fields.EMPTY.with("text", "x".repeat(100_000));
        Future<?> writing = Games.inBackground(() -> {
            IntStream.range(0, 100).forEach(i -> folder.updated(large));
            return large;
        });
        while (!writing.isDone()) {
            assertThat(read("snapshot.json")).isIn(Fields.EMPTY, large);
        }
        assertThat(read("snapshot.json")).isEqualTo(writing.get());
    }

    @Test
    void aNewMatchStartsCleanButKeepsTheStrategy() throws IOException {
        for (String name : List.of("snapshot.json", "state.json", "details.jsonl", "strategy.json")) {
            Files.writeString(dir.resolve(name), "{\"old\":1}\n");
        }
        new StateFolder(dir).appended(Fields.EMPTY.with("new", 1));
        assertThat(List.of(read("snapshot.json"), read("state.json"))).containsOnly(Fields.EMPTY);
        assertThat(dir.resolve("details.jsonl")).hasContent("{\"new\":1}");
        assertThat(read("strategy.json").has("old")).isTrue();
    }

    @Test
    void aFileInPlaceOfTheFolderIsBadInput() throws IOException {
        Path file = Files.createFile(dir.resolve("file"));
        assertThatThrownBy(() -> new StateFolder(file))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith(file + ": cannot be used as a state folder");
    }
}
