package dev.aigenora.benchmarks;

import dev.aigenora.kit.target.JavaHooks;
import dev.aigenora.wire.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Runs each tool on each sound variant and each planted fault, and prints what it found. A fault counts as flagged if
 * it fails a rule, or raises a question, that its sound version does not.
 */
public final class FaultBenchmark {
    private record Result(Variant variant, Tool tool, List<Flag> flags, double seconds) {
        boolean isPlanted() {
            return !variant.rule().isEmpty();
        }
    }

    private FaultBenchmark() {}

    /** Takes the set ({@code own}, or a folder) and, each optional: the tools, a pattern for the ids, and seconds. */
    public static void main(String[] args) {
        boolean own = args[0].equals("own");
        List<Tool> tools = Stream.of(Tool.values())
                .filter(tool -> (args.length < 2 ? "verify" : args[1]).contains(Json.name(tool)))
                .toList();
        Predicate<Variant> wanted = variant -> args.length < 3 || variant.id().matches(args[2]);
        Duration time = Duration.ofSeconds(args.length > 3 ? Long.parseLong(args[3]) : 10);
        List<Variant> all = own ? Variant.faults() : Variant.faultsIn(Variant.SETS.resolve(args[0]));
        List<Variant> faults = all.stream().filter(wanted).toList();
        Stream<Variant> others = own ? Variant.sound().stream() : all.stream().map(Variant::unpatched);
        List<Variant> sound = Stream.concat(faults.stream().map(Variant::unpatched), others.filter(wanted))
                .distinct()
                .toList();
        List<Result> results = new ArrayList<>(runAll(sound, tools, time, List.of()));
        results.addAll(runAll(faults, tools, time, results));
        System.out.println(
                "\ntool      flagged  as failures  by its rule     deep  median s  sound failed  sound questions");
        tools.forEach(tool -> summarize(
                tool, results.stream().filter(result -> result.tool() == tool).toList()));
    }

    private static List<Result> runAll(List<Variant> variants, List<Tool> tools, Duration time, List<Result> sound) {
        ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        try {
            List<CompletableFuture<Result>> runs = new ArrayList<>();
            for (Variant variant : variants) {
                JavaHooks hooks = variant.build();
                for (Tool tool : tools) {
                    List<Flag> usual = sound.stream()
                            .filter(result ->
                                    result.tool() == tool && result.variant().equals(variant.unpatched()))
                            .flatMap(result -> result.flags().stream())
                            .toList();
                    runs.add(CompletableFuture.supplyAsync(() -> run(variant, hooks, tool, usual, time), pool));
                }
            }
            return runs.stream().map(CompletableFuture::join).toList();
        } finally {
            pool.shutdownNow();
        }
    }

    private static Result run(Variant variant, JavaHooks hooks, Tool tool, List<Flag> usual, Duration time) {
        long start = System.nanoTime();
        List<Flag> flags = tool.search(variant, hooks, time).stream()
                .filter(flag -> !flag.isAmong(usual))
                .toList();
        double seconds = (System.nanoTime() - start) / 1e9;
        System.out.printf(
                Locale.ROOT,
                "%-44s %-24s %-8s %5.1f s  %s%n",
                variant.id(),
                variant.rule().isEmpty() ? "sound" : variant.rule(),
                Json.name(tool),
                seconds,
                !flags.isEmpty() ? flags : variant.rule().isEmpty() ? "-" : "MISSED");
        return new Result(variant, tool, flags, seconds);
    }

    private static void summarize(Tool tool, List<Result> results) {
        List<Result> planted = results.stream().filter(Result::isPlanted).toList();
        List<Result> sound =
                results.stream().filter(result -> !result.isPlanted()).toList();
        List<Double> times = planted.stream()
                .filter(result -> !result.flags().isEmpty())
                .map(Result::seconds)
                .sorted()
                .toList();
        System.out.printf(
                Locale.ROOT,
                "%-8s %8s %12s %12s %8s %9.1f %13s %16d%n",
                Json.name(tool),
                share(planted, (result, flag) -> true),
                share(planted, (result, flag) -> flag.isFailure()),
                share(
                        planted,
                        (result, flag) -> flag.rule().equals(result.variant().rule())),
                share(planted.stream().filter(result -> result.variant().deep()).toList(), (result, flag) -> true),
                times.isEmpty() ? Double.NaN : times.get(times.size() / 2),
                share(sound, (result, flag) -> flag.isFailure()),
                sound.stream()
                        .flatMap(result -> result.flags().stream())
                        .filter(flag -> !flag.isFailure())
                        .count());
    }

    private static String share(List<Result> results, BiPredicate<Result, Flag> counts) {
        return results.stream()
                        .filter(result -> result.flags().stream().anyMatch(flag -> counts.test(result, flag)))
                        .count()
                + "/" + results.size();
    }
}
