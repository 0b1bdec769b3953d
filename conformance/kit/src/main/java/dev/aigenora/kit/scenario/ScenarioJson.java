package dev.aigenora.kit.scenario;

import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import java.util.Optional;

/** The stored form of a scenario. */
public final class ScenarioJson {
    private ScenarioJson() {}

    public static Fields write(Scenario scenario) {
        return Fields.EMPTY
                .with("options", scenario.options())
                .with("guest_options", scenario.guestOptions())
                .with("host", scenario.hostPlan().toJson().with("seed", scenario.hostSeed()))
                .with("guest", scenario.guestPlan().toJson().with("seed", scenario.guestSeed()))
                .with("cast", scenario.cast())
                .with("talk", scenario.talk().stream().map(ScenarioJson::write).toList())
                .with(
                        "faults",
                        scenario.faults().stream().map(ScenarioJson::write).toList())
                .with("frames", scenario.frames());
    }

    private static Fields write(Scenario.Talk talk) {
        Fields json = Fields.EMPTY.with("who", talk.who());
        return talk.text().map(text -> json.with("says", text)).orElse(json);
    }

    private static Fields write(Fault fault) {
        return Fields.EMPTY
                .with("from", fault.from())
                .with("action", fault.action())
                .with("nth", fault.nth())
                .with("op", fault.edit().op())
                .with("field", fault.edit().field())
                .with("value", fault.edit().value());
    }

    /** Throws {@link Refusal} if a part is missing or mistyped. */
    public static Scenario read(Fields json) {
        return new Scenario(
                json.object("options"),
                json.object("guest_options"),
                json.object("host").longInteger("seed"),
                json.object("guest").longInteger("seed"),
                Plan.from(json.object("host")),
                Plan.from(json.object("guest")),
                json.constant("cast", Scenario.Cast.class),
                json.list("talk", Fields.class).stream().map(ScenarioJson::talk).toList(),
                json.list("faults", Fields.class).stream()
                        .map(ScenarioJson::fault)
                        .toList(),
                Math.min(json.integer("frames"), Scenario.MAX_FRAMES));
    }

    private static Scenario.Talk talk(Fields json) {
        return new Scenario.Talk(
                json.constant("who", Role.class), json.has("says") ? Optional.of(json.text("says")) : Optional.empty());
    }

    private static Fault fault(Fields json) {
        Edit edit = new Edit(json.constant("op", Edit.Op.class), json.text("field"), json.get("value"));
        return new Fault(json.constant("from", Role.class), json.text("action"), json.integer("nth"), edit);
    }
}
