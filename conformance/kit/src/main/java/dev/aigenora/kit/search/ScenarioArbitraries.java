package dev.aigenora.kit.search;

import dev.aigenora.kit.evidence.Inquiry;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Plan;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.scenario.Values;
import dev.aigenora.kit.target.Choice;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Fields;
import java.util.HashMap;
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

    private final Variations variations;
    private final Inquiry inquiry;
    private final Map<Field, Arbitrary<?>> values = new HashMap<>();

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
        Arbitrary<Scenario> matches = Combinators.combine(options(), whole(0, 1 << 30), plans(), plans(), casts())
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

    /** A match with one attack, with two, or with a lie. */
    Arbitrary<Scenario> attacked(Transcript base) {
        List<Frame> wire = base.wire();
        // Early steps are likelier, since reaching them costs less.
        Arbitrary<Scenario> once = Arbitraries.frequencyOf(
                        Tuple.of(3, whole(0, Math.min(wire.size(), EARLY_STEPS) - 1)),
                        Tuple.of(1, whole(0, wire.size() - 1)))
                .flatMap(step ->
                        attacks(base, wire, step).map(attack -> attack.on(base.scenario(), Attacks.nth(wire, step))));
        return Arbitraries.frequencyOf(
                Tuple.of(7, once),
                Tuple.of(1, Combinators.combine(once, once).as(Variations::both)),
                Tuple.of(
                        1,
                        base.choices().isEmpty()
                                ? once
                                : Arbitraries.of(base.choices()).flatMap(choice -> lies(base, choice, once))));
    }

    private Arbitrary<Scenario> lies(Transcript base, Choice choice, Arbitrary<Scenario> otherwise) {
        List<Scenario> lies = variations.lies(base, choice, base.scenario().hostSeed());
        return lies.isEmpty() ? otherwise : Arbitraries.of(lies);
    }

    /** One from the catalogue, or any value in any field. */
    private Arbitrary<Attack> attacks(Transcript base, List<Frame> wire, int step) {
        Frame frame = wire.get(step);
        if (!frame.isValid()) {
            return Arbitraries.just(Attack.of(Attack.Aim.DELIVERY, frame, Edit.of(Edit.Op.DROP)));
        }
        List<Field> fields = Objects.requireNonNull(inquiry.spec().schema(frame.from(), frame.action()))
                .fields();
        Arbitrary<Attack> listed = Arbitraries.of(false, true)
                .flatMap(all -> Arbitraries.of(
                        all
                                ? variations.attacks().at(base, wire, step)
                                : variations.attacks().onFields(base, frame)))
                .filter(attack -> attack.aim() != Attack.Aim.BOTTOMLESS);
        return Arbitraries.of(fields)
                .flatMap(field -> variations
                        .aim(frame, field)
                        .map(aimed -> Arbitraries.frequencyOf(
                                Tuple.of(
                                        2,
                                        values.computeIfAbsent(aimed, this::values)
                                                .map(value -> variations.setting(
                                                        frame,
                                                        field,
                                                        value,
                                                        base.scenario().guestSeed()))),
                                Tuple.of(1, listed)))
                        .orElse(listed));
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
        long least = field.min() == null ? 1 : field.min().longValue();
        int span = field.max() == null ? 1000 : (int) Math.min(field.max().doubleValue() - (double) least, WIDEST);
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
