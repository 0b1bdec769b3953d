package dev.aigenora.kit.suite;

import dev.aigenora.kit.learn.Habits;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.rules.Lab;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.search.Attacks;
import dev.aigenora.kit.search.Genome;
import dev.aigenora.kit.search.Honest;
import dev.aigenora.spec.Spec;
import java.util.ArrayList;
import java.util.List;

/**
 * A target that has been watched in honest play, with what it takes to attack and judge it.
 *
 * @param lessons the honest matches, which have been judged
 */
public record Study(Lab lab, Judge judge, Honest honest, Attacks attacks, Genome genome, List<Transcript> lessons) {
    private static final int LESSONS = 300;
    private static final int MOST_FRAMES = 40_000;

    /** Learns the game, in at most a fifth of the budget. */
    public static Study of(Table table, Ledger ledger, Settings settings) {
        Honest honest = new Honest(table.spec(), settings.seed());
        long deadline = System.nanoTime() + settings.budget().toNanos() / 5;
        List<Transcript> lessons = new ArrayList<>();
        long before = table.frames();
        while (lessons.size() < LESSONS
                && table.frames() - before < MOST_FRAMES
                && (lessons.size() < 2 || System.nanoTime() - deadline < 0)) {
            lessons.add(table.play(honest.lesson(lessons.size())));
        }
        Lab lab = new Lab(table, new Habits(table.spec(), lessons));
        Attacks attacks = new Attacks(table.spec(), lab.habits());
        int longest = lessons.stream().mapToInt(Transcript::frames).max().orElse(0);
        Genome genome =
                new Genome(lab, honest, attacks, Math.min(Scenario.USUAL_FRAMES, Math.max(100, longest + longest / 2)));
        return new Study(lab, new Judge(lab, ledger, settings), honest, attacks, genome, lessons);
    }

    /** Judges the matches that were learned from. */
    public void judgeLessons() {
        lessons.forEach(judge::judge);
    }

    /** The report of everything judged so far. */
    public Report report(Ledger ledger, List<String> exhaustive) {
        Spec spec = lab.spec();
        return ledger.report(
                spec.name(),
                spec.id(),
                lab.table().matches(),
                judge.reach().coverage(exhaustive),
                rule -> rule.needsCases().test(lab));
    }
}
