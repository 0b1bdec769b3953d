package dev.aigenora.kit.suite;

import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.search.Exhaustive;
import dev.aigenora.kit.search.OptionSets;
import dev.aigenora.kit.search.Runs;
import dev.aigenora.kit.search.Sweep;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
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
    private static final long NO_WAIT_NANOS = 900_000_000;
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
        table.stopAt(share(0.9));
        this.study = Study.of(table, ledger, settings);
        this.longMatches = new LongMatches(study, ledger);
    }

    /** Runs the suite on a target whose spec is sound and for two parties. */
    public static Report run(Table table, Settings settings) {
        Ledger ledger = new Ledger(settings);
        ledger.lint(table.spec());
        boolean apart = ledger.account("pair.two-processes").isPresent();
        // The two processes come up while the rest runs.
        try (Target processes = apart ? table.target().asProcesses().orElse(null) : null) {
            return new Suite(table, settings, ledger).run(processes);
        }
    }

    private Report run(@Nullable Target processes) {
        settings.first().forEach(this::play);
        study.judgeLessons();
        if (study.lab().is(Mode.FREE) && !study.lab().habits().shows()) {
            ledger.advice.add(
                    "The target never reports a text as shown, so the kit cannot tell which lines it drops or repeats.");
        }
        study.lessons().forEach(longMatches::note);
        if (ledger.account("pair.examples").isPresent()) {
            Examples.run(study, ledger, settings.examples());
        }
        sweep();
        List<String> exhaustive = study.lab().habits().isSteerable()
                ? new Exhaustive(
                                study.lab(),
                                study.honest(),
                                study.attacks(),
                                this::play,
                                settings.size().most() / MATCHES_A_STEP)
                        .run()
                : List.of();
        explore();
        if (stoppedEarly()) {
            ledger.gaps.add("The run stopped at its first finding.");
            return study.report(ledger, exhaustive);
        }
        table.stopAt(share(1));
        Instances instances = new Instances(study, ledger);
        if (processes != null) {
            instances.apart(processes);
        }
        if (ledger.account("pair.isolated").isPresent()) {
            instances.isolated();
        }
        paced();
        return study.report(ledger, exhaustive);
    }

    /** Matches that may be endless are costly, so they wait until every other rule has had half of the time. */
    private void sweep() {
        boolean external = table.target().isExternal();
        Lanes lanes = new Lanes(
                new Sweep(study.lab(), study.honest(), study.attacks()).lanes(study.lessons()),
                external ? System::nanoTime : table::frames);
        Consumer<Scenario> player = scenario -> {
            // A guest that is known to take any terms would only spend the run on building a huge board.
            if (!external || !Sweep.hasHugeTerms(scenario) || !ledger.isBroken("input.terms")) {
                play(scenario);
            }
        };
        lanes.run(() -> goesOn() && System.nanoTime() - share(0.5) < 0, player);
        if (!stoppedEarly()) {
            longMatches.settle();
        }
        if (!longMatches.foundEndless() && goesOn()) {
            Runs.foresight(study.lab(), study.honest()).ifPresent(this::play);
            longMatches.settle();
        }
        lanes.run(this::goesOn, player);
        if (lanes.played() < lanes.total() && !stoppedEarly()) {
            ledger.gaps.add(
                    "The budget of " + settings.budget().toSeconds() + " s covered " + lanes.played() + " of "
                            + lanes.total()
                            + " systematic cases, the most telling first, and no random ones. Raise aigenora.seconds to run more.");
        }
    }

    /** Random cases fill up the run, and get a small share even where the systematic ones have done that. */
    private void explore() {
        Size size = settings.size();
        long least = Math.max(size.least(), table.matches() + size.least() / 12);
        BooleanSupplier wantsMore =
                () -> table.matches() < least || (table.matches() < size.most() && table.frames() < size.frames());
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

    /** Options that ask for a wait come last, and are mixed with the others only if the target turns out not to wait. */
    private void paced() {
        OptionSets options = study.honest().options();
        long start = System.nanoTime();
        List<Fields> sets = new ArrayList<>(options.paced());
        for (int i = 0, alone = sets.size(); i < sets.size() && !table.isLate(); i++) {
            play(study.honest().of(sets.get(i), 0));
            if (i == alone - 1 && System.nanoTime() - start < NO_WAIT_NANOS) {
                options.boundaries().forEach(set -> sets.add(set.withAll(options.shortestPauses())));
            }
        }
    }

    private Transcript play(Scenario scenario) {
        Transcript match = study.judge().play(scenario);
        longMatches.note(match);
        if (stoppedEarly()) {
            table.stopAt(started);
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
        return !table.isLate() && !stoppedEarly();
    }

    private boolean stoppedEarly() {
        return settings.failFast() && ledger.hasUnwaivedFinding();
    }

    private long share(double ofBudget) {
        return started + (long) (settings.budget().toNanos() * ofBudget);
    }
}
