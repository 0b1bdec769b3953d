package dev.aigenora.kit.search;

import dev.aigenora.kit.learn.Habits;
import dev.aigenora.kit.learn.Slot;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Spelling;
import dev.aigenora.kit.scenario.Values;
import dev.aigenora.kit.search.Attack.Aim;
import dev.aigenora.kit.target.Pauses;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Json;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The attacks on a frame that depend only on its declaration and the terms: one field at a time, or its spelling. */
final class FieldAttacks {
    private static final List<Object> WRAPS = List.of(1L << 32, BigInteger.ONE.shiftLeft(64));
    private static final List<Object> NOT_OBJECTS = List.of("not json", "null", "[]", "{}", "0", "\"end\"");

    private final Spec spec;
    private final Habits habits;
    private final Frame frame;
    private final List<Long> constants;
    private final List<Attack> attacks = new ArrayList<>();

    private FieldAttacks(Spec spec, Habits habits, Frame frame, List<Long> constants) {
        this.spec = spec;
        this.habits = habits;
        this.frame = frame;
        this.constants = constants;
    }

    static List<Attack> on(Spec spec, Habits habits, Frame frame, List<Long> constants) {
        FieldAttacks maker = new FieldAttacks(spec, habits, frame, constants);
        List<Field> fields = new ArrayList<>(Objects.requireNonNull(spec.schema(frame.from(), frame.action()))
                .fields());
        // The action goes last, and a verdict first, since a slow target may only get to the first few.
        fields.sort(Comparator.comparing(
                field -> field.name().equals("action") ? 2 : field.name().endsWith("winner") ? 0 : 1));
        fields.forEach(maker::field);
        maker.whole();
        return maker.attacks;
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
        // A legal but long pause would look like a hang.
        if (name.equals("action") || (frame.isHandshake() && Pauses.isPause(name))) {
            return;
        }
        boolean counter = habits.counters().counts(slot);
        Aim aim = counter ? Aim.COUNTER : habits.seals().covers(slot) ? Aim.MISMATCH : Aim.ALTERED;
        if (field.kind() == Kind.INTEGER) {
            List<Object> steps = new ArrayList<>(counter ? List.of(1L, -1L, 2L, -2L) : List.of(1L, -1L));
            steps.addAll(field.max() == null ? WRAPS : List.of());
            steps.forEach(step -> add(aim, Edit.of(Edit.Op.SHIFT, name, step)));
        } else if (field.kind().isOpaque()) {
            Stream.of(-1L, 0L, 9L, -20L).forEach(digit -> add(aim, Edit.of(Edit.Op.DIGIT, name, digit)));
        }
        boolean reported = habits.results().reports(slot);
        List<Object> values = Values.valid(field, counter || reported ? List.of() : constants);
        values.stream()
                .limit(counter || (reported && field.kind() == Kind.INTEGER) ? 1 : 40)
                .forEach(value -> add(aim, Edit.of(Edit.Op.SET, name, value)));
    }

    private void whole() {
        add(Aim.INVALID, Edit.of(Edit.Op.SET, "undeclared_", 1L));
        NOT_OBJECTS.forEach(line -> add(Aim.INVALID, Edit.of(Edit.Op.REPLACE, line)));
        for (Spelling spelling : Spelling.values()) {
            add(spelling.isHarmless() ? Aim.HARMLESS : Aim.INVALID, Edit.of(Edit.Op.SPELL, spelling));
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
        if (habits.sharedMoves().isMove(frame) && !habits.seals().involves(frame)) {
            add(
                    Aim.REPEATED_MOVE,
                    Edit.of(Edit.Op.COPY_PEER, habits.sharedMoves().fields()));
            add(
                    Aim.REPEATED_MOVE,
                    Edit.of(Edit.Op.COPY_OWN, habits.sharedMoves().fields()));
        }
    }

    private void add(Aim aim, Edit edit) {
        attacks.add(Attack.of(aim, frame, edit));
    }
}
