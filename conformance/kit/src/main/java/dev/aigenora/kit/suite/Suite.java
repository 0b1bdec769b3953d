package dev.aigenora.kit.suite;

import dev.aigenora.hooks.Model;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.result.Finding;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.rules.Catalogue;
import dev.aigenora.kit.rules.ExampleRule;
import dev.aigenora.kit.rules.InstanceRules;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.search.Exhaustive;
import dev.aigenora.kit.search.Explorer;
import dev.aigenora.kit.search.Runs;
import dev.aigenora.kit.search.Sweep;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Mode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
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

    private static final int EXHAUSTIVE_STEPS = 700;

    private static final int WORTH_SHARING = 600;

    private static final long PROGRESS_NANOS = 5_000_000_000L;

    private final Table table;
    private final Settings settings;
    private final Tally tally;
    private final StudiedTarget study;
    private final LongMatches longMatches;
    private final long started;
    private final boolean attacks;
    private long nextProgress;

    private Suite(Table table, Settings settings, Tally tally) {
        this.table = table;
        this.settings = settings;
        this.tally = tally;
        // An attack can leave something behind that a later honest match shows.
        this.attacks = tally.judges(InstanceRules.ISOLATED)
                || tally.accounts.stream().anyMatch(account -> account.rule.judgesAttacks());
        this.started = System.nanoTime();
        this.nextProgress = started + PROGRESS_NANOS;
        table.stopAfter(settings.limit());
        this.study = StudiedTarget.of(table, tally, settings);
        this.longMatches = new LongMatches(study);
    }

    /** Runs the suite on a target whose spec is sound and for two parties. */
    public static Report run(Table table, Settings settings) {
        return run(table, settings, List.of(), List.of());
    }

    /** The same, after a run that the target took down: with its last matches played again, and what it showed. */
    public static Report run(Table table, Settings settings, List<Transcript> played, List<Finding> known) {
        Tally tally = new Tally(settings);
        known.forEach(tally::insist);
        tally.lint(table.spec());
        boolean apart = tally.judges(InstanceRules.TWO_PROCESSES);
        // The other process comes up while the rest runs.
        try (Target processes = apart ? table.target().asProcesses().orElse(null) : null) {
            return new Suite(table, settings, tally).run(processes, played);
        }
    }

    private Report run(@Nullable Target processes, List<Transcript> played) {

        settings.explorer().prepare(study.variations());
        played.forEach(study.judge()::judge);
        study.judgeLessons();
        if (study.inquiry().is(Mode.FREE) && !study.inquiry().habits().shows()) {
            tally.advice.add(
                    "The target never reports a text as shown, so the kit cannot tell which lines it drops or repeats.");
        }
        study.lessons().forEach(longMatches::note);
        if (tally.judges(ExampleRule.RULE)) {
            Examples.run(study, tally, settings.examples());
        }
        if (study.inquiry().is(Mode.MENTAL_POKER)) {
            CardChecks.run(study, tally, this::play);
        }
        sweep();
        Optional<Model<?>> model = table.target().model();
        List<String> exhaustive = List.of();
        if (model.isPresent() && goesOn()) {
            exhaustive = ModelSearch.run(model.get(), study, tally, settings);
        } else if (table.effort().isCheap() && study.inquiry().isSteerable()) {
            exhaustive = new Exhaustive(study.inquiry(), study.honest(), study.attacks(), this::play, EXHAUSTIVE_STEPS)
                    .run();
        }
        explore();
        Instances instances = new Instances(study, tally);
        if (processes != null && goesOn()) {
            instances.apart(processes);
        }
        if (tally.judges(InstanceRules.ISOLATED) && goesOn()) {
            instances.isolated();
        }
        if (settings.share() != Settings.Share.PART_OF_A_JVM
                && table.effort().isCheap()
                && tally.judges(Catalogue.RESPONDS)
                && goesOn()) {
            instances.wearOut();
        }
        study.honest().options().paced().forEach(options -> play(study.honest().of(options, 0)));
        study.judge().judgeSilences();
        Hangs hangs = study.judge().hangs();
        if (stoppedEarly()) {
            tally.cutShort("The run stopped at its first finding.");
        } else if (table.isLate()) {
            tally.cutShort("The limit of " + settings.limit().toSeconds() + " s cut the run short after "
                    + table.matches() + " matches. Raise aigenora.seconds for a verdict.");
        } else if (hangs.areTooMany()) {
            tally.cutShort("The run stopped, since the target kept failing to answer.");
        } else if (hangs.skipped() > 0) {
            tally.gaps.add(hangs.skipped() + " cases like those in which a side gave no answer.");
        }
        return study.report(tally, exhaustive);
    }

    private void sweep() {
        boolean external = table.target().isExternal();
        List<List<Scenario>> lanes = new Sweep(study.inquiry(), study.honest(), study.attacks())
                .lanes(study.lessons()).stream()
                        .map(lane -> lane.stream().filter(this::canTell).toList())
                        .toList();
        // A guest that is known to take any terms would only spend the run on building a huge board.
        Predicate<Scenario> useful = scenario ->
                !external || !Sweep.hasHugeTerms(scenario, table.spec()) || !tally.isBroken(Catalogue.TERMS);
        // A second JVM would cost more to warm up than it saves.
        boolean shares = external
                && !table.target().followsPlans()
                && settings.share() == Settings.Share.THE_MACHINE
                && lanes.stream().mapToInt(List::size).sum() > WORTH_SHARING;
        try (Target spare = shares ? table.target().fresh().orElse(null) : null) {
            if (spare == null) {
                new Lanes(lanes, table::frames)
                        .run(
                                this::goesOn,
                                scenario -> Optional.of(scenario).filter(useful).ifPresent(this::play));
            } else {
                List<Scenario> cases = new ArrayList<>();
                new Lanes(lanes, () -> 0).run(() -> true, cases::add);
                SecondPair.run(
                        cases,
                        spare,
                        scenario ->
                                scenario.cast() == Scenario.Cast.TARGET && !Sweep.hasHugeTerms(scenario, table.spec()),
                        this::goesOn,
                        (scenario, played) -> {
                            if (played.isPresent()) {
                                table.count(played.get());
                                study.judge().judge(played.get());
                                note(played.get());
                            } else if (useful.test(scenario)) {
                                play(scenario);
                            }
                        });
            }
        }
        if (goesOn()) {
            longMatches.settle();
        }
        if (!longMatches.foundEndless() && goesOn()) {
            Runs.foresight(study.inquiry(), study.honest()).ifPresent(this::play);
            longMatches.settle();
        }
    }

    /** Random cases reach what no list has. */
    private void explore() {
        Hangs hangs = study.judge().hangs();
        long least = Math.max(
                settings.matches(),
                table.matches()
                        + hangs.skipped()
                        + table.effort().randomMatches() / (attacks ? 1 : Explorer.ATTACKS_A_MATCH));
        settings.explorer()
                .explore(
                        study.variations(),
                        settings.seed(),
                        () -> goesOn() ? least - table.matches() - hangs.skipped() : 0,
                        this::play);
        if (goesOn()) {
            longMatches.settle();
        }
    }

    private boolean canTell(Scenario scenario) {
        return attacks || scenario.faults().isEmpty();
    }

    private Transcript play(Scenario scenario) {
        if (!canTell(scenario)) {
            return Transcript.unplayed(scenario);
        }
        Transcript match = study.judge().play(scenario);
        note(match);
        return match;
    }

    private void note(Transcript match) {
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
    }

    private boolean goesOn() {
        return !table.isLate() && !stoppedEarly() && !study.judge().hangs().areTooMany();
    }

    private boolean stoppedEarly() {
        return settings.failFast() && tally.hasUnwaivedFinding();
    }
}
