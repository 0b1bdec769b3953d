package dev.aigenora.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.aigenora.Toys;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class FieldsTest {
    @Test
    void behavesLikeAnOrderedMapAtAnySize() {
        RandomGenerator random = new SplittableRandom(1);
        Map<String, Object> model = new LinkedHashMap<>();
        Fields fields = Fields.EMPTY;
        for (long step = 0; step < 2000; step++) {
            String name = "k" + random.nextInt(2 * Fields.SCANNED);
            switch (random.nextInt(4)) {
                case 0, 1 -> {
                    model.remove(name);
                    fields = fields.without(name);
                }
                case 2 -> {
                    model.put(name, step);
                    fields = fields.with(name, step);
                }
                default -> {
                    // These two names have the same hash code.
                    Map<String, Object> more = new TreeMap<>(Map.of(name, step, "Aa", step, "BB", -step));
                    model.putAll(more);
                    fields = fields.withAll(Fields.from(more));
                }
            }
            assertThat(fields.names()).isEqualTo(List.copyOf(model.keySet()));
            assertThat(fields.find(name)).isEqualTo(model.get(name));
            assertThat(fields).isEqualTo(Fields.from(new TreeMap<>(model)));
        }
    }

    @Test
    void anArrayOfIntegersIsReadWithoutWrapping() {
        Fields fields = Toys.object("{'small':[1,-2],'wide':[1,2147483648]}");
        assertThat(fields.list("small", Integer.class)).containsExactly(1, -2);
        assertThatThrownBy(() -> fields.list("wide", Integer.class)).isInstanceOf(Refusal.class);
    }

    @Test
    void anExpectedMessageMayLackAFieldButNotAddOne() {
        Message sold = Message.of("result").with("sold", false);
        sold.expect(sold.with("price", 1));
        assertThatThrownBy(() -> sold.with("price", 1).expect(sold))
                .isInstanceOf(Refusal.class)
                .hasMessage("expected no price, got 1");
    }

    @Test
    void aGetterRefusesWhatDoesNotFit() {
        Fields fields = Toys.object("{'long':2147483648,'big':9223372036854775808,'float':1.0,'null':null}");
        assertThat(fields.longInteger("long")).isEqualTo(1L << 31);
        assertThat(fields.bigInteger("big")).isEqualTo(BigInteger.ONE.shiftLeft(63));
        for (String name : List.of("long", "big", "float", "null", "absent")) {
            assertThatThrownBy(() -> fields.integer(name))
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining(name);
        }
    }
}
