package dev.aigenora.kit.report;

import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Question;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.result.RuleResult;
import dev.aigenora.kit.stored.Records;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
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

    /** Whose file it is in an output folder: a run of {@code verify} replaces the reports, and leaves it alone. */
    public static final String OWNER = "certify";

    static final int FORMAT = 2;
    private static final int MOST_LISTED = 30;

    /**
     * What a verdict rests on besides the files.
     *
     * @param clientVersion the Python client's, for a bundle
     * @param command the driver's, as the user gave it
     */
    public record Setting(Optional<String> clientVersion, boolean sandboxed, Optional<String> command) {}

    private Certificate() {}

    /** One digest for a list of files: the SHA-256 of a JSON object of their digests, sorted by name. */
    static String digest(Map<String, String> files) {
        return Commitment.hex(Commitment.newDigest().digest(Json.bytes(Fields.from(new TreeMap<>(files)))));
    }

    /** The result, and why a certificate is not for these files and this protocol; nothing if it is. */
    public static Summary check(Path file, Map<String, String> files, String protocolId) {
        Statement statement = Statement.read(file);
        Statement.Notes notes = statement.notes();
        boolean first = notes.format() == 1;
        Map<String, String> listed = new TreeMap<>();
        for (Statement.Resource entry :
                first ? statement.subject() : notes.files().orElse(List.of())) {
            // The first format named a jar by its file.
            boolean jar = first && files.containsKey("main.jar") && entry.name().matches("[^/]*\\.jar");
            listed.put(jar ? "main.jar" : entry.name(), entry.sha256());
        }
        List<String> lines = new ArrayList<>();
        if (!first
                && !statement.subject().stream()
                        .map(Statement.Resource::sha256)
                        .toList()
                        .equals(List.of(digest(listed)))) {
            lines.add("Its subject is not the digest of the files that it lists.");
        } else if (!notes.protocolId().equals(protocolId)) {
            lines.add("It is for another protocol id.");
        }
        listed.forEach((name, digest) -> {
            if (!digest.equals(files.get(name))) {
                lines.add(name + (files.containsKey(name) ? " has changed." : " is missing."));
            }
        });
        files.keySet().stream()
                .filter(name -> !listed.containsKey(name))
                .forEach(name -> lines.add(name + " is not covered."));
        boolean fits = lines.isEmpty();
        lines.subList(Math.min(lines.size(), MOST_LISTED), lines.size()).clear();
        lines.add(
                fits
                        ? "The certificate is for exactly these " + files.size() + " files, and its grade is "
                                + notes.grade() + "."
                        : "The certificate is not for this target.");
        return Summary.of(fits && !statement.predicate().result().equals("FAILED"), lines);
    }

    /** The driver's command that a certificate records, if any. */
    public static Optional<String> command(Path file) {
        return Statement.read(file).notes().command();
    }

    /** The text of the file, given the SHA-256 of everything of the implementation that could run. */
    public static String text(Report report, Map<String, String> files, Setting setting) {
        Statement.TestResult result = new Statement.TestResult(
                report.grade() == Grade.HARDENED ? "PASSED" : report.grade() == Grade.CONFORMANT ? "WARNED" : "FAILED",
                List.of(Statement.Resource.of(
                        "aigenora-protocol", report.protocolId(), Optional.of(notes(report, files, setting)))),
                ids(report, rule -> rule.status() == RuleResult.Status.PASSED),
                ids(
                        report,
                        rule -> rule.isBroken()
                                ? !rule.rule().required()
                                : !rule.questions().isEmpty()
                                        || !rule.findings().isEmpty()),
                ids(report, rule -> rule.isBroken() && rule.rule().required()));
        Statement statement = new Statement(
                "https://in-toto.io/Statement/v1",
                List.of(Statement.Resource.of(report.name(), digest(files), Optional.empty())),
                "https://in-toto.io/attestation/test-result/v0.1",
                result);
        return Json.pretty(Records.write(statement), 6);
    }

    private static Statement.Notes notes(Report report, Map<String, String> files, Setting setting) {
        return new Statement.Notes(
                FORMAT,
                report.name(),
                report.protocolId(),
                report.grade(),
                Objects.requireNonNullElse(Certificate.class.getPackage().getImplementationVersion(), "development"),
                Json.value(setting.clientVersion().orElse(null)),
                Optional.of(setting.sandboxed()),
                setting.command(),
                report.seed(),
                report.matches(),
                report.rules().stream()
                        .filter(result -> result.status() == RuleResult.Status.WAIVED)
                        .map(result -> new Statement.Waiver(result.rule().id(), result.waiver()))
                        .toList(),
                Optional.of(report.answers()),
                Optional.of(report.questions().stream().map(Question::id).toList()),
                Optional.empty(),
                report.gaps(),
                Optional.of(files.entrySet().stream()
                        .map(file -> Statement.Resource.of(file.getKey(), file.getValue(), Optional.empty()))
                        .toList()));
    }

    private static List<String> ids(Report report, Predicate<RuleResult> test) {
        return report.rules().stream()
                .filter(test)
                .map(result -> result.rule().id())
                .toList();
    }
}
