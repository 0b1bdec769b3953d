package dev.aigenora.benchmarks;

import dev.aigenora.kit.target.JavaHooks;
import dev.aigenora.wire.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Runs each tool on each planted fault and each sound variant, and prints what it found. */
public final class FaultBenchmark {
    private record Result(Variant variant, Tool tool, boolean planted, Optional<String> found, double seconds) {}

    private FaultBenchmark() {}

    /** Takes, each optional: the seconds for the fuzzers, the tools with commas, and a pattern for the ids. */
    public static void main(String[] args) {
        Duration time = Duration.ofSeconds(args.length > 0 ? Long.parseLong(args[0]) : 10);
        List<Tool> tools = Stream.of(Tool.values())
                .filter(tool -> args.length < 2 || args[1].contains(Json.name(tool)))
                .toList();
        List<Variant> faults = Variant.faults();
        List<Variant> variants = Stream.concat(faults.stream(), Variant.sound().stream())
                .filter(variant -> args.length < 3 || variant.id().matches(args[2]))
                .toList();
        Map<Variant, JavaHooks> built = new HashMap<>();
        variants.forEach(variant -> built.put(variant, variant.build()));
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<CompletableFuture<Result>> runs = new ArrayList<>();
            for (Variant variant : variants) {
                tools.forEach(tool -> runs.add(CompletableFuture.supplyAsync(
                        () -> run(
                                variant,
                                Objects.requireNonNull(built.get(variant)),
                                tool,
                                faults.contains(variant),
                                time),
                        pool)));
            }
            List<Result> results = runs.stream().map(CompletableFuture::join).toList();
            System.out.println("\ntool       found   of them deep   median s   false alarms");
            tools.forEach(tool -> summarize(
                    tool,
                    results.stream().filter(result -> result.tool() == tool).toList()));
        } finally {
            pool.shutdownNow();
        }
    }

    private static Result run(Variant variant, JavaHooks hooks, Tool tool, boolean planted, Duration time) {
        long start = System.nanoTime();
        Optional<String> found = tool.search(variant, hooks, time);
        double seconds = (System.nanoTime() - start) / 1e9;
        System.out.printf(
                Locale.ROOT,
                "%-42s %-5s %-8s %5.1f s  %s%n",
                variant.id(),
                !planted ? "sound" : variant.deep() ? "deep" : "",
                Json.name(tool),
                seconds,
                found.orElse("-"));
        return new Result(variant, tool, planted, found, seconds);
    }

    private static void summarize(Tool tool, List<Result> results) {
        List<Double> times = results.stream()
                .filter(result -> result.planted() && result.found().isPresent())
                .map(Result::seconds)
                .sorted()
                .toList();
        System.out.printf(
                Locale.ROOT,
                "%-8s %7s %14s %10.1f %14s%n",
                Json.name(tool),
                share(results, Result::planted),
                share(results, result -> result.planted() && result.variant().deep()),
                times.isEmpty() ? Double.NaN : times.get(times.size() / 2),
                share(results, result -> !result.planted()));
    }

    private static String share(List<Result> results, Predicate<Result> among) {
        return results.stream()
                        .filter(among)
                        .filter(result -> result.found().isPresent())
                        .count() + "/" + results.stream().filter(among).count();
    }
}
