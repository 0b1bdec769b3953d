package dev.aigenora.kit.rules;

import dev.aigenora.kit.evidence.Evidence;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.List;
import java.util.Optional;

/**
 * What is asked only of a target with its reference's protocol id. The id covers the rules text, so such a target has
 * promised more than the same messages: the same terms, and the same endings.
 */
final class SameContract {
    private SameContract() {}

    /** A disagreement with the reference that playing against it does not show. */
    static Optional<Verdict> disagreement(Transcript match, Evidence evidence) {
        if (!evidence.hasReferenceId()) {
            return Optional.empty();
        }
        return match.scenario().cast() == Scenario.Cast.TARGET
                ? missingEnding(match, evidence)
                : otherTerms(match, evidence);
    }

    /** Where to stop a stall is each author's choice, but the engine's limit gives no result and the rules promise one. */
    private static Optional<Verdict> missingEnding(Transcript match, Evidence evidence) {
        if (!Endless.hitEngineLimit(match) || !Endless.hasStalled(match, evidence)) {
            return Optional.empty();
        }
        Transcript model = evidence.byReference(match.scenario());
        return model.agreed()
                ? Optional.of(new Verdict.Broken(
                        Role.HOST,
                        match.end(),
                        "ending",
                        "played on until the engine's limit aborted the match; the reference ends the same play after "
                                + model.frames() + " frames.",
                        "an ending"))
                : Optional.empty();
    }

    /** A host may grant what it likes, but a parameter that nobody set follows from the other terms by the rules. */
    private static Optional<Verdict> otherTerms(Transcript match, Evidence evidence) {
        Fields granted = match.terms();
        Fields set = evidence.spec()
                .parameters()
                .defaults()
                .withAll(match.scenario().options(Role.HOST))
                .withAll(match.scenario().options(Role.GUEST));
        List<String> derived = granted.names().stream()
                .filter(name -> evidence.spec().parameters().fields().containsKey(name) && !set.has(name))
                .toList();
        if (derived.isEmpty() || !match.isTarget(Role.HOST)) {
            return Optional.empty();
        }
        Fields model = evidence.byReference(match.scenario().withFrames(2)).terms();
        List<String> differing = model.names().stream()
                .filter(name -> granted.has(name) && !granted.get(name).equals(model.get(name)))
                .toList();
        if (differing.isEmpty() || !derived.containsAll(differing)) {
            return Optional.empty();
        }
        String name = differing.get(0);
        int at = 0;
        while (match.events().get(at).sent().stream().noneMatch(Frame::statesTerms)) {
            at++;
        }
        return Optional.of(new Verdict.Broken(
                Role.HOST,
                at,
                name,
                "granted " + name + "=" + Text.quote(granted.get(name))
                        + ", which no option sets, where the reference works out " + Text.quote(model.get(name))
                        + " from the same terms.",
                name + "=" + Text.quote(model.get(name))));
    }
}
