package dev.aigenora.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.kit.report.Console;
import dev.aigenora.kit.result.Report;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.target.JavaHooks;
import java.io.OutputStream;
import java.io.PrintStream;

/** Runs the default suite on every sound variant under many seeds, and prints any failure. */
public final class FalseAlarms {
    private FalseAlarms() {}

    /** Takes the first and the last seed, and optionally a pattern for the ids. */
    public static void main(String[] args) {
        PrintStream out = System.out;
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        System.setErr(System.out);
        int runs = 0;
        int alarms = 0;
        for (Variant variant : Variant.sound()) {
            if (args.length > 2 && !variant.id().matches(args[2])) {
                continue;
            }
            JavaHooks hooks = variant.build();
            for (long seed = Long.parseLong(args[0]); seed <= Long.parseLong(args[1]); seed++) {
                Report report = variant.verifyHere(hooks, Settings.of(seed));
                runs++;
                if (!report.findings().isEmpty() || !report.isWhole()) {
                    alarms++;
                    out.println(variant.id() + ": " + Console.verdict(report) + " " + report.gaps());
                    report.findings()
                            .forEach(finding -> Console.finding(finding, true).forEach(out::println));
                }
            }
        }
        out.println(alarms + " false alarms in " + runs + " runs");
    }
}
