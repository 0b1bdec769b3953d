package dev.aigenora.kit.result;

import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Document;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Text;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What an author has said about the kit's questions.
 *
 * @param source the file, for messages
 */
public record Answers(String source, List<Answer> all) {
    /** The name of the file among a project's examples. */
    public static final String FILE = "answers.json";

    /** No answer. */
    public static final Answers NONE = new Answers("", List.of());

    /** Whether the rules allow what a question saw, and why. */
    public record Answer(String id, boolean legal, String reason) {
        public Fields toJson() {
            return Fields.EMPTY
                    .with("id", id)
                    .with("answer", legal ? "legal" : "illegal")
                    .with("reason", reason);
        }
    }

    /** The answers of a file that apply to a protocol. Anything misspelt or left out is a {@link BadInput}. */
    public static Answers read(Path file, String protocol) {
        return Document.read(file, 1).as(json -> {
            Formats.require(json, 1, "answer file");
            Formats.allowOnly(json, "format", "answers");
            Map<String, Answer> answers = new LinkedHashMap<>();
            for (Fields entry : json.list("answers", Fields.class)) {
                Formats.allowOnly(entry, "id", "answer", "reason", "protocol");
                String id = entry.text("id").strip();
                String answer = entry.text("answer");
                Refusal.require(
                        answer.equals("legal") || answer.equals("illegal"),
                        "the answer to " + Text.quote(id) + " is " + Text.quote(answer) + ", not legal or illegal");
                Refusal.require(
                        !entry.text("reason", "").isBlank(), "the answer to " + Text.quote(id) + " gives no reason");
                Refusal.require(
                        !entry.text("protocol", protocol).equals(protocol)
                                || answers.put(id, new Answer(id, answer.equals("legal"), entry.text("reason")))
                                        == null,
                        Text.quote(id) + " is answered twice");
            }
            return new Answers(file.toString(), List.copyOf(answers.values()));
        });
    }

    /** The narrowest answer that covers a cause. */
    public Optional<Answer> to(Cause cause) {
        return all.stream()
                .filter(answer -> cause.fallsUnder(answer.id()))
                .max(Comparator.comparingInt(answer -> answer.id().length()));
    }
}
