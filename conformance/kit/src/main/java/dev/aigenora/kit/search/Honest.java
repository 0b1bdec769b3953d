package dev.aigenora.kit.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.aigenora.kit.scenario.Plan;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.scenario.Values;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Scenarios with no fault in them. */
public final class Honest {
    private static final List<String> WORDS =
            List.of("hello", "good day", "\u4f60\u597d", "caf\u00e9 \ud83d\ude00", "42");

    /** Sixty rounds, which are all alike; a board may need far more turns to fill. */
    private static final int FRAMES_OF_ROUNDS = 302;

    private final Spec spec;
    private final OptionSets options;
    private final List<Fields> small;
    private final long seed;

    /** The set names the options that ask for a wait. */
    public Honest(Spec spec, Set<String> waits, long seed) {
        this.spec = spec;
        this.options = new OptionSets(spec, waits);
        this.small = options.small();
        this.seed = seed;
    }

    public OptionSets options() {
        return options;
    }

    /** The nth match under these options. In free mode the users say a few things and one leaves. */
    public Scenario of(Fields chosen, long nth) {
        Scenario scenario = Scenario.honest(options.withoutWaiting(chosen), seed * 1_000_003 + nth);
        if (spec.mode() != Mode.FREE) {
            return spec.mode() == Mode.SIMULTANEOUS_ROUND ? scenario.withFrames(FRAMES_OF_ROUNDS) : scenario;
        }
        SplittableRandom random = new SplittableRandom(scenario.hostSeed());
        List<String> texts = new ArrayList<>();
        for (int i = 4 + random.nextInt(3); i > 0; i--) {
            texts.add(WORDS.get(random.nextInt(WORDS.size())));
        }
        return chat(scenario, texts, nth % 2 == 0 ? Role.GUEST : Role.HOST);
    }

    /** The users say the texts in turn, and the first of them leaves. */
    static Scenario chat(Scenario scenario, List<String> texts, Role first) {
        List<Scenario.Talk> talk = new ArrayList<>();
        for (String text : texts) {
            talk.add(new Scenario.Talk(talk.size() % 2 == 0 ? first : first.peer(), Optional.of(text)));
        }
        talk.add(new Scenario.Talk(first, Optional.empty()));
        return scenario.withTalk(talk);
    }

    /** The nth match to learn from: half under the defaults, and half of each sort with random moves. */
    public Scenario lesson(int nth) {
        Scenario scenario = of(
                nth % 2 == 0 ? Fields.EMPTY : small.get(nth / 2 % small.size()),
                nth / 2 + (nth % 2 == 0 ? 0 : 1_000_000L));
        return nth / 2 % 3 == 2 || nth % 8 == 4
                ? scenario.withPlans(Plan.always(Plan.ANY), Plan.always(Plan.ANY))
                : scenario;
    }

    /** Every boundary of the options, first for both sides and then for one where the wire carries the term. */
    public List<Scenario> boundaries() {
        List<Scenario> scenarios = new ArrayList<>();
        options.boundaries().forEach(set -> scenarios.add(of(set, scenarios.size())));
        for (Fields set : small) {
            if (set.size() == 1 && spec.field(Role.HOST, spec.opening(Role.HOST), set.nameAt(0)) != null) {
                scenarios.add(
                        of(Fields.EMPTY, scenarios.size()).withOptions(options.withoutWaiting(Fields.EMPTY), set));
                Object other = spec.parameters().defaults().find(set.nameAt(0));
                if (other != null) {
                    scenarios.add(of(set, scenarios.size())
                            .withOptions(options.withoutWaiting(set), set.with(set.nameAt(0), other)));
                }
            }
        }
        Field text = spec.mode() == Mode.FREE ? spec.field(Role.HOST, "chat", "text") : null;
        if (text != null) {
            // A lone surrogate cannot be typed, and a newline would be two lines.
            Stream.concat(Values.valid(text, List.of()).stream(), Values.invalid(text, "a").stream())
                    .filter(value ->
                            value instanceof String line && UTF_8.newEncoder().canEncode(line))
                    .map(value -> value.toString().replaceAll("[\r\n]", ""))
                    .forEach(line -> scenarios.add(
                            chat(of(Fields.EMPTY, 0), List.of(line, line, "still here", "yes"), Role.GUEST)));
            scenarios.add(chat(
                    of(Fields.EMPTY, 0),
                    IntStream.range(0, 900).mapToObj(i -> "line " + i).toList(),
                    Role.HOST));
        }
        return scenarios;
    }
}
