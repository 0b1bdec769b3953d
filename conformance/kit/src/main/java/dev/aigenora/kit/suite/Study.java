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
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A target that has been watched in honest play, with what it takes to attack and judge it.
 *
 * @param lessons the honest matches, which have been judged
 */
public record Study(
        Inquiry inquiry,
        Judge judge,
        Honest honest,
        Attacks attacks,
        ScenarioDecoder decoder,
        List<Transcript> lessons) {
    private static final int LESSONS = 300;

    /** The engine writes every frame of a card game, so a few long and costly matches show all their forms. */
    private static final int CARD_LESSONS = 16;

    private static final int MOST_FRAMES = 40_000;

    /** Learns the game. */
    public static Study of(Table table, Tally tally, Settings settings) {
        return of(table, tally, settings, table.target().isExternal() ? LESSONS / 2 : LESSONS);
    }

    /** The same, from at most so many honest matches. */
    public static Study of(Table table, Tally tally, Settings settings, int most) {
        Honest unhurried = new Honest(table.spec(), Set.of(), settings.seed());
        Set<String> waits = Waits.find(table, options -> unhurried.of(options, 0));
        Honest honest = new Honest(table.spec(), waits, settings.seed());
        Hangs hangs = new Hangs(table.target());
        List<Transcript> lessons = new ArrayList<>();
        long frames = table.frames() + (table.target().isExternal() ? MOST_FRAMES / 5 : MOST_FRAMES);
        for (int i = 0;
                i < (table.spec().mode() == Mode.MENTAL_POKER ? CARD_LESSONS : most)
                        && table.frames() < frames
                        && (i == 0 || !table.isLate());
                i++) {
            if (!hangs.skips(honest.lesson(i))) {
                lessons.add(table.play(honest.lesson(i)));
                hangs.note(lessons.get(lessons.size() - 1));
            }
        }
        Inquiry inquiry = new Inquiry(table, lessons, waits);
        Attacks attacks = new Attacks(inquiry);
        int longest = lessons.stream().mapToInt(Transcript::frames).max().orElse(0);
        ScenarioDecoder decoder = new ScenarioDecoder(
                inquiry, honest, attacks, Math.min(Scenario.USUAL_FRAMES, Math.max(100, longest + longest / 2)));
        return new Study(
                inquiry,
                new Judge(inquiry, honest.options(), hangs, tally, settings),
                honest,
                attacks,
                decoder,
                lessons);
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
