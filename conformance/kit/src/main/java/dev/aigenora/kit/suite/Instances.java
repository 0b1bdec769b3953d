package dev.aigenora.kit.suite;

import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.rules.InstanceRules;
import dev.aigenora.kit.rules.Rule;
import dev.aigenora.kit.rules.Verdict;
import dev.aigenora.kit.target.Target;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules that need another instance of the target: as two processes, and with no matches behind it. */
final class Instances {
    private static final int PROBES = 24;
    private static final int FIRST_BATCH = 200;
    private static final int MOST_BATCHES = 64;
    private static final int SHORT_MATCH = 60;
    private static final long LEAKED_BYTES = 1024;
    private static final int PROBES_APART = 8;
    private static final int RECURRENCE_TRIES = 16;

    private final StudiedTarget study;
    private final Tally tally;
    private final Table table;

    Instances(StudiedTarget study, Tally tally) {
        this.study = study;
        this.tally = tally;
        this.table = study.inquiry().table();
    }

    private List<Transcript> probes() {
        return study.lessons().stream()
                .filter(lesson -> !lesson.wasCut() && !lesson.wentUnanswered())
                .limit(PROBES)
                .toList();
    }

    void apart(Target processes) {
        Rule<InstanceRules.Check> rule = InstanceRules.TWO_PROCESSES;
        for (Transcript together :
                probes().stream().limit(PROBES_APART).filter(Transcript::agreed).toList()) {
            Transcript apart = table.play(table.target(), processes, together.scenario());
            // A target that ignores its seed may fail now and then in one process too.
            Verdict verdict = rule.check()
                    .judge(table.spec(), apart.agreed() ? together : table.play(together.scenario()), apart);
            if (verdict instanceof Verdict.Broken) {
                tally.add(study.judge().finding(rule, apart, verdict));
                return;
            }
            tally.held(rule.id(), verdict.equals(Verdict.NO_CASE) ? 0 : 1);
        }
    }

    /** Plays the first matches again, last first. A difference counts if it recurs, and new instances all play alike. */
    void isolated() {
        List<Transcript> probes = probes();
        for (int i = probes.size() - 1; i >= 0 && !table.isLate(); i--) {
            Transcript first = probes.get(i);
            Transcript again = table.play(first.scenario());
            if (differs(first, again)) {
                // Starting a process is slow.
                int instances = table.target().isExternal() ? 3 : 6;
                List<Transcript> fresh = playedFresh(probes);
                Transcript anew = fresh.isEmpty() ? first : fresh.get(i);
                Optional<Transcript> other = Stream.concat(
                                Stream.of(again),
                                Stream.generate(() -> table.play(first.scenario()))
                                        .limit(RECURRENCE_TRIES))
                        .filter(match -> differs(anew, match))
                        .skip(1)
                        .findFirst();
                if (fresh.size() == PROBES
                        && other.isPresent()
                        && IntStream.range(1, instances).allMatch(n -> repeatsWhenFresh(fresh))) {
                    tally.add(study.judge().finding(InstanceRules.ISOLATED, other.get(), compare(anew, other.get())));
                } else {
                    tally.advice.add(
                            "The target does not play the same again from the same seed, so pair.isolated cannot be judged.");
                }
                return;
            }
        }
        tally.held(InstanceRules.ISOLATED.id(), probes.size());
    }

    /** Plays on for as long as the heap grows with each match. A cache stops growing, and a leak ends the worker. */
    void wearOut() {
        List<Transcript> probes = probes();
        long used = usedHeap();
        for (int batch = 0; batch < MOST_BATCHES && !probes.isEmpty() && !table.isLate(); batch++) {
            int matches = batch == 0 ? FIRST_BATCH : 20 * FIRST_BATCH;
            for (int i = 0; i < matches; i++) {
                table.play(study.honest()
                        .of(probes.get(0).scenario().options(), (batch + 2) * 1_000_000L + i)
                        .withFrames(SHORT_MATCH));
            }
            long before = used;
            used = usedHeap();
            if (used - before < matches * LEAKED_BYTES) {
                return;
            }
        }
    }

    private static long usedHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private List<Transcript> playedFresh(List<Transcript> probes) {
        try (Target fresh = table.target().fresh().orElse(null)) {
            return fresh == null
                    ? List.of()
                    : probes.stream()
                            .map(probe -> table.play(fresh, probe.scenario()))
                            .toList();
        }
    }

    private boolean repeatsWhenFresh(List<Transcript> probes) {
        List<Transcript> again = playedFresh(probes);
        return IntStream.range(0, probes.size()).allMatch(i -> same(probes.get(i), again.get(i)));
    }

    private boolean same(Transcript a, Transcript b) {
        return compare(a, b) instanceof Verdict.Held;
    }

    /** A match that was cut is neither the same nor different. */
    private boolean differs(Transcript a, Transcript b) {
        return compare(a, b) instanceof Verdict.Broken;
    }

    private Verdict compare(Transcript first, Transcript again) {
        return InstanceRules.ISOLATED.check().judge(table.spec(), first, again);
    }
}
