package dev.aigenora.kit.report;

import dev.aigenora.kit.os.Disk;
import dev.aigenora.kit.result.Report;
import dev.aigenora.wire.Text;
import java.util.ArrayList;
import java.util.List;

/**
 * What is kept of a run once its worker has gone.
 *
 * @param folder the name of its subfolder in a batch
 * @param passed whether the build may go on
 * @param broken the ids of the rules that failed, and with a question mark those that are undecided
 * @param lines the console report
 */
public record Summary(
        String folder,
        String name,
        String grade,
        boolean passed,
        long matches,
        List<String> broken,
        List<String> lines) {
    public static Summary of(Report report, Layout layout, boolean passed) {
        List<String> broken = report.rules().stream()
                .filter(result -> result.isBroken() || !result.questions().isEmpty())
                .map(result -> result.rule().id() + (result.isBroken() ? "" : "?"))
                .toList();
        return new Summary(
                Disk.name(layout.folder()),
                report.name(),
                Console.headline(report),
                passed,
                report.matches(),
                broken,
                Console.lines(report, layout));
    }

    /** The result of something other than a run of the suite. */
    public static Summary of(boolean passed, List<String> lines) {
        return new Summary(
                "",
                "",
                "",
                passed,
                0,
                List.of(),
                lines.stream().map(Text::printable).toList());
    }

    /** A table of a batch for the terminal. */
    public static List<String> table(List<Summary> batch) {
        int width = Math.max(
                8,
                batch.stream()
                        .mapToInt(summary -> summary.folder.length())
                        .max()
                        .orElse(0));
        List<String> lines =
                new ArrayList<>(List.of(Console.pad("protocol", width) + "  grade           matches  failed rules"));
        for (Summary summary : batch) {
            lines.add((Console.pad(summary.folder, width) + "  " + Console.pad(summary.grade, 14)
                            + Console.pad(Long.toString(summary.matches), -9) + "  " + String.join(" ", summary.broken))
                    .stripTrailing());
        }
        return lines;
    }

    /** The index page of a batch. */
    public static String page(List<Summary> batch, Layout layout) {
        Markup page = Page.head(batch.size() + " protocols")
                .add(
                        "<h1>{} protocols</h1>\n<table><tr><th>Protocol<th>Grade<th class=\"n\">Matches<th>Failed rules\n",
                        batch.size());
        for (Summary summary : batch) {
            page.add(
                    "<tr><td><a href=\"{}/{}\">{}</a><td><span class=\"grade {}\">{}</span><td class=\"n\">{}<td><code>{}</code>\n",
                    summary.folder,
                    layout.page(),
                    summary.name,
                    summary.grade,
                    summary.grade,
                    summary.matches,
                    String.join(", ", summary.broken));
        }
        return page.add("</table></main></body></html>\n").toString();
    }
}
