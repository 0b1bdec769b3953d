package dev.aigenora.kit.result;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.stored.Records;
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
        Records.requireFormat(json, FORMAT, "transcript");
        // A match without a winner may say so with null, which is not the same as saying nothing.
        return Records.read(
                Json.NULL.equals(json.find("outcome")) ? json.with("outcome", Outcome.NONE) : json, Recording.class);
    }

    /** The file. Its {@code spec} is a remark that recordings of the Python client have. */
    record Saved(
            Optional<Integer> format,
            Optional<String> protocol,
            Optional<String> protocolId,
            Optional<Object> spec,
            Optional<String> rule,
            Optional<String> summary,
            Optional<Fields> options,
            Optional<Outcome> outcome,
            Optional<Role> refusedBy,
            List<Row> wire,
            Optional<Long> seed,
            Optional<Scenario> scenario) {}

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Recording of(Saved saved) {
        Refusal.require(
                saved.scenario().isEmpty()
                        || (saved.rule().isPresent() && saved.seed().isPresent()),
                "a scenario needs a rule and a seed");
        Refusal.require(
                saved.scenario().isPresent() || saved.wire().stream().anyMatch(Row::isFrame), "wire has no frame");
        return new Recording(
                saved.protocol().orElse(""),
                saved.protocolId().orElse(""),
                saved.options().orElse(Fields.EMPTY),
                saved.wire(),
                saved.outcome(),
                saved.refusedBy(),
                saved.scenario()
                        .map(scenario -> new Failure(
                                saved.rule().orElseThrow(),
                                saved.summary().orElse(""),
                                saved.seed().orElseThrow(),
                                scenario)));
    }

    @JsonValue
    Saved saved() {
        return new Saved(
                Optional.of(FORMAT),
                Optional.of(protocol),
                Optional.of(protocolId),
                Optional.empty(),
                failure.map(Failure::rule),
                failure.map(Failure::summary),
                Optional.of(options),
                outcome,
                refusedBy,
                wire,
                failure.map(Failure::seed),
                failure.map(Failure::scenario));
    }

    /** The text of the file. */
    public String toText() {
        return Json.pretty(Records.write(this), 2);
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
