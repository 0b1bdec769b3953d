package dev.aigenora.benchmarks;

import dev.aigenora.engine.Protocol;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.report.Console;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Plan;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.suite.Narrator;
import dev.aigenora.kit.target.DriverProtocol;
import dev.aigenora.kit.target.JvmTarget;
import dev.aigenora.kit.target.Steering;
import dev.aigenora.protocols.rps.RockPaperScissors;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A Jazzer target for the kit's own readers. Anything but a result or a clean refusal is a finding. */
public final class Readers {
    private static final Spec SPEC = Protocol.of(RockPaperScissors.class).spec();
    private static final Table TABLE = new Table(JvmTarget.of(Protocol.of(RockPaperScissors.class)), Optional.empty());

    private static String reader = "";

    private Readers() {}

    /** Takes spec, frame, transcript or reply, and the folder of the corpus, in which it puts valid inputs. */
    public static void fuzzerInitialize(String[] args) {
        reader = args[0];
        List<String> samples = samples(reader);
        for (int i = 0; i < samples.size(); i++) {
            Disk.write(Path.of(args[1], "sample-" + i), samples.get(i));
        }
    }

    static List<String> samples(String kind) {
        Scenario scenario = Scenario.honest(Fields.EMPTY.with("best_of", 1), 1)
                .withPlans(Plan.always(Plan.FIRST), Plan.always(1))
                .withFaults(List.of(new Fault(Role.HOST, "end", 0, Edit.of(Edit.Op.SHIFT, "round", 1))));
        Transcript match = TABLE.play(scenario);
        return switch (kind) {
            case "spec" ->
                Variant.sound().stream()
                        .map(Variant::spec)
                        .distinct()
                        .map(file -> Spec.read(file).json().toString())
                        .toList();
            case "frame" ->
                match.wire().stream().map(frame -> frame.line().toString()).toList();
            case "transcript" ->
                List.of(new Recording(
                                "x",
                                "",
                                scenario.options(),
                                Narrator.rows(match, match.end(), "abort"),
                                Optional.of(Outcome.HOST),
                                Optional.of(Role.GUEST),
                                Optional.of(new Recording.Failure("input.order", "x", 1, scenario)))
                        .toText());
            default ->
                List.of("{\"send\":[\"{}\"],\"state\":\"open\",\"outcome\":null,\"detail\":\"x\",\"shown\":[\"a\"],"
                        + "\"withheld\":\"{}\",\"revision\":1,\"choices\":[{\"by\":\"host\",\"first\":0,\"size\":2}]}");
        };
    }

    /** Reads one input. */
    public static void fuzzerTestOneInput(byte[] input) {
        read(reader, input);
    }

    /** Whether the input was taken, and not refused. */
    static boolean read(String kind, byte[] input) {
        try {
            return switch (kind) {
                case "spec" -> new Spec(Document.parse("spec", input)).isSound();
                case "frame" -> SPEC.problem(Role.HOST, Line.of(input).parse()) == null;
                case "transcript" -> {
                    Recording recording = Document.parse("transcript", input).as(Recording::from);
                    Console.rows(recording.wire(), 40);
                    yield recording.frames(SPEC).size() <= recording.wire().size();
                }
                default ->
                    DriverProtocol.read(Line.of(input), Steering.none(Role.HOST))
                            .isOpen();
            };
        } catch (BadInput | Refusal clean) {
            return false;
        }
    }
}
