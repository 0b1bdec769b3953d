package dev.aigenora.kit.rules;

import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Fingerprint;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Text;

/** The rules that compare one scenario as different instances of the target played it. */
public final class InstanceRules {
    /** Judges a match against the same scenario as it went before. A verdict is about the later match. */
    @FunctionalInterface
    public interface Check {
        Verdict judge(Spec spec, Transcript before, Transcript now);
    }

    /** Compares a match in one process with the same in two. */
    public static final Rule<Check> TWO_PROCESSES = new Rule<>(
            "pair.two-processes",
            Rule.Level.REQUIRED,
            "They also do so as two separate processes.",
            "pass everything through frames; the sides share no static field or file in real play.",
            evidence -> false,
            (spec, together, apart) -> twoProcesses(together, apart));

    /** Compares a new instance's match with that of one which has played others. */
    public static final Rule<Check> ISOLATED = new Rule<>(
            "pair.isolated",
            Rule.Level.REQUIRED,
            "A match does not depend on the matches before it, for a target that honours the seed.",
            "keep a match's state in its own instance, and none in static or global variables.",
            evidence -> false,
            InstanceRules::isolated);

    private InstanceRules() {}

    private static Verdict twoProcesses(Transcript together, Transcript apart) {
        if (!together.agreed() || apart.wasCut()) {
            return Verdict.NO_CASE;
        } else if (apart.agreed()) {
            return Verdict.BOTH_HELD;
        }
        int at = apart.firstEnding() < 0 ? apart.end() : apart.firstEnding();
        Event event = apart.events().get(at);
        String why = event.reply().detail().isEmpty()
                ? "."
                : ": " + Text.printable(event.reply().detail());
        return new Verdict.Broken(
                event.to(),
                at,
                "",
                "does not reach its peer's result in a process of its own, although it does in a shared one" + why,
                "as in one process");
    }

    private static Verdict isolated(Spec spec, Transcript first, Transcript again) {
        if (again.wasCut()) {
            return Verdict.NO_CASE;
        } else if (Fingerprint.of(spec, first).equals(Fingerprint.of(spec, again))) {
            return Verdict.BOTH_HELD;
        }
        int at = Math.max(0, Fingerprint.firstDifference(spec, first, again));
        Event before = first.events().get(at);
        String expected = before.sent().isEmpty()
                ? before.reply().state().toString()
                : Text.pairs(before.sent().get(0).message());
        return new Verdict.Broken(
                again.events().get(at).to(),
                at,
                "",
                "played this match differently after other matches than it did before them, from the same seed.",
                expected);
    }
}
