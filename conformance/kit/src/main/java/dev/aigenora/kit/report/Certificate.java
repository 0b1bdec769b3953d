package dev.aigenora.kit.report;

import dev.aigenora.kit.result.Answers;
import dev.aigenora.kit.result.Grade;
import dev.aigenora.kit.result.Question;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.result.RuleResult;
import dev.aigenora.kit.rules.Rule;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/** A report as an unsigned in-toto Statement with the test-result predicate. */
public final class Certificate {
    /** The name of the file. */
    public static final String FILE = "certificate.json";

    private Certificate() {}

    /** A resource descriptor with the SHA-256 of a file. */
    public static Fields describe(String name, Path file) {
        MessageDigest digest = Commitment.newDigest();
        try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
            in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException e) {
            throw new BadInput("Cannot read " + file + " (" + e + ")", e);
        }
        return descriptor(name, HexFormat.of().formatHex(digest.digest()));
    }

    private static Fields descriptor(String name, String sha256) {
        return Fields.EMPTY.with("name", name).with("digest", Fields.EMPTY.with("sha256", sha256));
    }

    /**
     * The text of the file.
     *
     * @param files the implementation, as described before it ran
     * @param setting what else the verdict rests on, such as the client's version
     */
    public static String text(Report report, List<Fields> files, Fields setting) {
        Fields annotations = Fields.EMPTY
                .with("format", 1)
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
                .with("not_run", ids(report, result -> result.status() == RuleResult.Status.NOT_RUN))
                .with("left_out", report.gaps());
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
                                        : !result.questions().isEmpty()))
                .with("failedTests", ids(report, required.and(RuleResult::isBroken)));
        return Json.pretty(
                Fields.EMPTY
                        .with("_type", "https://in-toto.io/Statement/v1")
                        .with("subject", files)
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
