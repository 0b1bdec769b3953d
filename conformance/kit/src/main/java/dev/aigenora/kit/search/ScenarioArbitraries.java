package dev.aigenora.kit.search;

import dev.aigenora.kit.evidence.Inquiry;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Plan;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.scenario.Values;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Fields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;

/** Scenarios as jqwik generates them: honest ones from the spec, and attacks from matches that have been played. */
final class ScenarioArbitraries {
    private static final int WIDEST = 1 << 15;
    private static final int EARLY_STEPS = 7;
    private static final int SCRIPT = 18;

    /** One frame of a match that has been played. */
    private record Step(Transcript base, List<Frame> wire, int at) {
        Frame frame() {
            return wire.get(at);
        }

        Scenario with(Attack attack) {
            return attack.on(base.scenario(), Attacks.nth(wire, at));
        }
    }

    private final Variations variations;
    private final Inquiry inquiry;
    private final Arbitrary<Integer> places = whole(0, 1 << 30);

    /** Each power of two is as likely as the next, so that small numbers are common and large ones occur. */
    private final Arbitrary<Long> numbers =
            Combinators.combine(whole(-WIDEST, WIDEST), whole(0, 15)).as((number, shift) -> (long) (number >> shift));

    private final Arbitrary<String> texts = Arbitraries.oneOf(
            Arbitraries.strings().ascii().ofMaxLength(24), Arbitraries.strings().ofMaxLength(16));

    ScenarioArbitraries(Variations variations) {
        this.variations = variations;
        this.inquiry = variations.inquiry();
    }

    /** Any options, seeds, moves and players, with no fault. */
    Arbitrary<Scenario> honest() {
        Arbitrary<Scenario> matches = Combinators.combine(options(), places, plans(), plans(), casts())
                .as((options, seed, host, guest, cast) -> variations
                        .honest()
                        .of(options, seed)
                        .withPlans(host, guest)
                        .withCast(cast)
                        .withFrames(variations.frames()));
        return inquiry.is(Mode.FREE)
                ? Arbitraries.oneOf(matches, Combinators.combine(matches, texts).as(Variations::saying))
                : matches;
    }

    /**
     * Any of these matches with one attack, with two, or with a lie. No arbitrary depends on a generated value, since
     * jqwik takes longer to build one than the kit takes to play a match.
     */
    Arbitrary<Scenario> attacked(List<Transcript> bases) {
        Map<Slot, List<Step>> byKind = new LinkedHashMap<>();
        for (Transcript base : bases) {
            List<Frame> wire = base.wire();
            // Early steps are likelier, since reaching them costs less.
            for (int at = 0; at < wire.size(); at += at < EARLY_STEPS ? 1 : 1 + wire.size() / EARLY_STEPS) {
                addStep(new Step(base, wire, at), byKind);
            }
            addStep(new Step(base, wire, wire.size() - 1), byKind);
        }
        List<Tuple.Tuple2<Integer, Arbitrary<Scenario>>> kinds = new ArrayList<>();
        byKind.values().forEach(steps -> kinds.add(Tuple.of(steps.size(), attacks(steps))));
        Arbitrary<Scenario> once =
                kinds.isEmpty() ? any(bases).map(Transcript::scenario) : Arbitraries.frequencyOf(kinds);
        List<Transcript> choosing =
                bases.stream().filter(base -> !base.choices().isEmpty()).toList();
        return Arbitraries.frequencyOf(
                Tuple.of(7, once),
                Tuple.of(1, Combinators.combine(once, once).as(Variations::both)),
                Tuple.of(
                        1,
                        choosing.isEmpty()
                                ? once
                                : Combinators.combine(any(choosing), places, places)
                                        .as(this::lie)));
    }

    private static void addStep(Step step, Map<Slot, List<Step>> byKind) {
        if (step.frame().isValid()) {
            byKind.computeIfAbsent(Slot.of(step.frame()), kind -> new ArrayList<>())
                    .add(step);
        }
    }

    private Scenario lie(Transcript base, int choice, int value) {
        List<Scenario> lies = variations.lies(base, at(base.choices(), choice), value);
        return lies.isEmpty() ? base.scenario() : at(lies, value);
    }

    /** On frames of one kind: an attack from the catalogue, or any value in any field. */
    private Arbitrary<Scenario> attacks(List<Step> steps) {
        Frame sample = steps.get(0).frame();
        Arbitrary<Scenario> listed = Combinators.combine(any(steps), Arbitraries.of(false, true), places)
                .as((step, whole, place) -> {
                    Attack attack = at(
                            whole
                                    ? variations.attacks().at(step.base(), step.wire(), step.at())
                                    : variations.attacks().onFields(step.base(), step.frame()),
                            place);
                    return attack.aim() == Attack.Aim.BOTTOMLESS ? step.base().scenario() : step.with(attack);
                });
        List<Arbitrary<? extends Scenario>> settings = new ArrayList<>();
        for (Field field : Objects.requireNonNull(inquiry.spec().schema(sample.from(), sample.action()))
                .fields()) {
            variations
                    .aim(sample, field)
                    .ifPresent(aimed -> settings.add(Combinators.combine(any(steps), values(aimed))
                            .as((step, value) -> step.with(variations.setting(
                                    step.frame(),
                                    field,
                                    value,
                                    step.base().scenario().guestSeed())))));
        }
        return settings.isEmpty() ? listed : Arbitraries.oneOf(listed, Arbitraries.oneOf(settings));
    }

    private static <T> Arbitrary<T> any(List<T> values) {
        return whole(0, values.size() - 1).map(values::get);
    }

    private static <T> T at(List<T> values, int place) {
        return values.get(place % values.size());
    }

    private Arbitrary<?> values(Field field) {
        Arbitrary<Object> edges =
                Arbitraries.of(Stream.concat(Stream.of(Values.sample(field)), Values.valid(field, List.of()).stream())
                        .distinct()
                        .toList());
        return switch (field.kind()) {
            case INTEGER -> numbers;
            case TEXT, TICKET, OT_BLOB -> texts;
            case ID ->
                Arbitraries.strings()
                        .alpha()
                        .numeric()
                        .withChars("_.:-")
                        .ofMinLength(1)
                        .ofMaxLength(12);
            case NONCE, HASH, KEY ->
                Arbitraries.oneOf(
                        edges,
                        Arbitraries.strings()
                                .withChars("0123456789abcdef")
                                .ofLength(field.kind() == Kind.NONCE ? 32 : 64));
            default -> edges;
        };
    }

    private Arbitrary<Fields> options() {
        Arbitrary<Fields> options = Arbitraries.just(Fields.EMPTY);
        for (Field field : variations.honest().options().shaping()) {
            options = Combinators.combine(options, option(field).optional(0.9))
                    .as((others, value) -> value.filter(field::accepts)
                            .map(valid -> others.with(field.name(), valid))
                            .orElse(others));
        }
        return options;
    }

    /** A size is mostly small, since a short match shows as much as a long one. */
    private Arbitrary<?> option(Field field) {
        if (field.kind() != Kind.INTEGER) {
            return values(field);
        }
        long most = field.max() == null ? Long.MAX_VALUE : (long) field.max().doubleValue();
        long least = field.min() == null ? Math.min(1, most) : field.min().longValue();
        int span = field.max() == null ? 1000 : (int) Math.max(0, Math.min((double) most - (double) least, WIDEST));
        return Arbitraries.frequencyOf(
                        Tuple.of(11, whole(0, Math.min(span, 3))),
                        Tuple.of(4, whole(0, Math.min(span, 11))),
                        Tuple.of(1, whole(0, span)))
                .map(offset -> least + offset);
    }

    /** A script, a short one that repeats, random moves, or the side's own. */
    private Arbitrary<Plan> plans() {
        return Arbitraries.oneOf(
                numbers.list().ofSize(SCRIPT).map(moves -> new Plan(moves, false)),
                numbers.list().ofMinSize(1).ofMaxSize(4).map(moves -> new Plan(moves, true)),
                Arbitraries.just(Plan.always(Plan.ANY)),
                Arbitraries.just(Plan.NONE));
    }

    private Arbitrary<Scenario.Cast> casts() {
        int reference = inquiry.hasReference() ? 1 : 0;
        return Arbitraries.frequency(
                Tuple.of(5, Scenario.Cast.TARGET),
                Tuple.of(reference, Scenario.Cast.REFERENCE_HOST),
                Tuple.of(reference, Scenario.Cast.REFERENCE_GUEST),
                Tuple.of(variations.hasKitGuest() ? 1 : 0, Scenario.Cast.KIT_GUEST));
    }

    private static Arbitrary<Integer> whole(int least, int most) {
        return Arbitraries.integers().between(least, most).withDistribution(RandomDistribution.uniform());
    }
}
