package dev.aigenora.kit.search;

import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.os.Daemon;
import dev.aigenora.kit.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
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

/** Has jqwik generate the scenarios, as a property that the JUnit Platform launcher runs. */
public final class JqwikExplorer implements Explorer {
    private static final Logger JQWIK_LOG = Logger.getLogger("net.jqwik");

    private static final int MOST_MATCHES_A_LAUNCH = 1000;

    /** The matches to attack share the heap with the hooks. */
    private static final int MOST_FRAMES_KEPT = 10_000;

    /** jqwik creates the property's instance itself and is not thread-safe, so there is one launch at a time. */
    private static volatile @Nullable Launch current;

    private static Launcher launcher() {
        return LauncherFactory.create(LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableLauncherSessionListenerAutoRegistration(false)
                .enableLauncherDiscoveryListenerAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false)
                .addTestEngines(new JqwikTestEngine())
                .build());
    }

    private record Launch(long seed, int tries, Supplier<Arbitrary<Scenario>> scenarios, Consumer<Scenario> player) {}

    @Override
    public void explore(Variations variations, long seed, LongSupplier wanted, Player player) {
        if (wanted.getAsLong() <= 0) {
            return;
        }
        ClassLoader hooksLoader = Thread.currentThread().getContextClassLoader();
        synchronized (JqwikExplorer.class) {
            for (SplittableRandom seeds = new SplittableRandom(seed); wanted.getAsLong() > 0; ) {
                List<Transcript> bases = new ArrayList<>();
                AtomicInteger frames = new AtomicInteger();
                Consumer<Scenario> keeper = scenario -> {
                    Transcript match = player.play(scenario);
                    if (Variations.canBeAttacked(match) && frames.getAndAdd(match.frames()) < MOST_FRAMES_KEPT) {
                        bases.add(match);
                    }
                };
                int tries = (int) Math.min(MOST_MATCHES_A_LAUNCH, 1 + wanted.getAsLong() / ATTACKS_A_MATCH);
                launch(new Launch(
                        seeds.nextLong(),
                        tries,
                        () -> new ScenarioArbitraries(variations).honest(),
                        whileWanted(wanted, hooksLoader, keeper)));
                if (!bases.isEmpty()) {
                    launch(new Launch(
                            seeds.nextLong(),
                            tries * ATTACKS_A_MATCH,
                            () -> new ScenarioArbitraries(variations).attacked(bases),
                            whileWanted(wanted, hooksLoader, player::play)));
                }
            }
        }
    }

    private static Consumer<Scenario> whileWanted(
            LongSupplier wanted, ClassLoader hooksLoader, Consumer<Scenario> player) {
        return scenario -> {
            if (wanted.getAsLong() > 0) {
                as(hooksLoader, () -> player.accept(scenario));
            }
        };
    }

    @Override
    public void prepare(Variations variations) {
        Daemon.start("jqwik", () -> {
            synchronized (JqwikExplorer.class) {
                launch(new Launch(
                        0, ATTACKS_A_MATCH, () -> new ScenarioArbitraries(variations).honest(), scenario -> {}));
            }
        });
    }

    /** The property fails only if the kit does, since findings go to the judge. */
    private static void launch(Launch launch) {
        JQWIK_LOG.setLevel(Level.OFF);
        current = launch;
        SummaryGeneratingListener results = new SummaryGeneratingListener();
        as(
                JqwikExplorer.class.getClassLoader(),
                () -> launcher()
                        .execute(
                                LauncherDiscoveryRequestBuilder.request()
                                        .selectors(DiscoverySelectors.selectClass(Properties.class))
                                        .enableImplicitConfigurationParameters(false)
                                        .configurationParameter("jqwik.database", "")
                                        .configurationParameter("jqwik.reporting.usejunitplatform", "true")
                                        .configurationParameter("jqwik.reporting.onlyfailures", "true")
                                        .build(),
                                results));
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
            Launch launch = Objects.requireNonNull(current);
            context.attributes().setSeed(Long.toString(launch.seed()));
            context.attributes().setTries(launch.tries());
            return property.execute();
        }
    }

    static final class Properties {
        @Provide
        Arbitrary<Scenario> scenarios() {
            return Objects.requireNonNull(current).scenarios().get();
        }

        // The judge shrinks each finding as a scenario, with the one shrinker that fuzzing uses too.
        @Property(shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE, generation = GenerationMode.RANDOMIZED)
        @AddLifecycleHook(Seeded.class)
        void plays(@ForAll("scenarios") Scenario scenario) {
            Objects.requireNonNull(current).player().accept(scenario);
        }
    }
}
