package dev.aigenora.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Protocol;
import dev.aigenora.engine.Reply;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.protocols.coinflip.CoinFlip;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Role;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Honest best-of-three coin flips against their floor: the same frames through Jackson, and the same hashes. */
@org.openjdk.jmh.annotations.State(Scope.Thread)
@Fork(3)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
public class Floor {
    private static final int SEEDS = 64;

    private final Protocol protocol = Protocol.of(CoinFlip.class);
    private final Table table = new Table(JvmTarget.of(protocol), Optional.empty());
    private final ObjectMapper mapper = new ObjectMapper();
    private final MessageDigest digest = Commitment.newDigest();
    private final List<Scenario> scenarios = IntStream.range(0, SEEDS)
            .mapToObj(seed -> Scenario.honest(Fields.EMPTY, seed))
            .toList();
    private final List<List<JsonNode>> recorded =
            scenarios.stream().map(this::record).toList();
    private int next;

    /** Runs the benchmarks, and prints each rate as a share of the floor. */
    public static void main(String[] args) throws RunnerException {
        Map<String, Double> rates = new TreeMap<>();
        for (RunResult result :
                new Runner(new OptionsBuilder().include(Floor.class.getName()).build()).run()) {
            rates.put(
                    result.getPrimaryResult().getLabel(),
                    result.getPrimaryResult().getScore());
        }
        rates.forEach((name, rate) -> System.out.printf(
                Locale.ROOT,
                "%-10s %8.0f matches/s %4.0f%% of the floor%n",
                name,
                rate,
                100 * rate / rates.getOrDefault("floor", rate)));
    }

    private List<JsonNode> record(Scenario scenario) {
        List<JsonNode> trees = new ArrayList<>();
        for (Frame frame : table.play(scenario).wire()) {
            try {
                trees.add(mapper.readTree(frame.line().toString()));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return trees;
    }

    /** Each frame is written and parsed once, and each commitment is hashed by its maker and by its receiver. */
    @Benchmark
    public void floor(Blackhole sink) throws IOException {
        for (JsonNode frame : recorded.get(next++ % SEEDS)) {
            JsonNode parsed = mapper.readTree(mapper.writeValueAsBytes(frame));
            sink.consume(parsed);
            for (int side = 0; side < 2 && parsed.has("nonce"); side++) {
                sink.consume(digest.digest((parsed.get("choice").textValue() + ":"
                                + parsed.get("nonce").textValue())
                        .getBytes(UTF_8)));
            }
        }
    }

    /** Two endpoints, with every frame written, parsed, and validated on both sides. */
    @Benchmark
    public Reply engine() {
        Scenario scenario = scenarios.get(next++ % SEEDS);
        Endpoint host = protocol.seat(Role.HOST).seed(scenario.hostSeed()).open();
        Endpoint guest = protocol.seat(Role.GUEST).seed(scenario.guestSeed()).open();
        host.start();
        Reply last = guest.start();
        for (Deque<Line> toHost = new ArrayDeque<>(last.send()); !toHost.isEmpty(); ) {
            for (Line line : host.receive(toHost.remove()).send()) {
                last = guest.receive(line);
                toHost.addAll(last.send());
            }
        }
        return last;
    }

    /** The same under the kit's wire, which validates each frame again and keeps a transcript. */
    @Benchmark
    public Transcript kit() {
        return table.play(scenarios.get(next++ % SEEDS));
    }
}
