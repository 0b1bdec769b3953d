package dev.aigenora.kit.crossplay;

import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.search.Runs;
import dev.aigenora.kit.search.Shrinker;
import dev.aigenora.kit.suite.Lanes;
import dev.aigenora.kit.suite.StudiedTarget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Honest matches between two implementations, in both roles. The table's reference is the opponent. */
public final class CrossPlay {
    private static final int RANDOM_MATCHES = 400;
    private static final int FRAMES = 60_000;
    private static final int COSTLY_FRAMES = 6000;
    private static final int ENOUGH_DISAGREEMENTS = 12;

    private final Table table;
    private final StudiedTarget ours;
    private final StudiedTarget theirs;

    /** Takes what each side's matches against itself have shown. */
    public CrossPlay(Table table, StudiedTarget ours, StudiedTarget theirs) {
        this.table = table;
        this.ours = ours;
        this.theirs = theirs;
    }

    /** The shortest match that the two do not finish alike. */
    public Optional<Transcript> disagreement() {
        boolean cheap =
                table.effort().isCheap() && theirs.inquiry().table().effort().isCheap();
        List<Transcript> found = new ArrayList<>();
        List<Scenario> random = IntStream.range(0, RANDOM_MATCHES)
                .mapToObj(ours.honest()::lesson)
                .toList();
        List<List<Scenario>> lanes = Stream.of(random, edges(ours), edges(theirs))
                .map(lane -> lane.stream()
                        .flatMap(scenario -> Stream.of(Scenario.Cast.REFERENCE_GUEST, Scenario.Cast.REFERENCE_HOST)
                                .map(scenario::withCast))
                        .toList())
                .toList();
        new Lanes(lanes, table::frames)
                .run(
                        () -> table.frames() < (cheap ? FRAMES : COSTLY_FRAMES)
                                && found.size() < ENOUGH_DISAGREEMENTS
                                && !table.isLate(),
                        scenario -> Optional.of(table.play(scenario))
                                .filter(match -> framesToDisagreement(match) >= 0)
                                .ifPresent(found::add));
        return found.stream()
                .min(Comparator.comparingInt(Transcript::frames))
                .map(match -> new Shrinker(
                                table, ours.honest().options(), this::framesToDisagreement, cheap ? 8000 : 1500)
                        .shrink(match));
    }

    private static List<Scenario> edges(StudiedTarget study) {
        List<Scenario> edges = new ArrayList<>(study.honest().boundaries());
        if (study.inquiry().isSteerable()) {
            Runs.steered(study.inquiry(), study.honest()).forEach(run -> edges.add(run.withFrames(120)));
        }
        return edges;
    }

    /** Options under which a side cannot even play itself say nothing about the pair. */
    private long framesToDisagreement(Transcript match) {
        if (match.agreed() || match.wasCut()) {
            return -1;
        }
        Scenario alone = match.scenario().withCast(Scenario.Cast.TARGET);
        boolean playable = Stream.of(ours, theirs)
                .map(study -> study.inquiry().table().play(alone))
                .allMatch(own -> own.agreed() || own.wasCut());
        return playable || ours.inquiry().isPromised(alone) ? match.frames() : -1;
    }
}
