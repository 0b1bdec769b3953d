package dev.aigenora.kit.fuzz;

import dev.aigenora.kit.job.Job;
import dev.aigenora.kit.job.Request;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Fingerprint;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.report.Summary;
import dev.aigenora.kit.search.ScenarioDecoder;
import dev.aigenora.kit.target.Target;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;

/** Fuzzes a target whose code the kit cannot see. An input is kept if it brings about something new on the wire. */
public final class WireFuzzer {
    private final FuzzLane lane;
    private final Corpus corpus;
    private final Spec spec;
    private final Set<Integer> seen = new HashSet<>();
    private final List<byte[]> kept = new ArrayList<>();

    private WireFuzzer(Job job, Request.Search request, Target target) {
        this.lane = new FuzzLane(job, request, target, false);
        this.corpus = new Corpus(request.inputs());
        this.spec = target.spec();
    }

    /** Runs until the process is ended. */
    public static Summary run(Job job, Request.Search request) {
        WireFuzzer fuzzer = new WireFuzzer(
                job, request, job.open(job.subject(), job.subject().readSpec()));
        SplittableRandom random =
                new SplittableRandom(request.lane() + 1000 * request.grading().seed());
        List<byte[]> known = new ArrayList<>(fuzzer.corpus.inputs());
        Collections.shuffle(known, new Random(random.nextLong()));
        while (!Thread.currentThread().isInterrupted()) {
            // Old inputs take turns with new ones, so that a large corpus cannot use up a short run.
            boolean old = !known.isEmpty() && random.nextBoolean();
            fuzzer.attempt(old ? known.remove(known.size() - 1) : fuzzer.mutant(random));
        }
        return Summary.of(false, List.of("The fuzzer was interrupted."));
    }

    private byte[] mutant(SplittableRandom random) {
        byte[] fresh = Corpus.random(random);
        if (kept.isEmpty() || random.nextInt(4) == 0) {
            return fresh;
        }
        byte[] input = kept.get(random.nextInt(kept.size())).clone();
        for (int edits = 1 + random.nextInt(12); edits > 0; edits--) {
            int gene = 4 * random.nextInt(ScenarioDecoder.LENGTH);
            System.arraycopy(fresh, gene, input, gene, 4);
        }
        return input;
    }

    private void attempt(byte[] input) {
        int before = seen.size();
        lane.run(input, this::note);
        if (seen.size() > before) {
            kept.add(input);
            corpus.add(input);
        }
    }

    /** What came in, what went out, and how the side then stood, with numbers by their order of magnitude. */
    private void note(Transcript match) {
        for (Event event : match.events()) {
            String cause = event.to()
                    + (event.frame() == null
                            ? event.input().name()
                            : event.frame().isValid() ? event.frame().action() : "invalid");
            seen.add(Objects.hash(
                    cause,
                    event.reply().state(),
                    Text.clip(event.reply().detail(), 24).replaceAll("[\\d\"'].*", "")));
            for (Frame frame : event.sent()) {
                Message essence = Fingerprint.of(spec, frame, true);
                for (String name : essence.names()) {
                    Object value = essence.get(name);
                    Object coarse = value instanceof Long number
                            ? Long.numberOfLeadingZeros(number)
                            : Text.clip(value.toString(), name.equals("text") ? 1 : 20);
                    seen.add(Objects.hash(cause, frame.action(), name, coarse));
                }
            }
        }
    }
}
