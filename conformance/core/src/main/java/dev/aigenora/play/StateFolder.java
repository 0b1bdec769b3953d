package dev.aigenora.play;

import dev.aigenora.hooks.LiveState;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Copies a match's live state to a folder, for dashboards and scripts.
 *
 * <pre>{@code
 * protocol.seat(Role.HOST).listener(new StateFolder(Path.of("state")));
 * }</pre>
 *
 * <p>{@code snapshot.json} and {@code state.json} are replaced atomically, and {@code details.jsonl} grows by whole
 * lines, so all three can be read at any time. Other files in the folder are left alone.
 */
public final class StateFolder implements LiveState.Listener {
    private static final String DETAILS = "details.jsonl";

    private final Path dir;

    /**
     * Makes the folder if need be, and empties the three files for a new match.
     *
     * @throws BadInput if the folder cannot be written
     */
    public StateFolder(Path dir) {
        this.dir = dir;
        try {
            Files.createDirectories(dir);
            AtomicFile.replace(dir.resolve(DETAILS), "");
        } catch (IOException e) {
            throw unwritable(e);
        }
        stored(Fields.EMPTY);
        updated(Fields.EMPTY);
    }

    @Override
    public void stored(Fields state) {
        replace("state.json", state);
    }

    @Override
    public void updated(Fields snapshot) {
        replace("snapshot.json", snapshot);
    }

    @Override
    public void appended(Fields detail) {
        // Files.write would split a long line into several writes.
        try (OutputStream log = new FileOutputStream(dir.resolve(DETAILS).toFile(), true)) {
            Line.of(Json.bytes(detail)).writeTo(log);
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    private void replace(String name, Fields content) {
        try {
            AtomicFile.replace(dir.resolve(name), Json.pretty(content, 1));
        } catch (IOException e) {
            throw unwritable(e);
        }
    }

    private BadInput unwritable(IOException e) {
        return new BadInput(
                dir + ": cannot be used as a state folder (" + e.getClass().getSimpleName() + ": " + e.getMessage()
                        + ")",
                e);
    }
}
