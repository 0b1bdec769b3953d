package dev.aigenora.kit.job;

import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.stored.Records;
import dev.aigenora.wire.Json;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Records that one process leaves in a file for another, which may be looking at any moment. */
public final class Handover {
    private Handover() {}

    /** Writes the file whole or not at all. */
    public static void leave(Path file, Record content) {
        Disk.replace(file, Json.bytes(Records.write(content)));
    }

    /** What has been left there so far. */
    public static <T> Optional<T> find(Path file, Class<T> type) {
        return Files.exists(file) ? Optional.of(Records.read(file, type)) : Optional.empty();
    }
}
