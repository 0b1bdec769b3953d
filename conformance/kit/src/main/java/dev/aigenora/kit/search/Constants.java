package dev.aigenora.kit.search;

import dev.aigenora.kit.evidence.Inquiry;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.KitGuest;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Plan;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.target.Literals;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Schema;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Fields;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Cases around the constants in a target's own code: as options, as moves, and in the fields of its peer's frames. */
public final class Constants {
    private static final int MOST = 24;
    private static final int SMALLEST = 5;
    private static final int FRAMES = 60;

    private Constants() {}

    /** The cases, given the honest matches that were learned from. */
    static List<Scenario> of(Inquiry inquiry, Honest honest, List<Transcript> lessons) {
        Literals literals = inquiry.table().target().literals();
        String declared = inquiry.spec().json().toString();
        List<Long> numbers = literals.numbers().stream()
                .filter(number -> Math.abs(number) >= SMALLEST)
                .distinct()
                .limit(MOST)
                .toList();
        List<String> words = literals.words().stream()
                .filter(word -> !declared.contains('"' + word + '"'))
                .distinct()
                .limit(MOST)
                .toList();
        List<Scenario> cases = new ArrayList<>(
                inFields(inquiry, lessons, field -> field.kind() == Kind.INTEGER ? numbers : spellings(field, words)));
        for (long number : numbers) {
            for (Field field : honest.options().shaping()) {
                Stream.of(number, number + 1)
                        .filter(field::accepts)
                        .forEach(value -> cases.add(honest.of(Fields.EMPTY.with(field.name(), value), 0)));
            }
            cases.addAll(moves(
                    inquiry,
                    honest.of(honest.options().largest(), number % 1000).withFrames(FRAMES),
                    number));
        }
        return cases;
    }

    /** A word as it is, and as the beginning of something longer. */
    private static List<String> spellings(Field field, List<String> words) {
        return words.stream()
                .flatMap(word -> Stream.of(word, word + (field.kind() == Kind.NONCE ? "0".repeat(16) : "x")))
                .toList();
    }

    /** The number alone, after each neighbour, and as the second of a turn's decisions. */
    private static List<Scenario> moves(Inquiry inquiry, Scenario base, long number) {
        List<Scenario> cases = new ArrayList<>();
        Plan any = Plan.always(Plan.ANY);
        for (List<Long> moves : List.of(
                List.of(number),
                List.of(number - 1, number),
                List.of(number + 1, number),
                List.of(Plan.FIRST, number))) {
            Plan plan = new Plan(moves, true);
            if (inquiry.isSteerable() && inquiry.habits().decisions().canReach(SMALLEST)) {
                cases.add(base.withPlans(any, plan));
                cases.add(base.withPlans(plan, any));
            } else if (moves.size() == 1
                    && !inquiry.isSteerable()
                    && KitGuest.values(inquiry.spec()).isPresent()) {
                cases.add(base.withCast(Scenario.Cast.KIT_GUEST).withPlans(Plan.NONE, plan));
            }
        }
        return cases;
    }

    /** Each value that a field accepts, in the first frame of each kind. */
    public static List<Scenario> inFields(Inquiry inquiry, List<Transcript> lessons, Function<Field, List<?>> values) {
        Spec spec = inquiry.spec();
        List<Scenario> cases = new ArrayList<>();
        Set<Slot> seen = new HashSet<>();
        for (Transcript lesson : lessons) {
            for (Frame frame : lesson.wire()) {
                Schema schema = seen.add(Slot.of(frame)) ? spec.schema(frame.from(), frame.action()) : null;
                for (Field field : schema == null ? List.<Field>of() : schema.fields()) {
                    boolean pause = FieldAttacks.asksForAPause(frame, field.name(), inquiry.waits());
                    values.apply(field).stream()
                            .filter(value -> !pause && field.accepts(value))
                            .map(value -> Edit.of(Edit.Op.SET, field.name(), value))
                            .map(edit -> List.of(new Fault(frame.from(), frame.action(), 0, edit)))
                            .forEach(faults -> cases.add(lesson.scenario().withFaults(faults)));
                }
            }
        }
        return cases;
    }
}
