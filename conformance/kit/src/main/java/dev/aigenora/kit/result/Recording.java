package dev.aigenora.kit.result;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.scenario.ScenarioJson;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A saved transcript: a match that was played or written by hand, or a finding with the scenario that shows it.
 *
 * @param protocol the spec's name; empty if it is for any protocol
 * @param outcome how the match must end, if it says
 * @param refusedBy the side that must refuse the last frame that it is given, if one must
 * @param failure what makes it a finding
 */
public record Recording(
        String protocol,
        String protocolId,
        Fields options,
        List<Row> wire,
        Optional<Outcome> outcome,
        Optional<Role> refusedBy,
        Optional<Failure> failure) {
    /** The version of the file. */
    public static final int FORMAT = 1;

    /**
     * How to bring a failure about again.
     *
     * @param seed the seed of the run, from which the kit learns the game again
     */
    public record Failure(String rule, String summary, long seed, Scenario scenario) {}

    /** Reads a file, or throws {@link BadInput}. */
    public static Recording read(Path file) {
        return Document.read(file, 64).as(Recording::from);
    }

    /** Reads the JSON of a file, or throws {@link Refusal}. */
    public static Recording from(Fields json) {
        Formats.require(json, FORMAT, "transcript");
        Formats.allowOnly(
                json,
                "format",
                "protocol",
                "protocol_id",
                "spec",
                "rule",
                "summary",
                "options",
                "outcome",
                "refused_by",
                "wire",
                "seed",
                "scenario");
        Optional<Failure> failure = json.has("scenario")
                ? Optional.of(new Failure(
                        json.text("rule"),
                        json.text("summary", ""),
                        json.longInteger("seed"),
                        ScenarioJson.read(json.object("scenario"))))
                : Optional.empty();
        List<Row> wire = json.list("wire", Fields.class).stream().map(Row::from).toList();
        Refusal.require(failure.isPresent() || wire.stream().anyMatch(Row::isFrame), "wire has no frame");
        return new Recording(
                json.text("protocol", ""),
                json.text("protocol_id", ""),
                json.has("options") ? json.object("options") : Fields.EMPTY,
                wire,
                !json.has("outcome")
                        ? Optional.empty()
                        : Optional.of(
                                Json.NULL.equals(json.get("outcome"))
                                        ? Outcome.NONE
                                        : json.constant("outcome", Outcome.class)),
                json.has("refused_by") ? Optional.of(json.constant("refused_by", Role.class)) : Optional.empty(),
                failure);
    }

    /** The text of the file. */
    public String toText() {
        Fields json =
                Fields.EMPTY.with("format", FORMAT).with("protocol", protocol).with("protocol_id", protocolId);
        if (failure.isPresent()) {
            json = json.with("rule", failure.get().rule())
                    .with("summary", failure.get().summary());
        }
        json = json.with("options", options);
        json = outcome.isPresent() ? json.with("outcome", outcome.get()) : json;
        json = refusedBy.isPresent() ? json.with("refused_by", refusedBy.get()) : json;
        json = json.with("wire", wire.stream().map(Row::toJson).toList());
        if (failure.isPresent()) {
            json = json.with("seed", failure.get().seed())
                    .with("scenario", ScenarioJson.write(failure.get().scenario()));
        }
        return Json.pretty(json, 2);
    }

    /** The frames, without the events between them. */
    public List<Frame> frames(Spec spec) {
        List<Frame> frames = new ArrayList<>();
        for (Row row : wire) {
            if (row.content() != null) {
                Line line = row.content() instanceof Fields fields
                        ? Line.of(Message.of(fields))
                        : Line.of(row.content().toString());
                frames.add(Frame.of(spec, row.side(), line));
            }
        }
        return frames;
    }
}
