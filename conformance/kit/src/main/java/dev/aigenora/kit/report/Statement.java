package dev.aigenora.kit.report;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.aigenora.kit.result.Answers;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.stored.Records;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Refusal;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A certificate as it is stored. In-toto has readers ignore keys that they do not know, except in our own notes. */
@JsonIgnoreProperties(ignoreUnknown = true)
record Statement(
        @JsonProperty("_type") String type,
        @JsonProperty("subject") List<Resource> subject,
        @JsonProperty("predicateType") String predicateType,
        @JsonProperty("predicate") TestResult predicate) {
    @JsonIgnoreProperties(ignoreUnknown = true)
    record Resource(String name, Map<String, String> digest, Optional<Notes> annotations) {
        static Resource of(String name, String sha256, Optional<Notes> annotations) {
            return new Resource(name, Map.of("sha256", sha256), annotations);
        }

        String sha256() {
            return digest.getOrDefault("sha256", "");
        }
    }

    @JsonIgnoreProperties(ignoreUnknown = true)
    record TestResult(
            String result,
            List<Resource> configuration,
            @JsonProperty("passedTests") List<String> passed,
            @JsonProperty("warnedTests") List<String> warned,
            @JsonProperty("failedTests") List<String> failed) {}

    /**
     * What the verdict rests on. Format 1 has {@code not_run}, lists the files as its subject, and lacks the other
     * optional parts but the command.
     *
     * @param clientVersion JSON's null unless the target is a Python bundle
     */
    record Notes(
            int format,
            String protocol,
            String protocolId,
            Grade grade,
            String kitVersion,
            Object clientVersion,
            Optional<Boolean> sandboxed,
            Optional<String> command,
            long seed,
            long matches,
            List<Waiver> waivers,
            Optional<List<Answers.Answer>> answers,
            Optional<List<String>> questions,
            Optional<List<String>> notRun,
            List<String> leftOut,
            Optional<List<Resource>> files) {}

    record Waiver(String rule, String reason) {}

    /** Reads a file, or throws {@link BadInput}. */
    static Statement read(Path file) {
        return Document.read(file, 64).as(json -> {
            List<Fields> configuration = json.object("predicate").list("configuration", Fields.class);
            Refusal.require(!configuration.isEmpty(), "it has no configuration");
            Records.requireFormat(configuration.get(0).object("annotations"), Certificate.FORMAT, "certificate");
            return Records.read(json, Statement.class);
        });
    }

    Notes notes() {
        return predicate.configuration().get(0).annotations().orElseThrow();
    }
}
