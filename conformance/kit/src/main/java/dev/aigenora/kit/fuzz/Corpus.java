package dev.aigenora.kit.fuzz;

import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.search.ScenarioDecoder;
import dev.aigenora.wire.Commitment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A folder of fuzzing inputs, each named by its content, so that two folders merge by copying one into the other. */
public record Corpus(Path folder) {
    /** The longest input that means something. */
    public static final int INPUT_BYTES = 4 * ScenarioDecoder.LENGTH;

    private static final int STARTERS = 32;

    /** The inputs of the first format below a user's folder. Any bytes are a valid input in any release. */
    public static Corpus in(Path root) {
        return new Corpus(root.resolve("v1"));
    }

    /** Gives an empty corpus some whole inputs to start from. */
    public void prime() {
        if (Disk.entries(folder).isEmpty()) {
            SplittableRandom random = new SplittableRandom(0);
            add(new byte[INPUT_BYTES]);
            IntStream.range(0, STARTERS).forEach(i -> add(random(random)));
        }
    }

    static byte[] random(RandomGenerator random) {
        ByteBuffer bytes = ByteBuffer.allocate(INPUT_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(ScenarioDecoder.genes(random));
        return bytes.array();
    }

    void add(byte[] input) {
        Disk.write(
                folder.resolve(HexFormat.of().formatHex(Commitment.newDigest().digest(input), 0, 20)), input);
    }

    List<byte[]> inputs() {
        return Disk.files(folder, null).stream()
                .map(file -> Arrays.copyOf(Disk.read(file), INPUT_BYTES))
                .toList();
    }
}
