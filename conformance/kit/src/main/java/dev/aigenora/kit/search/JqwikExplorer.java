package dev.aigenora.kit.search;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tuple;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;
import net.jqwik.engine.JqwikTestEngine;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs "no rule is broken" as a jqwik property through the JUnit Platform launcher, again after each new fault. */
public final class JqwikExplorer implements Explorer {
    private static final Logger JQWIK_LOG = Logger.getLogger("net.jqwik");
    private static final int TRIES_A_LAUNCH = 100;

    /** A try costs jqwik as much as two matches do, so each holds several genomes. */
    private static final int GENOMES_A_TRY = 24;

    /** jqwik creates the property's instance itself and is not thread-safe, so there is one launch at a time. */
    private static volatile @Nullable Launch current;

    private record Launch(long seed, BooleanSupplier goOn, Consumer<int[]> player) {}

    @Override
    public void explore(long seed, BooleanSupplier goOn, Consumer<int[]> player) {
        synchronized (JqwikExplorer.class) {
            JQWIK_LOG.setLevel(Level.OFF);
            Launcher launcher = LauncherFactory.create(LauncherConfig.builder()
                    .enableTestEngineAutoRegistration(false)
                    .enableLauncherSessionListenerAutoRegistration(false)
                    .enableLauncherDiscoveryListenerAutoRegistration(false)
                    .enableTestExecutionListenerAutoRegistration(false)
                    .enablePostDiscoveryFilterAutoRegistration(false)
                    .addTestEngines(new JqwikTestEngine())
                    .build());
            Thread thread = Thread.currentThread();
            ClassLoader hooksLoader = thread.getContextClassLoader();
            for (SplittableRandom seeds = new SplittableRandom(seed); goOn.getAsBoolean(); ) {
                current = new Launch(seeds.nextLong(), goOn, genes -> as(hooksLoader, () -> player.accept(genes)));
                as(JqwikExplorer.class.getClassLoader(), () -> launch(launcher));
            }
        }
    }

    /** The property fails only if the kit does, since findings go to the judge. */
    private static void launch(Launcher launcher) {
        SummaryGeneratingListener results = new SummaryGeneratingListener();
        launcher.execute(
                LauncherDiscoveryRequestBuilder.request()
                        .selectors(DiscoverySelectors.selectClass(Properties.class))
                        .enableImplicitConfigurationParameters(false)
                        .configurationParameter("jqwik.database", "")
                        .configurationParameter("jqwik.reporting.usejunitplatform", "true")
                        .configurationParameter("jqwik.reporting.onlyfailures", "true")
                        .build(),
                results);
        Throwable escaped = results.getSummary().getFailures().stream()
                .map(failure -> failure.getException())
                .findFirst()
                .orElse(null);
        if (escaped instanceof RuntimeException e) {
            throw e;
        } else if (escaped instanceof Error e) {
            throw e;
        } else if (results.getSummary().getTestsSucceededCount() != 1) {
            throw new IllegalStateException("jqwik did not run the property", escaped);
        }
    }

    /** jqwik finds its own parts through the context class loader, and hooks may find theirs that way. */
    private static void as(ClassLoader loader, Runnable task) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            task.run();
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    static final class Seeded implements AroundPropertyHook {
        @Override
        public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
            context.attributes()
                    .setSeed(Long.toString(Objects.requireNonNull(current).seed()));
            return property.execute();
        }
    }

    static final class Properties {
        /** Shrinking zeroes the tail of the genes, which drops text, moves, options and attacks in that order. */
        @Provide
        Arbitrary<List<int[]>> genes() {
            Arbitrary<Long> seeds = Arbitraries.randomValue(Random::nextLong);
            Arbitrary<Integer> dropped = Arbitraries.frequencyOf(
                    Tuple.of(1, Arbitraries.integers().between(0, ScenarioDecoder.LENGTH)),
                    Tuple.of(7, Arbitraries.integers().between(ScenarioDecoder.LENGTH - 1, ScenarioDecoder.LENGTH)));
            return Combinators.combine(seeds, dropped)
                    .as((seed, kept) -> {
                        int[] genes = ScenarioDecoder.genes(new SplittableRandom(seed));
                        Arrays.fill(genes, kept, genes.length, 0);
                        return genes;
                    })
                    .list()
                    .ofMinSize(1)
                    .ofMaxSize(GENOMES_A_TRY)
                    .withSizeDistribution(RandomDistribution.uniform());
        }

        // The judge shrinks each finding as a scenario, with the one shrinker that fuzzing uses too.
        @Property(
                tries = TRIES_A_LAUNCH,
                shrinking = ShrinkingMode.OFF,
                edgeCases = EdgeCasesMode.NONE,
                generation = GenerationMode.RANDOMIZED)
        @AddLifecycleHook(Seeded.class)
        void plays(@ForAll("genes") List<int[]> genomes) {
            Launch launch = Objects.requireNonNull(current);
            genomes.stream().takeWhile(genes -> launch.goOn().getAsBoolean()).forEach(launch.player());
        }
    }
}
