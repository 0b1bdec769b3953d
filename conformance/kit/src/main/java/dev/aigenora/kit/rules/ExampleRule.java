package dev.aigenora.kit.rules;

import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.kit.evidence.Retrace;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A side plays its part in a worked example. */
public final class ExampleRule {
    /**
     * What an example asks of one side.
     *
     * @param refuses whether it must refuse the last frame that it is given
     * @param outcome how it must complete otherwise, if the example says
     */
    public record Part(Role side, List<Frame> wire, boolean refuses, Optional<Outcome> outcome) {}

    /** Says where a side departed from its part, in words that complete "The host ...". */
    @FunctionalInterface
    public interface Check {
        Optional<String> judge(Part part, Retrace.Run run);
    }

    public static final Rule<Check> RULE = new Rule<>(
            "pair.examples",
            Rule.Level.REQUIRED,
            "The author's saved transcripts still play as recorded.",
            "restore the behaviour, or record the example again if the change is meant.",
            evidence -> false,
            ExampleRule::departure);

    private ExampleRule() {}

    private static Optional<String> departure(Part part, Retrace.Run run) {
        List<Frame> wire = part.wire();
        Reply last = run.last();
        int lastGiven = IntStream.range(0, wire.size())
                .filter(i -> wire.get(i).from() != part.side())
                .max()
                .orElse(-1);
        String frame = "frame " + (run.at() + 1);
        if (part.refuses() && run.at() >= lastGiven) {
            return run.at() == lastGiven && last.state() == State.ABORTED
                    ? otherError(wire.subList(lastGiven + 1, wire.size()), last)
                            .map(error -> "refused " + frame + " with " + error)
                    : Optional.of("did not refuse frame " + (lastGiven + 1) + ".");
        } else if (run.instead() != null) {
            return Optional.of("sent " + Text.pairs(run.instead().message()) + " in place of " + frame + ".");
        } else if (run.at() < wire.size()) {
            String why = last.detail().isEmpty() ? "." : ": " + Text.printable(last.detail());
            return Optional.of((wire.get(run.at()).from() == part.side() ? "did not send " : "refused ") + frame + why);
        }
        return part.outcome()
                .filter(outcome -> last.state() != State.COMPLETED || last.outcome() != outcome)
                .map(outcome -> "ended as " + last.state() + " with the outcome " + last.outcome()
                        + ", not completed with " + outcome + ".");
    }

    /** An example may go on to show the error that goes with the refusal. */
    private static Optional<String> otherError(List<Frame> shown, Reply refusal) {
        List<Message> sent =
                refusal.send().stream().flatMap(line -> line.message().stream()).toList();
        return shown.stream()
                .map(Frame::message)
                .filter(error -> error.is("error") && !sent.contains(error))
                .findFirst()
                .map(error -> (sent.isEmpty() ? "no error" : Text.pairs(sent.get(0))) + " in place of "
                        + Text.pairs(error) + ".");
    }
}
