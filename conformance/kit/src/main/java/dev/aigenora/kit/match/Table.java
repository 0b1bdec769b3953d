package dev.aigenora.kit.match;

import dev.aigenora.cards.CardGame;
import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Reply;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where matches are played: a target, perhaps its reference, and a count that a watchdog can read. */
public final class Table {
    private final Target target;
    private final Optional<Target> reference;
    private final AtomicLong pulse = new AtomicLong();
    private volatile @Nullable Scenario current;
    private long deadline = System.nanoTime() + Duration.ofDays(365).toNanos();
    private final Queue<Transcript> unanswered = new ArrayDeque<>();
    private final Queue<String> silences = new ArrayDeque<>();
    private long matches;
    private long patience = Long.MAX_VALUE;
    private long slowestStep;
    private long frames;
    private @Nullable Effort effort;

    public Table(Target target, Optional<Target> reference) {
        this.target = target;
        this.reference = reference;
    }

    public Target target() {
        return target;
    }

    public Optional<Target> reference() {
        return reference;
    }

    public Spec spec() {
        return target.spec();
    }

    public Effort effort() {
        effort = effort == null ? Effort.of(target) : effort;
        return effort;
    }

    /** Plays a match of the target. */
    public Transcript play(Scenario scenario) {
        return play(target, scenario);
    }

    /** Plays a match of another instance. */
    public Transcript play(Target instance, Scenario scenario) {
        return play(instance, instance, scenario);
    }

    /** Plays a match between two instances. */
    public Transcript play(Target host, Target guest, Scenario scenario) {
        current = scenario;
        Transcript transcript = new Wire(this, host, guest, scenario).play();
        count(transcript);
        if (transcript.wentUnanswered() && host.equals(target) && guest.equals(target)) {
            unanswered.add(transcript);
        }

        return transcript;
    }

    /** Plays a match until a step takes longer than so many nanoseconds, and gives the longest that one took. */
    public long slowestStep(Scenario scenario, long limit) {
        patience = limit;
        slowestStep = 0;
        try {
            play(scenario);
            return slowestStep;
        } finally {
            patience = Long.MAX_VALUE;
        }
    }

    /** The next match, of any purpose, in which a side gave no answer; null if there is no other. */
    public @Nullable Transcript takeUnanswered() {
        return unanswered.poll();
    }

    /** Notes that a side which was played alone gave no answer. */
    public void noteSilence(Target instance, String what) {
        if (instance.equals(target)) {
            silences.add(what);
        }
    }

    /** The next such note, or null. */
    public @Nullable String takeSilence() {
        return silences.poll();
    }

    /** The scenario being played, or last played. */
    public @Nullable Scenario current() {
        return current;
    }

    /** A number that changes with each call into an endpoint, and is odd while one lasts. */
    public long pulse() {
        return pulse.get();
    }

    /** Runs a task that calls a target's code in many steps, and says through the given task when each begins. */
    public <T> T watched(Function<Runnable, T> task) {
        pulse.incrementAndGet();
        try {
            return task.apply(() -> pulse.lazySet(pulse.getPlain() + 2));
        } finally {
            pulse.incrementAndGet();
        }
    }

    /** Makes one call into an endpoint, under the watchdog's eye. */
    public Reply call(Endpoint side, Event.Input input, @Nullable Frame frame, String text) {
        long start = patience == Long.MAX_VALUE ? 0 : System.nanoTime();
        pulse.lazySet(pulse.getPlain() + 1);
        try {
            return switch (input) {
                case START -> side.start();
                case FRAME -> side.receive(Objects.requireNonNull(frame).line());
                case CLOSE -> side.disconnect();
                case SAY -> side.say(text);
                case LEAVE -> side.leave();
            };
        } finally {
            pulse.lazySet(pulse.getPlain() + 1);
            slowestStep = patience == Long.MAX_VALUE ? 0 : Math.max(slowestStep, System.nanoTime() - start);
        }
    }

    /** From so long after now, every match is cut at once. */
    public void stopAfter(Duration time) {
        deadline = System.nanoTime() + time.toNanos();
    }

    /** Whether the time is up. Nothing that was played or searched since then is whole. */
    public boolean isLate() {
        return System.nanoTime() - deadline >= 0;
    }

    boolean mustCut() {
        return slowestStep > patience || isLate();
    }

    public long matches() {
        return matches;
    }

    public long frames() {
        return frames;
    }

    /** The rules by which the kit can take a seat at cards: the target's own, or else its reference's. */
    public Optional<CardGame<?>> cardGame() {
        return target.cardGame().or(() -> reference.flatMap(Target::cardGame));
    }

    /** Counts a match, which may have been played at another table. */
    public void count(Transcript match) {
        matches++;
        frames += match.frames();
    }
}
