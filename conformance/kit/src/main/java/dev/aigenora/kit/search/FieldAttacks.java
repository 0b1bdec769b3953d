package dev.aigenora.kit.search;

import dev.aigenora.kit.evidence.Habits;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Spelling;
import dev.aigenora.kit.scenario.Values;
import dev.aigenora.kit.search.Attack.Aim;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Json;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The attacks on a frame that depend only on its declaration and the terms: one field at a time, or its spelling. */
final class FieldAttacks {
    private static final List<Object> WRAPS = List.of(1L << 32, BigInteger.ONE.shiftLeft(64));
    private static final List<Object> NOT_OBJECTS = List.of("not json", "null", "[]", "{}", "0", "\"end\"");

    private final Spec spec;
    private final Habits habits;
    private final Set<String> waits;
    private final Frame frame;
    private final List<Long> constants;
    private final List<Attack> attacks = new ArrayList<>();

    private FieldAttacks(Spec spec, Habits habits, Set<String> waits, Frame frame, List<Long> constants) {
        this.spec = spec;
        this.habits = habits;
        this.waits = waits;
        this.frame = frame;
        this.constants = constants;
    }

    static List<Attack> on(Spec spec, Habits habits, Set<String> waits, Frame frame, List<Long> constants) {
        FieldAttacks maker = new FieldAttacks(spec, habits, waits, frame, constants);
        Objects.requireNonNull(spec.schema(frame.from(), frame.action()))
                .fields()
                .forEach(maker::field);
        maker.whole();
        return maker.attacks;
    }

    /** Such a field keeps its value, since a legal but long pause would look like a hang. */
    static boolean asksForAPause(Frame frame, String field, Set<String> waits) {
        return frame.isHandshake() && waits.contains(field);
    }

    private void field(Field field) {
        String name = field.name();
        Object present = frame.message().find(name);
        for (Object value : Values.invalid(field, present == null ? Values.sample(field) : present)) {
            add(Aim.INVALID, Edit.of(Edit.Op.SET, name, value));
        }
        add(
                field.required() || name.equals("action") ? Aim.INVALID : Aim.HARMLESS,
                Edit.of(Edit.Op.REMOVE, name, Json.NULL));
        Slot slot = Slot.of(frame, name);
        Field parameter = frame.isHandshake() ? spec.parameters().fields().get(name) : null;
        if (parameter != null) {
            Values.beyond(field, parameter).forEach(value -> add(Aim.TERMS, Edit.of(Edit.Op.SET, name, value)));
        }
        if (name.equals("action") || asksForAPause(frame, name, waits)) {
            return;
        }
        boolean counter = habits.echoes().counts(slot);
        Aim aim = counter ? Aim.COUNTER : habits.seals().covering(slot) != null ? Aim.MISMATCH : Aim.ALTERED;
        if (field.kind() == Kind.INTEGER) {
            List<Object> steps = new ArrayList<>(counter ? List.of(1L, -1L, 2L, -2L) : List.of(1L, -1L));
            steps.addAll(field.max() == null ? WRAPS : List.of());
            steps.forEach(step -> add(aim, Edit.of(Edit.Op.SHIFT, name, step)));
        } else if (field.kind().isOpaque()) {
            Stream.of(-1L, 0L, 9L, -20L).forEach(digit -> add(aim, Edit.of(Edit.Op.DIGIT, name, digit)));
        }
        boolean reported =
                spec.mode() == Mode.SIMULTANEOUS_ROUND && frame.message().is("round_result");
        List<Object> values = Values.valid(field, counter || reported ? List.of() : constants);
        values.stream()
                .limit(counter || (reported && field.kind() == Kind.INTEGER) ? 1 : 40)
                .forEach(value -> add(aim, Edit.of(Edit.Op.SET, name, value)));
    }

    private void whole() {
        add(Aim.INVALID, Edit.of(Edit.Op.SET, "undeclared_", 1L));
        NOT_OBJECTS.forEach(line -> add(Aim.INVALID, Edit.of(Edit.Op.REPLACE, line)));
        for (Spelling spelling : Spelling.values()) {
            Aim breaking = spelling == Spelling.BOTTOMLESS_NESTING ? Aim.BOTTOMLESS : Aim.INVALID;
            add(spelling.isHarmless() ? Aim.HARMLESS : breaking, Edit.of(Edit.Op.SPELL, spelling));
        }
        add(Aim.DELIVERY, Edit.of(Edit.Op.DISCONNECT));
        add(Aim.COUNTER, Edit.of(Edit.Op.TWICE));
        add(Aim.DELIVERY, Edit.of(Edit.Op.DROP));
        add(Aim.DELIVERY, Edit.of(Edit.Op.SWAP));
        Fault encore = new Fault(frame.from(), frame.action(), 0, Edit.of(Edit.Op.ENCORE));
        Fault garbage = new Fault(frame.from(), frame.action(), 0, Edit.of(Edit.Op.SET, "undeclared_", 1L));
        attacks.add(new Attack(Aim.ENCORE, List.of(encore, garbage)));
        if (frame.isHandshake()) {
            attacks.add(new Attack(Aim.ENCORE, List.of(encore)));
        }
    }

    private void add(Aim aim, Edit edit) {
        attacks.add(Attack.of(aim, frame, edit));
    }
}
