package dev.aigenora.kit.target;

import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Plan;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Json;
import dev.aigenora.wire.Role;
import java.util.List;

/**
 * What the kit wants of one side's choices, strongest last.
 *
 * @param recorded for each field, the values that the side sent in it, in order, for moves that the plan leaves open
 * @param nonces the first nonces of its commitments
 * @param picks for each choice by position, the value to take if it is legal; JSON null leaves the choice alone
 * @param lieAt the position of the choice that takes the lie whether or not it is legal, or -1
 */
public record Orders(Plan plan, Fields recorded, List<String> nonces, List<Object> picks, int lieAt, Object lie) {
    /** Leaves everything to the side. */
    public static final Orders NONE = new Orders(Plan.NONE, Fields.EMPTY, List.of(), List.of(), -1, Json.NULL);

    /** What a scenario asks of a side. */
    public static Orders of(Scenario scenario, Role role) {
        for (Fault fault : scenario.faults()) {
            if (fault.edit().op() == Edit.Op.LIE && fault.from() == role) {
                return new Orders(
                        scenario.plan(role),
                        Fields.EMPTY,
                        List.of(),
                        List.of(),
                        fault.nth(),
                        fault.edit().value());
            }
        }
        return new Orders(scenario.plan(role), Fields.EMPTY, List.of(), List.of(), -1, Json.NULL);
    }

    /** Reads a driver's {@code open} request. */
    static Orders from(Fields request) {
        Fields own = request.has("steering") ? request.object("steering") : null;
        Fields lie = request.has("lie") ? request.object("lie") : null;
        return new Orders(
                own == null ? Plan.NONE : Plan.of(own.list("moves", Object.class), own.bool("repeats")),
                own == null ? Fields.EMPTY : own.object("recorded"),
                own == null ? List.of() : own.list("nonces", String.class),
                request.has("picks") ? request.list("picks", Object.class) : List.of(),
                lie == null ? -1 : lie.integer("choice"),
                lie == null ? Json.NULL : lie.get("value"));
    }

    /** Adds the orders to an {@code open} request. Only our own driver follows plans and recordings. */
    Fields addTo(Fields request, boolean ownDriver) {
        Fields full = picks.isEmpty() ? request : request.with("picks", picks);
        full = lieAt < 0
                ? full
                : full.with("lie", Fields.EMPTY.with("choice", lieAt).with("value", lie));
        return ownDriver
                ? full.with(
                        "steering",
                        Fields.EMPTY
                                .with("moves", plan.spelt())
                                .with("repeats", plan.repeats())
                                .with("recorded", recorded)
                                .with("nonces", nonces))
                : full;
    }
}
