package dev.aigenora.kit.report;

import dev.aigenora.kit.result.Answers;
import dev.aigenora.kit.result.Formats;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Question;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.result.RuleResult;
import dev.aigenora.kit.rules.Rule;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Refusal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** A report as an unsigned in-toto Statement with the test-result predicate. */
public final class Certificate {
    /** The name of the file. */
    public static final String FILE = "certificate.json";

    private static final int FORMAT = 2;

    private Certificate() {}

    /** One digest for a list of files: the SHA-256 of a JSON object of their digests, sorted by name. */
    static String digest(Map<String, String> files) {
        return Commitment.hex(Commitment.newDigest().digest(Json.bytes(Fields.from(new TreeMap<>(files)))));
    }

    /** The result, and why a certificate is not for these files and this protocol; nothing if it is. */
    public static Summary check(Path file, Map<String, String> files, String protocolId) {
        return Document.read(file, 64).as(statement -> {
            Fields predicate = statement.object("predicate");
            Fields notes = annotations(statement);
            Formats.require(notes, FORMAT, "certificate");
            List<Fields> subject = statement.list("subject", Fields.class);
            boolean first = notes.integer("format") == 1;
            Map<String, String> listed = new TreeMap<>();
            for (Fields entry : first ? subject : notes.list("files", Fields.class)) {
                // The first format named a jar by its file.
                boolean jar = first
                        && files.containsKey("main.jar")
                        && entry.text("name").matches("[^/]*\\.jar");
                listed.put(
                        jar ? "main.jar" : entry.text("name"),
                        entry.object("digest").text("sha256"));
            }
            List<String> lines = new ArrayList<>();
            if (!first
                    && (subject.size() != 1
                            || !subject.get(0).object("digest").text("sha256").equals(digest(listed)))) {
                lines.add("Its subject is not the digest of the files that it lists.");
            } else if (!notes.text("protocol_id").equals(protocolId)) {
                lines.add("It is for another protocol id.");
            }
            listed.forEach((name, digest) -> lines.addAll(
                    digest.equals(files.get(name))
                            ? List.of()
                            : List.of(name + (files.containsKey(name) ? " has changed." : " is missing."))));
            files.keySet().stream()
                    .filter(name -> !listed.containsKey(name))
                    .forEach(name -> lines.add(name + " is not covered."));
            boolean fits = lines.isEmpty();
            lines.subList(Math.min(lines.size(), 30), lines.size()).clear();
            lines.add(
                    fits
                            ? "The certificate is for exactly these " + files.size() + " files, and its grade is "
                                    + notes.text("grade") + "."
                            : "The certificate is not for this target.");
            return Summary.of(fits && !predicate.text("result").equals("FAILED"), lines);
        });
    }

    /** The driver's command that a certificate records, if any. */
    public static Optional<String> command(Path file) {
        return Document.read(file, 64)
                .as(statement -> Optional.ofNullable(annotations(statement).find("command"))
                        .map(Object::toString));
    }

    private static Fields annotations(Fields statement) {
        List<Fields> configuration = statement.object("predicate").list("configuration", Fields.class);
        Refusal.require(!configuration.isEmpty(), "it has no configuration");
        return configuration.get(0).object("annotations");
    }

    private static Fields descriptor(String name, String sha256) {
        return Fields.EMPTY.with("name", name).with("digest", Fields.EMPTY.with("sha256", sha256));
    }

    /**
     * The text of the file.
     *
     * @param files the SHA-256 of everything of the implementation that could run
     * @param setting what else the verdict rests on, such as the client's version
     */
    public static String text(Report report, Map<String, String> files, Fields setting) {
        Fields annotations = Fields.EMPTY
                .with("format", FORMAT)
                .with("protocol", report.name())
                .with("protocol_id", report.protocolId())
                .with("grade", report.grade())
                .with(
                        "kit_version",
                        Objects.requireNonNullElse(
                                Certificate.class.getPackage().getImplementationVersion(), "development"))
                .withAll(setting)
                .with("seed", report.seed())
                .with("matches", report.matches())
                .with(
                        "waivers",
                        report.rules().stream()
                                .filter(result -> result.status() == RuleResult.Status.WAIVED)
                                .map(result -> Fields.EMPTY
                                        .with("rule", result.rule().id())
                                        .with("reason", result.waiver()))
                                .toList())
                .with(
                        "answers",
                        report.answers().stream().map(Answers.Answer::toJson).toList())
                .with("questions", report.questions().stream().map(Question::id).toList())
                .with("left_out", report.gaps())
                .with(
                        "files",
                        files.entrySet().stream()
                                .map(file -> descriptor(file.getKey(), file.getValue()))
                                .toList());
        Predicate<RuleResult> required = result -> result.rule().level() == Rule.Level.REQUIRED;
        Fields predicate = Fields.EMPTY
                .with(
                        "result",
                        report.grade() == Grade.HARDENED
                                ? "PASSED"
                                : report.grade() == Grade.CONFORMANT ? "WARNED" : "FAILED")
                .with(
                        "configuration",
                        List.of(descriptor("aigenora-protocol", report.protocolId())
                                .with("annotations", annotations)))
                .with("passedTests", ids(report, result -> result.status() == RuleResult.Status.PASSED))
                .with(
                        "warnedTests",
                        ids(
                                report,
                                result -> result.isBroken()
                                        ? !required.test(result)
                                        : !result.questions().isEmpty()
                                                || !result.findings().isEmpty()))
                .with("failedTests", ids(report, required.and(RuleResult::isBroken)));
        return Json.pretty(
                Fields.EMPTY
                        .with("_type", "https://in-toto.io/Statement/v1")
                        .with("subject", List.of(descriptor(report.name(), digest(files))))
                        .with("predicateType", "https://in-toto.io/attestation/test-result/v0.1")
                        .with("predicate", predicate),
                6);
    }

    private static List<String> ids(Report report, Predicate<RuleResult> test) {
        return report.rules().stream()
                .filter(test)
                .map(result -> result.rule().id())
                .toList();
    }
}
