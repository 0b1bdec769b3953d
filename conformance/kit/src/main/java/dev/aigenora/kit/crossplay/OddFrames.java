package dev.aigenora.kit.crossplay;

import dev.aigenora.kit.evidence.Retrace;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.search.Sweep;
import dev.aigenora.kit.suite.Lanes;
import dev.aigenora.kit.suite.StudiedTarget;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Gives two implementations the same odd frames, and finds where one takes what the other refuses. */
public final class OddFrames {
    private static final int FRAMES = 60_000;
    private static final int FRAMES_EXTERNAL = 2500;

    /**
     * One such place, in the shortest match that shows it.
     *
     * @param sourceTakes whether the side whose match it is takes the frame
     */
    public record Difference(Role role, String frame, boolean sourceTakes, int length) {}

    private OddFrames() {}

    /** Attacks one side, and replays to the other all that the victim saw. The keys say which frame was changed, and how. */
    public static Map<String, Difference> between(StudiedTarget source, Table other) {
        Table table = source.inquiry().table();
        long limit = table.frames()
                + (table.target().isExternal() || other.target().isExternal() ? FRAMES_EXTERNAL : FRAMES);
        Map<String, Difference> differences = new TreeMap<>();
        List<List<Scenario>> lanes = new Sweep(source.inquiry(), source.honest(), source.attacks())
                .lanes(source.lessons()).stream()
                        .map(lane -> lane.stream()
                                .filter(scenario ->
                                        scenario.faults().size() == 1 && !Sweep.hasHugeTerms(scenario, table.spec()))
                                .toList())
                        .toList();
        new Lanes(lanes, table::frames).run(() -> table.frames() < limit && !table.isLate(), scenario -> {
            Transcript match = table.play(scenario);
            Tamper tamper = match.onlyTamper();
            if (tamper != null && tamper.frame().isValid()) {
                compare(match, tamper, other)
                        .ifPresent(found -> differences.merge(
                                tamper.victim() + " " + tamper.frame().action() + " " + tamper.changed(),
                                found,
                                (a, b) -> a.length() <= b.length() ? a : b));
            }
        });
        return differences;
    }

    private static Optional<Difference> compare(Transcript match, Tamper tamper, Table other) {
        Transcript.View view = match.view(tamper.victim());
        int odd = view.events().indexOf(tamper.at());
        if (odd < 0) {
            return Optional.empty();
        }
        Retrace.Run run = Retrace.of(
                        other, other.target(), tamper.victim(), view.frames().subList(0, odd + 1))
                .run(Retrace.Attempt.under(match.scenario().options(tamper.victim())));
        boolean takes = !tamper.event().refuses() && !tamper.event().breaks();
        if (run.at() < odd || takes == (run.at() > odd)) {
            return Optional.empty();
        }
        Message message = tamper.frame().message();
        String remark = tamper.original() == null
                ? "as an extra frame"
                : tamper.changesKind()
                        ? "in place of " + tamper.original().action()
                        : tamper.changed().isEmpty()
                                ? "as it stands"
                                : "with a changed " + String.join(" and ", tamper.changed());
        String frame =
                (message.action() + " " + Text.clip(Text.pairs(message.body()), 100)).strip() + " (" + remark + ")";
        return Optional.of(new Difference(tamper.victim(), frame, takes, odd + 1));
    }
}
