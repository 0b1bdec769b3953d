package dev.aigenora.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.aigenora.engine.Protocol;
import dev.aigenora.hooks.Step;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.result.RuleResult;
import dev.aigenora.kit.suite.Suite;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.PythonClient;
import dev.aigenora.kit.target.References;
import dev.aigenora.kit.target.Target;
import dev.aigenora.protocols.tictactoe.TicTacToe;
import dev.aigenora.protocols.weakwinsall.WeakWinsAll;
import dev.aigenora.spec.Problem;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the Python client loads and plays, as {@code lint} and the engine see it. */
class ClientSpecsTest {
    private static final String BLOCKS = """
            {"realtime": {"tick_rate_hz": 10, "input_delay_ticks": 2, "snapshot_every_ticks": 5, "max_command_lead_ticks": 20, \
            "max_commands_per_frame": 8, "disconnect_policy": "abort"}, \
            "group": {"min_participants": 3, "max_participants": 9, "allow_late_join": true, "recovery_mode": "exact", "start_policy": "full", \
            "checkpoint_every_events": 4, "max_action_bytes": 512, "max_events_per_action": 8, \
            "peer_channels": {"enabled": true, "routing": "hook", "channels": ["a", "b"], "max_message_bytes": 300}}}""";

    private static final String LOADER = """
            import pathlib, sys
            from aigenora.proto.spec_version import check_spec_version
            from aigenora.proto.validate import load_spec
            for file in sorted(pathlib.Path(sys.argv[1]).iterdir()):
                try:
                    check_spec_version(load_spec(file))
                    print("loads")
                except Exception:
                    print("refused")
            """;

    @TempDir
    Path scratch;

    private static Fields reference(String name) {
        return Protocol.of(References.named(name).orElseThrow()).spec().json();
    }

    private static Spec spec(Object json) {
        return new Spec(Document.parse("spec", json.toString().getBytes(UTF_8)));
    }

    private static Fields withBlock(String block) {
        Fields flow = Fields.EMPTY
                .with("mode", "authoritative_" + block)
                .with(block, Line.of(BLOCKS).object().get(block));
        return reference("tic-tac-toe").with("flow", flow);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            coin-flip    | "repeat":"[^"]*"             | "repeat":null                       | must be one of best_of
            coin-flip    | "spec_version"               | "shadow_judge":"true","spec_version" | must be true or false
            coin-flip    | "round":\\{"type":"integer","min":0 | "round":{"type":"integer","min":1   | must allow 0
            human-chat   | "seq":                       | "serial":                           | must allow a chat of text and seq
            human-chat   | "direction":"both"           | "direction":"host_to_guest"         | with the direction both
            crazy-eights | mp_setup_a                   | mp_setup                            | mp_setup_a
            group        | "min_participants":3         | "min_participants":10               | from 10 to 32
            group        | "exact"                      | "best_effort"                       | restart_round
            realtime     | "tick_rate_hz":10,           | ''                                  | from 1 to 60
            """)
    void whatTheClientCannotPlayFailsWithItsCause(String base, String old, String changed, String cause) {
        Fields sound = References.named(base).isPresent() ? reference(base) : withBlock(base);
        assertThat(spec(sound).problems()).isEmpty();
        assertThat(spec(sound.toString().replaceAll(old, changed)).problems())
                .anyMatch(problem -> problem.cause().contains(cause));
    }

    @Test
    void aByteOrderMarkIsReadAndRemarkedOn() {
        Spec spec = spec("\uFEFF" + reference("rps"));
        assertThat(spec.problems()).isEmpty();
        assertThat(spec.advice()).singleElement().asString().contains("byte order mark");
    }

    @Test
    void theHandshakeMayHaveOtherNamesAndEndNeedNotBeDeclared() {
        Fields bids = reference("weak-wins-all");
        List<Fields> messages = bids.list("messages", Fields.class).stream()
                .filter(message -> !message.text("name").equals("end"))
                .toList();
        Spec endless = spec(
                bids.with("messages", messages).with("flow", bids.object("flow").without("phases")));
        Spec renamed = spec(
                reference("tic-tac-toe").toString().replace("join", "hello").replace("ready", "welcome"));
        for (Protocol protocol : List.of(
                Protocol.of(WeakWinsAll.class).withSpec(endless),
                Protocol.of(TicTacToe.class).withSpec(renamed))) {
            Report report = Suite.run(new Table(JvmTarget.of(protocol), Optional.empty()), Trials.settings());
            assertThat(report.grade()).as(Trials.describe(report)).isEqualTo(Grade.HARDENED);
        }
    }

    @Test
    void theTermsOfAHandshakeUnderOtherNamesAreAttackedButThoseOfALaterFrameAreNot() {
        Spec spec = spec(Sketch.spec("option size 1..9 3", "guest join size:integer", "host ready size:integer")
                .json()
                .toString()
                .replace("join", "ask")
                .replace("ready", "tell"));
        Message ask = Message.of("ask").with("size", 3);
        Target twice = Sketch.target(
                spec,
                () -> (match, theirs) -> theirs.is("tell")
                        ? Step.finish()
                        : match.role() == Role.GUEST
                                ? Step.send(ask)
                                : Step.finish(Message.of("tell").with("size", 50)));

        Report report = Trials.run(twice, "input.terms", "pair.completes");

        assertThat(report.findings()).as(Trials.describe(report)).isEmpty();
        assertThat(report.rule("input.terms").guestCases()).isPositive();
        assertThat(Trials.run(twice).rule("input.order").status()).isEqualTo(RuleResult.Status.NOT_APPLICABLE);
    }

    @Test
    void lintAgreesWithTheRealClientOnWhatLoads() throws IOException {
        PythonClient client = RealClientTest.client();
        List<Fields> bases = List.of(
                reference("coin-flip"),
                reference("guess-number"),
                reference("human-chat"),
                reference("briscola"),
                withBlock("realtime"),
                withBlock("group"),
                withBlock("group"));
        SplittableRandom random = new SplittableRandom(1);
        List<Spec> specs = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            Fields base = bases.get(i % bases.size());
            String key = List.of("flow", "flow", "flow", "flow", "timing", "shadow_judge", "spec_version", "messages")
                    .get(random.nextInt(8));
            specs.add(spec(base.with(key, mutated(Objects.requireNonNullElse(base.find(key), true), random))));
            Disk.write(
                    scratch.resolve("%04d.json".formatted(i)),
                    specs.get(i).json().toString());
        }
        ProcessBuilder loader = new ProcessBuilder(client.executable(), "-B", "-c", LOADER, scratch.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        loader.environment().put("PYTHONPATH", String.join(File.pathSeparator, client.searchPath()));
        loader.environment().put("P2P_SERVER", "http://127.0.0.1:9");
        List<String> verdicts = new String(loader.start().getInputStream().readAllBytes(), UTF_8)
                .lines()
                .toList();
        assertThat(verdicts).hasSameSizeAs(specs).contains("loads", "refused");
        for (int i = 0; i < specs.size(); i++) {
            List<Problem> problems = specs.get(i).problems();
            if (verdicts.get(i).equals("refused")) {
                assertThat(problems).as("%s", specs.get(i).json()).isNotEmpty();
            } else {
                // What is blamed on the client outside the messages must be something that it does not load.
                assertThat(problems)
                        .noneMatch(problem -> problem.category() == Problem.Category.CLIENT
                                && !problem.path().startsWith("$.messages"));
            }
        }
    }

    private static Object mutated(Object value, SplittableRandom random) {
        if (value instanceof Fields fields && fields.size() > 0 && random.nextInt(12) > 0) {
            String name = fields.nameAt(random.nextInt(fields.size()));
            int what = random.nextInt(10);
            return what == 0
                    ? fields.without(name)
                    : what == 1 ? fields.with("extra", 1) : fields.with(name, mutated(fields.get(name), random));
        } else if (value instanceof List<?> list && !list.isEmpty() && random.nextInt(6) > 0) {
            List<Object> copy = new ArrayList<>(list);
            int at = random.nextInt(copy.size());
            copy.set(at, mutated(copy.get(at), random));
            return copy;
        }
        List<Object> odd = List.of(
                Json.NULL,
                true,
                false,
                "",
                "true",
                "best_of",
                "free",
                "a",
                -1,
                0,
                1,
                2,
                33,
                61,
                257,
                70_000,
                1.0,
                List.of(),
                Fields.EMPTY);
        return odd.get(random.nextInt(odd.size()));
    }
}
