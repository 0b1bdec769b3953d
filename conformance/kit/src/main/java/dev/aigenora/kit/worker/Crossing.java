package dev.aigenora.kit.worker;

import dev.aigenora.engine.Reply;
import dev.aigenora.kit.crossplay.CrossPlay;
import dev.aigenora.kit.crossplay.OddFrames;
import dev.aigenora.kit.crossplay.SpecChanges;
import dev.aigenora.kit.job.HangWatchdog;
import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.job.Request;
import dev.aigenora.kit.job.Subject;
import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.report.Console;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.result.Recording;
import dev.aigenora.kit.result.Row;
import dev.aigenora.kit.suite.Narrator;
import dev.aigenora.kit.suite.Settings;
import dev.aigenora.kit.suite.StudiedTarget;
import dev.aigenora.kit.suite.Tally;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.BadInput;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The goal {@code crossplay}. It names no culprit: either side may be the one that is right. */
final class Crossing {
    private static final String TRANSCRIPT = "crossplay.json";
    private static final int MOST_LISTED = 20;

    private final Job job;
    private final Request.Crossplay request;
    private final List<String> lines = new ArrayList<>();
    private final String first;
    private final String second;

    private Crossing(Job job, Request.Crossplay request) {
        this.job = job;
        this.request = request;
        Subject ours = job.subject();
        Subject theirs = request.opponent();
        first = ours.origin().isEmpty() ? ours.label() : ours.origin();
        second = theirs.origin().equals(first) ? "its copy" : theirs.origin();
    }

    static Summary run(Job job, Request.Crossplay request) {
        Subject ours = job.subject();
        Subject theirs = request.opponent();
        if (!ours.isPlayable()) {
            throw new BadInput(ours.label() + " has no hooks and no aigenora.command, so it cannot be played.");
        }
        Spec spec = ours.readSpec().requireSound();
        Spec other = theirs.readSpec().requireSound();
        if (spec.mode() != other.mode()) {
            throw new BadInput(
                    "The two cannot play each other: one is " + spec.mode() + ", and the other " + other.mode() + ".");
        }
        try (Target one = job.open(ours, spec);
                Target two = job.open(theirs, other)) {
            return new Crossing(job, request).play(one, two);
        }
    }

    private Summary play(Target one, Target two) {
        Stream.concat(
                        SpecChanges.sentBy(first, one.spec(), second, two.spec()).stream(),
                        SpecChanges.sentBy(second, two.spec(), first, one.spec()).stream())
                .limit(MOST_LISTED)
                .forEach(change -> lines.add("Spec: " + change));
        StudiedTarget ours = study(one);
        StudiedTarget theirs = study(two);
        Table table = table(one, Optional.of(two));
        Optional<Transcript> disagreement = new CrossPlay(table, ours, theirs).disagreement();
        boolean late = disagreement.isEmpty() && table.isLate();
        if (one.spec().mode() != Mode.MENTAL_POKER) {
            listOddFrames(ours, theirs);
        }
        disagreement.ifPresent(match -> show(match, one.spec()));

        lines.add(first + " and " + second
                + (disagreement.isPresent()
                        ? " disagree in honest play."
                        : late
                                ? " were cut short; raise aigenora.seconds."
                                : " agree in " + table.matches() + " honest matches, in both roles."));
        return Summary.of(disagreement.isEmpty() && !late, lines);
    }

    private Table table(Target target, Optional<Target> opponent) {
        Table table = new Table(target, opponent);
        table.stopAfter(Duration.ofSeconds(request.seconds()));
        if (!target.isExternal() && opponent.filter(Target::isExternal).isEmpty()) {
            HangWatchdog.watch(job, table);
        }
        return table;
    }

    private StudiedTarget study(Target target) {
        Settings settings = Settings.of(request.seed());
        return StudiedTarget.of(table(target, Optional.empty()), new Tally(settings), settings, 40);
    }

    private void listOddFrames(StudiedTarget ours, StudiedTarget theirs) {
        Map<String, String> places = new TreeMap<>();
        OddFrames.between(theirs, ours.inquiry().table())
                .forEach((place, found) -> places.put(place, describe(found, second, first)));
        OddFrames.between(ours, theirs.inquiry().table())
                .forEach((place, found) -> places.put(place, describe(found, first, second)));
        places.values().stream().limit(MOST_LISTED).forEach(lines::add);
        if (places.size() > MOST_LISTED) {
            lines.add("Odd frames: " + (places.size() - MOST_LISTED) + " more places.");
        }
    }

    private static String describe(OddFrames.Difference found, String source, String other) {
        return "Odd frame " + found.length() + ": as the " + found.role() + ", "
                + (found.sourceTakes() ? source : other) + " takes " + found.frame() + ", and "
                + (found.sourceTakes() ? other : source) + " does not.";
    }

    private void show(Transcript match, Spec spec) {
        boolean hosts = match.scenario().cast().isTarget(Role.HOST);
        Fields options = match.scenario().options();
        lines.add("The shortest disagreement, with " + (hosts ? first : second) + " as the host and "
                + (hosts ? second : first) + " as the guest"
                + (options.size() == 0 ? "" : " (" + Text.pairs(options) + ")") + ":");
        List<Row> rows = Narrator.rows(match, match.end(), "");
        lines.addAll(Console.rows(rows, 24));
        for (Role role : Role.values()) {
            String detail =
                    Optional.ofNullable(match.last(role)).map(Reply::detail).orElse("");
            lines.add("  The " + role + ": " + match.state(role)
                    + (match.completed(role)
                            ? ", with the outcome " + match.outcome(role)
                            : " (" + Text.clip(detail, 300) + ")"));
        }
        job.results()
                .write(
                        TRANSCRIPT,
                        new Recording(
                                        spec.name(),
                                        spec.id(),
                                        options,
                                        rows,
                                        Optional.empty(),
                                        Optional.empty(),
                                        Optional.empty())
                                .toText());
        lines.add("  Transcript: " + job.layout().shown(job.results().folder().resolve(TRANSCRIPT)));
    }
}
