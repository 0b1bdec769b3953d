package dev.aigenora.kit.suite;

import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.search.Exhaustive;
import dev.aigenora.kit.search.Runs;
import dev.aigenora.kit.search.Sweep;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Mode;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs every rule on one target.
 *
 * <pre>{@code
 * Table table = new Table(JvmTarget.of(Protocol.of(MyGame.class)), Optional.empty());
 * Report report = Suite.run(table, Settings.of(1));
 * }</pre>
 */
public final class Suite {

    private static final int MATCHES_A_STEP = 40;

    private static final long PROGRESS_NANOS = 5_000_000_000L;

    private final Table table;
    private final Settings settings;
    private final Ledger ledger;
    private final Study study;
    private final LongMatches longMatches;
    private final long started;
    private long nextProgress;

    private Suite(Table table, Settings settings, Ledger ledger) {
        this.table = table;
        this.settings = settings;
        this.ledger = ledger;
        this.started = System.nanoTime();
        this.nextProgress = started + PROGRESS_NANOS;
        table.stopAfter(settings.limit());
        this.study = Study.of(table, ledger, settings);
        this.longMatches = new LongMatches(study);
    }

    /** Runs the suite on a target whose spec is sound and for two parties. */
    public static Report run(Table table, Settings settings) {
        return run(table, settings, List.of(), List.of());
    }

    /** The same, after a run that the target took down: with its last matches played again, and what it showed. */
    public static Report run(Table table, Settings settings, List<Transcript> played, List<Finding> known) {
        Ledger ledger = new Ledger(settings);
        known.forEach(ledger::insist);
        ledger.lint(table.spec());
        boolean apart = ledger.account("pair.two-processes").isPresent();
        // The two processes come up while the rest runs.
        try (Target processes = apart ? table.target().asProcesses().orElse(null) : null) {
            return new Suite(table, settings, ledger).run(processes, played);
        }
    }

    private Report run(@Nullable Target processes, List<Transcript> played) {
        played.forEach(study.judge().hangs()::note);
        played.forEach(study.judge()::judge);
        study.judgeLessons();
        if (study.inquiry().is(Mode.FREE) && !study.inquiry().habits().shows()) {
            ledger.advice.add(
                    "The target never reports a text as shown, so the kit cannot tell which lines it drops or repeats.");
        }
        study.lessons().forEach(longMatches::note);
        if (ledger.account("pair.examples").isPresent()) {
            Examples.run(study, ledger, settings.examples());
        }
        sweep();
        List<String> exhaustive =
                study.inquiry().isSteerable() && !table.target().isExternal()
                        ? new Exhaustive(
                                        study.inquiry(),
                                        study.honest(),
                                        study.attacks(),
                                        this::play,
                                        settings.size().most() / MATCHES_A_STEP)
                                .run()
                        : List.of();
        explore();
        Instances instances = new Instances(study, ledger);
        if (processes != null && goesOn()) {
            instances.apart(processes);
        } else if (table.target().isExternal()) {
            ledger.held(
                    "pair.two-processes",
                    study.lessons().stream().filter(Transcript::agreed).count());
        }
        if (ledger.account("pair.isolated").isPresent() && goesOn()) {
            instances.isolated();
        }
        study.honest().options().paced().forEach(options -> play(study.honest().of(options, 0)));
        Hangs hangs = study.judge().hangs();
        if (stoppedEarly()) {
            ledger.cutShort("The run stopped at its first finding.");
        } else if (table.isLate()) {
            ledger.cutShort("The limit of " + settings.limit().toSeconds() + " s cut the run short after "
                    + table.matches() + " matches. Raise aigenora.seconds for a verdict.");
        } else if (hangs.areTooMany()) {
            ledger.cutShort("The run stopped, since the target kept failing to answer.");
        } else if (hangs.skipped() > 0) {
            ledger.gaps.add(hangs.skipped() + " cases like those in which a side gave no answer.");
        }
        return study.report(ledger, exhaustive);
    }

    private void sweep() {
        boolean external = table.target().isExternal();
        new Lanes(new Sweep(study.inquiry(), study.honest(), study.attacks()).lanes(study.lessons()), table::frames)
                .run(this::goesOn, scenario -> {
                    // A guest that is known to take any terms would only spend the run on building a huge board.
                    if (!external || !Sweep.hasHugeTerms(scenario) || !ledger.isBroken("input.terms")) {
                        play(scenario);
                    }
                });
        if (goesOn()) {
            longMatches.settle();
        }
        if (!longMatches.foundEndless() && goesOn()) {
            Runs.foresight(study.inquiry(), study.honest()).ifPresent(this::play);
            longMatches.settle();
        }
    }

    /** Random cases fill up the run, and get a small share even where the systematic ones have done that. */
    private void explore() {
        Size size = table.target().isExternal() && settings.size().equals(Size.USUAL) ? Size.EXTERNAL : settings.size();
        long least = Math.max(size.least(), table.matches() + size.least() / 12);
        Hangs hangs = study.judge().hangs();
        BooleanSupplier wantsMore = () -> table.matches() + hangs.skipped() < least
                || (table.matches() + hangs.skipped() < size.most() && table.frames() < size.frames());
        Judge judge = study.judge();
        if (goesOn()) {
            settings.explorer().explore(settings.seed(), () -> wantsMore.getAsBoolean() && goesOn(), genes -> {
                int known = judge.findings();
                study.genome().run(genes, this::play);
                return judge.findings() == known;
            });
        }
        if (goesOn()) {
            longMatches.settle();
        }
    }

    private Transcript play(Scenario scenario) {
        Transcript match = study.judge().play(scenario);
        longMatches.note(match);
        if (stoppedEarly()) {
            table.stopAfter(Duration.ZERO);
        }
        if (System.nanoTime() - nextProgress > 0) {
            nextProgress = System.nanoTime() + PROGRESS_NANOS;
            settings.progress()
                    .accept((System.nanoTime() - started) / 1_000_000_000 + " s: " + table.matches() + " matches, "
                            + study.judge().findings() + " findings");
        }
        return match;
    }

    private boolean goesOn() {
        return !table.isLate() && !stoppedEarly() && !study.judge().hangs().areTooMany();
    }

    private boolean stoppedEarly() {
        return settings.failFast() && ledger.hasUnwaivedFinding();
    }
}
