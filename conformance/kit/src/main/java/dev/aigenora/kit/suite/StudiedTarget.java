package dev.aigenora.kit.suite;

import dev.aigenora.kit.evidence.Inquiry;
import dev.aigenora.kit.evidence.Waits;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.search.Attacks;
import dev.aigenora.kit.search.Honest;
import dev.aigenora.kit.search.ScenarioDecoder;
import dev.aigenora.kit.search.Variations;
import dev.aigenora.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A target that has been watched in honest play, with what it takes to attack and judge it.
 *
 * @param lessons the honest matches, which have been judged
 */
public record StudiedTarget(
        Inquiry inquiry, Judge judge, Honest honest, Attacks attacks, Variations variations, List<Transcript> lessons) {

    /** Learns the game. */
    public static StudiedTarget of(Table table, Tally tally, Settings settings) {
        return of(table, tally, settings, Integer.MAX_VALUE);
    }

    /** The same, from at most so many honest matches. */
    public static StudiedTarget of(Table table, Tally tally, Settings settings, int most) {
        Honest unhurried = new Honest(table.spec(), Set.of(), settings.seed());
        Set<String> waits = Waits.find(table, options -> unhurried.of(options, 0));
        Honest honest = new Honest(table.spec(), waits, settings.seed());
        Hangs hangs = new Hangs(table.target());
        List<Transcript> lessons = new ArrayList<>();
        long frames = table.frames() + table.effort().lessonFrames();
        for (int i = 0;
                i < Math.min(most, table.effort().lessons()) && table.frames() < frames && (i == 0 || !table.isLate());
                i++) {
            if (!hangs.skips(honest.lesson(i))) {
                lessons.add(table.play(honest.lesson(i)));
                hangs.note(lessons.get(lessons.size() - 1));
            }
        }
        Inquiry inquiry = new Inquiry(table, lessons, waits);
        Attacks attacks = new Attacks(inquiry);
        int longest = lessons.stream().mapToInt(Transcript::frames).max().orElse(0);
        Variations variations = new Variations(
                inquiry, honest, attacks, Math.min(Scenario.USUAL_FRAMES, Math.max(100, longest + longest / 2)));
        return new StudiedTarget(
                inquiry,
                new Judge(inquiry, honest.options(), hangs, tally, settings),
                honest,
                attacks,
                variations,
                lessons);
    }

    /** What turns a fuzzer's bytes into matches of this target. */
    public ScenarioDecoder decoder() {
        return new ScenarioDecoder(variations);
    }

    /** Judges the matches that were learned from. */
    public void judgeLessons() {
        lessons.forEach(judge::judge);
    }

    /** The report of everything judged so far. */
    public Report report(Tally tally, List<String> exhaustive) {
        Spec spec = inquiry.spec();
        return tally.report(
                spec.name(),
                spec.id(),
                inquiry.table().matches(),
                judge.reach().coverage(exhaustive),
                rule -> rule.needsCases().test(inquiry));
    }
}
