package dev.aigenora.kit.evidence;

import dev.aigenora.engine.State;
import dev.aigenora.kit.match.Fingerprint;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.scenario.Values;
import dev.aigenora.kit.target.Choice;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Looks for the choices under which a side sends what a recording says. Each frame gets its own budget of runs, and
 * the order of trying is fixed, so the result does not depend on time.
 */
public final class ChoiceSearch {
    private static final int LATER_FRAMES = 2;
    private static final int WHOLE_LIST = 128;

    /** So few values need no bisection and no neighbour, since the hints cover them. */
    private static final int FEW = 8;

    private final Retrace retrace;

    private final List<Retrace.Run> here = new ArrayList<>();
    private Retrace.Run best;
    private int goal;
    private int runsLeft;
    private int furthest;

    ChoiceSearch(Retrace retrace, Retrace.Attempt first) {
        this.retrace = retrace;

        this.best = retrace.run(first);
        aim(0);
    }

    /** The best run, over any choices and secrets, through a recording that the side did not make. */
    public static Retrace.Run follow(Retrace retrace, Retrace.Attempt first, int runsAFrame, int upTo) {
        ChoiceSearch search = new ChoiceSearch(retrace, first);
        boolean further = true;
        while (further && !search.advance(runsAFrame)) {
            int at = search.best.at();
            further = at <= upTo
                    && retrace.wire.get(at).from() == retrace.role
                    && search.otherSecrets(at, List.of(), runsAFrame);
        }
        return search.best;
    }

    /** The run that got furthest. */
    Retrace.Run best() {
        return best;
    }

    /** The runs that got as far as the best one of {@link #advance}, and no further. */
    List<Retrace.Run> stuck() {
        return here;
    }

    /** How far any run has got. */
    int furthest() {
        return furthest;
    }

    /** Goes from frame to frame, trying the choices of each one's own step. True if it reaches the end. */
    boolean advance(int runsAFrame) {
        while (best.at() < retrace.wire.size() && retrace.wire.get(best.at()).from() == retrace.role) {
            aim(runsAFrame);
            // An opening shows a choice that may have been made at any earlier step.
            int first = retrace.hasNonce(wanted()) ? 0 : firstOfStep(best);
            Hints hints = hints(0);
            substitute(best, first);
            for (Retrace.Run start = null; goesOn() && (start == null || best.isCloserThan(start)); ) {
                start = best;
                for (int i = best.choices().size() - 1; i >= first; i--) {
                    vary(i, hints);
                }
            }
            for (int i = firstOfStep(best);
                    i < best.choices().size() && best.choices().size() - firstOfStep(best) > 1;
                    i++) {
                sweep(i);
            }
            // One long list gets runs of its own. So does a range that they cover, since it may index a list.
            long most = 8L * runsAFrame;
            runsLeft += (int) best.choices().stream()
                    .skip(firstOfStep(best))
                    .filter(choice -> choice.legal().rangeStart().isEmpty() || choice.size() <= most)
                    .mapToLong(choice -> Math.min(choice.size(), most))
                    .max()
                    .orElse(0);
            enumerate(best, Math.max(first, firstOfStep(best)));
            if (best.at() == goal) {
                return false;
            }
        }
        return best.at() == retrace.wire.size();
    }

    /**
     * Varies what no frame has shown yet: options that are not terms, earlier choices, and chance. True if the side
     * then gets past the given frame. Call it where {@link #advance} has stopped.
     */
    boolean otherSecrets(int past, List<Field> privateOptions, int runs) {
        Retrace.Run base = best;
        List<Retrace.Run> stuck = List.copyOf(here);
        Hints hints = hints(LATER_FRAMES);
        goal = past;
        runsLeft = runs;
        for (Field option : privateOptions) {
            for (Object value : optionValues(option, hints)) {
                Retrace.Attempt usual = base.attempt();
                Fields options = usual.options().with(option.name(), value);
                settle(base, new Retrace.Attempt(options, usual.seed(), usual.plan(), base.picks()), hints);
            }
        }
        List<Integer> hidden = new ArrayList<>();
        for (int i = firstOfStep(base) - 1; i >= 0 && runsLeft > runs / 2; i--) {
            if (isHidden(base, i, hints)) {
                hidden.add(i);
            }
        }
        for (int i : hidden) {
            Choice choice = base.choices().get(i);
            for (int at = 0; at < Math.min(choice.size(), WHOLE_LIST) && runsLeft > runs / 4; at++) {
                settle(base, base.picking(i, choice.value(at)), hints);
            }
        }
        SplittableRandom random = new SplittableRandom(past);
        for (int barren = 0; goesOn() && barren < runs / 8; ) {
            List<Object> picks = base.picks();
            hidden.forEach(i -> picks.set(
                    i,
                    base.choices()
                            .get(i)
                            .value(random.nextLong(base.choices().get(i).size()))));
            Retrace.Attempt usual = base.attempt();
            Retrace.Run run = settle(
                    base, new Retrace.Attempt(usual.options(), random.nextInt() >>> 1, usual.plan(), picks), hints);
            // Where another seed changes nothing, more of them will not either.
            barren += hidden.isEmpty() && run.at() == base.at() && isAlike(run, base) ? 8 : 0;
        }
        here.clear();
        here.addAll(stuck);
        return best.at() > past;
    }

    private boolean isAlike(Retrace.Run a, Retrace.Run b) {
        Spec spec = retrace.table.spec();
        return (a.instead() == null || b.instead() == null)
                ? (a.instead() == null && b.instead() == null)
                : Fingerprint.of(spec, a.instead(), true).equals(Fingerprint.of(spec, b.instead(), true));
    }

    private static List<Object> optionValues(Field option, Hints hints) {
        List<Long> near = hints.values().stream()
                .filter(Long.class::isInstance)
                .map(Long.class::cast)
                .toList();
        return Stream.concat(hints.values().stream().filter(option::accepts), Values.valid(option, near).stream())
                .filter(value -> !(value instanceof Number number)
                        || option.max() != null
                        || Math.abs(number.doubleValue()) < 1e6)
                .distinct()
                .toList();
    }

    /** Tries the likely values of an earlier choice, unless they show at once in a frame that is already settled. */
    private boolean isHidden(Retrace.Run base, int index, Hints hints) {
        Choice choice = base.choices().get(index);
        int next = choice.at() + 1;
        while (next < base.at() && retrace.wire.get(next).from() != retrace.role) {
            next++;
        }
        int after = next;
        int shown = 0;
        // A frame may tell a little of a secret, such as its side of a guess, and then only a value nearby gives the
        // same one.
        boolean hidden = choice.made() instanceof Long made
                && choice.size() > FEW
                && LongStream.of(made + 1, made - 1)
                        .anyMatch(near -> choice.allows(near)
                                && settle(base, base.picking(index, near), hints)
                                                .at()
                                        > after);
        for (Object value : hints.of(choice)) {
            if (hidden || shown < 2) {
                boolean shows = settle(base, base.picking(index, value), hints).at() <= next;
                shown += shows ? 1 : 0;
                hidden |= !shows;
            }
        }
        return hidden;
    }

    /** Runs with another secret and, if that gets as far, aims the last step's choices anew. */
    private Retrace.Run settle(Retrace.Run base, Retrace.Attempt attempt, Hints hints) {
        Retrace.Run run = run(attempt, base);
        if (goesOn() && run.at() >= base.at() && retrace.wire.get(run.at()).from() == retrace.role) {
            int first = firstOfStep(run);
            substitute(run, first);
            for (int i = first; i < run.choices().size(); i++) {
                Choice choice = run.choices().get(i);
                if (i >= base.choices().size()
                        || !choice.legal()
                                .toString()
                                .equals(base.choices().get(i).legal().toString())) {
                    int index = i;
                    hints.of(choice).stream().limit(3).forEach(value -> run(run.picking(index, value), run));
                }
            }
        }
        return run;
    }

    private void aim(int runs) {
        goal = best.at();
        furthest = goal;
        runsLeft = runs;
        here.clear();
        here.add(best);
    }

    private Frame wanted() {
        return retrace.wire.get(best.at());
    }

    private Hints hints(int later) {
        List<Frame> own = retrace.wire.subList(best.at() + 1, retrace.wire.size()).stream()
                .filter(frame -> frame.from() == retrace.role)
                .toList();
        return new Hints(wanted(), own.subList(Math.max(0, own.size() - later), own.size()));
    }

    private static int firstOfStep(Retrace.Run run) {
        int first = run.choices().size();
        while (first > 0 && run.choices().get(first - 1).at() >= run.step()) {
            first--;
        }
        return first;
    }

    private void substitute(Retrace.Run run, int first) {
        List<Object> own = run.picks();
        List<Object> picks = Hints.substituted(run, retrace.wire.get(run.at()));
        for (int i = 0; i < first; i++) {
            picks.set(i, own.get(i));
        }
        if (!picks.equals(own)) {
            run(run.attempt().withPicks(picks), run);
        }
    }

    private void vary(int index, Hints hints) {
        Retrace.Run start = best;
        if (!goesOn() || index >= start.choices().size()) {
            return;
        }
        Choice choice = start.choices().get(index);
        hints.of(choice).forEach(value -> run(start.picking(index, value), start));
        if (choice.legal().rangeStart().isPresent()) {
            start.differing().forEach(field -> bisect(start, index, field));
        }
    }

    /**
     * Tries each value of one of a step's several choices. Draws from a deck go by position, so one that mends a value
     * shifts the later ones by a place, and those are then moved back.
     */
    private void sweep(int index) {
        Retrace.Run start = best;
        Choice choice = start.choices().get(index);
        for (int at = 0; at < choice.size() && choice.size() <= WHOLE_LIST && goesOn(); at++) {
            Retrace.Run run = run(start.picking(index, choice.value(at)), start);
            for (int later = index + 1; later < run.choices().size() && run.mendsPartOf(start); later++) {
                for (long shift : new long[] {-1, 1}) {
                    if (later < run.choices().size() && run.choices().get(later).made() instanceof Long made) {
                        Retrace.Run shifted = run(run.picking(later, made + shift), run);
                        run = shifted.isCloserThan(run) ? shifted : run;
                    }
                }
            }
        }
    }

    /** A range may be too long to try, but a field that rises or falls with it shows where to look. */
    private void bisect(Retrace.Run start, int index, String field) {
        Choice choice = start.choices().get(index);
        long low = choice.first();
        long high = low + choice.size() - 1;
        int atLow = choice.size() > FEW ? side(start, index, low, field) : 0;
        if (atLow == 0 || side(start, index, high, field) != -atLow) {
            return;
        }
        while (high - low > 1 && goesOn()) {
            long middle = low + (high - low) / 2;
            int side = side(start, index, middle, field);
            if (side == 0) {
                return;
            }
            low = side == atLow ? middle : low;
            high = side == atLow ? high : middle;
        }
    }

    /** Whether a pick leaves an integer field below or above what is wanted; 0 if neither. */
    private int side(Retrace.Run start, int index, long pick, String field) {
        Retrace.Run run = run(start.picking(index, pick), start);
        return goesOn()
                        && run.at() == goal
                        && run.instead() != null
                        && run.instead().message().find(field) instanceof Long own
                        && retrace.wire.get(goal).message().find(field) instanceof Long wanted
                ? Long.compare(own, wanted)
                : 0;
    }

    /** Every combination of the choices from one on, later ones first. */
    private void enumerate(Retrace.Run run, int index) {
        if (!goesOn() || run.at() != goal || index >= run.choices().size()) {
            return;
        }
        enumerate(run, index + 1);
        Choice choice = run.choices().get(index);
        for (long at = 0;
                at < choice.size()
                        && goesOn()
                        && (at == 0
                                || choice.size() - at <= runsLeft
                                || choice.legal().rangeStart().isEmpty());
                at++) {
            if (!choice.value(at).equals(choice.made())) {
                enumerate(run(run.picking(index, choice.value(at)), run), index + 1);
            }
        }
    }

    private boolean goesOn() {
        return best.at() <= goal && runsLeft > 0 && !retrace.table.isLate();
    }

    /** The run of an attempt, or the fallback if the search is over. */
    private Retrace.Run run(Retrace.Attempt attempt, Retrace.Run fallback) {
        if (!goesOn()) {
            return fallback;
        }
        runsLeft--;
        Retrace.Run run = retrace.run(attempt);
        runsLeft = run.last().state() == State.CRASHED && run.choices().isEmpty() ? runsLeft / 2 : runsLeft;
        furthest = Math.max(furthest, run.at());
        if (run.at() == goal) {
            here.add(run);
        }
        best = run.isCloserThan(best) ? run : best;
        return run;
    }
}
