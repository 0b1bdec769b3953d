package dev.aigenora.kit.evidence;

import dev.aigenora.kit.match.Table;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Kind;
import dev.aigenora.wire.Fields;
import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongFunction;

/**
 * Finds the options that ask for a wait, by trying them: the kit keeps those short, so that a wait is not taken for a
 * hang. A step's time must grow with the option, twice over, so a target that is merely slow has none.
 */
public final class Waits {
    private static final long NOTICED_NANOS = 400_000_000;
    private static final List<Long> LADDER = List.of(1L, 10L, 100L, 1000L);
    private static final int FRAMES = 40;

    private Waits() {}

    /** The names of such options. The function gives an honest match under some options. */
    public static Set<String> find(Table table, Function<Fields, Scenario> honest) {
        Set<String> waits = new LinkedHashSet<>();
        Fields least = Fields.EMPTY;
        for (Field field : table.spec().parameters().fields().values()) {
            Fields base = least;
            if (field.kind() == Kind.INTEGER
                    && waits(
                            table,
                            field,
                            value ->
                                    honest.apply(base.with(field.name(), value)).withFrames(FRAMES))) {
                waits.add(field.name());
                least = least.with(field.name(), least(field));
            }
        }
        return waits;
    }

    /** The shortest wait that an option allows. */
    public static long least(Field field) {
        return field.min() == null ? 0 : Math.max(0, field.min().longValue());
    }

    private static boolean waits(Table table, Field field, LongFunction<Scenario> match) {
        long least = least(field);
        long most = field.max() == null
                ? Long.MAX_VALUE
                : field.max().min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
        long usual = 0;
        for (long value : LADDER.stream()
                .map(step -> Math.min(most, least + step))
                .distinct()
                .toList()) {
            if (table.slowestStep(match.apply(value), usual + NOTICED_NANOS) > usual + NOTICED_NANOS) {
                usual = table.slowestStep(match.apply(least), Long.MAX_VALUE - 1);
                if (table.slowestStep(match.apply(value), usual + NOTICED_NANOS) > usual + NOTICED_NANOS) {
                    return true;
                }
            }
        }
        return false;
    }
}
