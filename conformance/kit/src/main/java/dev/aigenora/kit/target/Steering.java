package dev.aigenora.kit.target;

import dev.aigenora.hooks.Moves;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** The kit's hand on one side of one match: the orders that go in, and the choices that come out. */
public final class Steering {
    private final Role role;
    private final Orders orders;
    private final List<Choice> choices;
    private final IntSupplier clock;

    /** Adds each choice to a list that both sides may share. */
    public Steering(Role role, Orders orders, List<Choice> choices, IntSupplier clock) {
        this.role = role;
        this.orders = orders;
        this.choices = choices;
        this.clock = clock;
    }

    /** Leaves every choice to the side. */
    public static Steering none(Role role) {
        return new Steering(role, Orders.NONE, new ArrayList<>(), () -> 0);
    }

    Orders orders() {
        return orders;
    }

    /** The choices so far. */
    public List<Choice> choices() {
        return choices;
    }

    void note(String name, boolean chance, Moves<?> legal, Object made) {
        choices.add(new Choice(role, name, chance, legal, made, clock.getAsInt()));
    }

    /** Notes a choice as a driver reports it. */
    void note(Fields offered) {
        choices.add(Choice.from(offered, role, clock.getAsInt()));
    }
}
