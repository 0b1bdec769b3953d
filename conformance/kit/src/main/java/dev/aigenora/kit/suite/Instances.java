package dev.aigenora.kit.suite;

import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Fingerprint;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.kit.rules.Rule;
import dev.aigenora.kit.rules.Verdict;
import dev.aigenora.kit.target.Target;
import dev.aigenora.wire.Text;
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

    private final Study study;
    private final Tally tally;
    private final Table table;

    Instances(Study study, Tally tally) {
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
        Rule rule = Catalogue.rule("pair.two-processes");
        for (Transcript together : probes().stream().limit(PROBES_APART).toList()) {
            if (together.agreed()) {
                Transcript match = table.play(table.target(), processes, together.scenario());
                if (!match.agreed()
                        && !match.wasCut()
                        && table.play(together.scenario()).agreed()) {
                    int at = Math.max(match.firstEnding(), 0);
                    Event event = match.events().get(match.gotStuck() ? match.end() : at);
                    String why = event.reply().detail().isEmpty()
                            ? "."
                            : ": " + Text.printable(event.reply().detail());
                    tally.add(study.judge()
                            .finding(
                                    rule,
                                    match,
                                    new Verdict.Broken(
                                            event.to(),
                                            at,
                                            "",
                                            "does not reach its peer's result in a process of its own, although it does in a shared one"
                                                    + why,
                                            "as in one process")));
                    return;
                }
                tally.held(rule.id(), match.agreed() ? 1 : 0);
            }
        }
    }

    /** Plays the first matches again, last first. A difference counts if it recurs, and new instances all play alike. */
    void isolated() {
        List<Transcript> probes = probes();
        for (int i = probes.size() - 1; i >= 0 && !table.isLate(); i--) {
            Transcript first = probes.get(i);
            Transcript again = table.play(first.scenario());
            if (!again.wasCut() && !same(first, again)) {
                // Starting a process is slow.
                int instances = table.target().isExternal() ? 3 : 6;
                List<Transcript> fresh = playedFresh(probes);
                Transcript anew = fresh.isEmpty() ? first : fresh.get(i);
                Optional<Transcript> other = Stream.concat(
                                Stream.of(again),
                                Stream.generate(() -> table.play(first.scenario()))
                                        .limit(RECURRENCE_TRIES))
                        .filter(match -> !same(anew, match))
                        .skip(1)
                        .findFirst();
                if (fresh.size() == PROBES
                        && other.isPresent()
                        && IntStream.range(1, instances).allMatch(n -> repeatsWhenFresh(fresh))) {
                    tally.add(study.judge()
                            .finding(Catalogue.rule("pair.isolated"), other.get(), difference(anew, other.get())));
                } else {
                    tally.advice.add(
                            "The target does not play the same again from the same seed, so pair.isolated cannot be judged.");
                }
                return;
            }
        }
        tally.held("pair.isolated", probes.size());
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
        return Fingerprint.of(table.spec(), a).equals(Fingerprint.of(table.spec(), b));
    }

    private Verdict.Broken difference(Transcript first, Transcript again) {
        int at = 0;
        while (at < Math.min(first.end(), again.end()) && reply(first, at).equals(reply(again, at))) {
            at++;
        }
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

    private List<Object> reply(Transcript match, int at) {
        return Fingerprint.of(table.spec(), match.events().get(at));
    }
}
