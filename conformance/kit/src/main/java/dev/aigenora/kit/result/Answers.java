package dev.aigenora.kit.result;

import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.kit.stored.Records;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Document;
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

    /** What an author may say. */
    public enum Ruling {
        LEGAL,
        ILLEGAL
    }

    /** Whether the rules allow what a question saw, and why. */
    public record Answer(String id, Ruling answer, String reason) {
        public boolean isLegal() {
            return answer == Ruling.LEGAL;
        }
    }

    record Entry(String id, Ruling answer, Optional<String> reason, Optional<String> protocol) {}

    record Saved(Optional<Integer> format, List<Entry> answers) {}

    /** The answers of a file that apply to a protocol. Anything misspelt or left out is a {@link BadInput}. */
    public static Answers read(Path file, String protocol) {
        return Document.read(file, 1).as(json -> {
            Records.requireFormat(json, 1, "answer file");
            Map<String, Answer> answers = new LinkedHashMap<>();
            for (Entry entry : Records.read(json, Saved.class).answers()) {
                Answer answer = new Answer(
                        entry.id().strip(), entry.answer(), entry.reason().orElse(""));
                Refusal.require(
                        !answer.reason().isBlank(), "the answer to " + Text.quote(answer.id()) + " gives no reason");
                Refusal.require(
                        !entry.protocol().orElse(protocol).equals(protocol) || answers.put(answer.id(), answer) == null,
                        Text.quote(answer.id()) + " is answered twice");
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
