package dev.aigenora.kit.match;

import dev.aigenora.engine.Endpoint;
import dev.aigenora.engine.Reply;
import dev.aigenora.engine.State;
import dev.aigenora.hooks.Moves;
import dev.aigenora.kit.scenario.Plan;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Line;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Outcome;
import dev.aigenora.wire.Role;
import java.math.BigInteger;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The kit in the guest's seat of {@code simultaneous_round}. The real guest only joins. */
public final class KitGuest implements Endpoint {
    private final Spec spec;
    private final Endpoint joiner;
    private final Plan plan;
    private final SplittableRandom random;
    private @Nullable Commitment mine;
    private int round;

    KitGuest(Spec spec, Endpoint joiner, Scenario scenario) {
        this.spec = spec;
        this.joiner = joiner;
        this.plan = scenario.guestPlan();
        this.random = new SplittableRandom(scenario.guestSeed());
    }

    /** Every value that the spec lets a guest reveal, if they can be listed. */
    public static Optional<Moves<?>> values(Spec spec) {
        Field field =
                spec.mode() == Mode.SIMULTANEOUS_ROUND ? spec.field(Role.GUEST, "reveal", spec.valueField()) : null;
        if (field == null) {
            return Optional.empty();
        }
        return switch (field.kind()) {
            case ENUM -> Optional.of(Moves.of(List.copyOf(field.values())));
            case BOOLEAN -> Optional.of(Moves.of(false, true));
            case INTEGER -> Optional.of(Moves.range(bound(field.min(), -1_000_000), bound(field.max(), 1_000_000)));
            default -> Optional.empty();
        };
    }

    private static int bound(@Nullable BigInteger declared, int fallback) {
        return declared == null ? fallback : (int) declared.doubleValue();
    }

    @Override
    public Reply start() {
        return joiner.start();
    }

    @Override
    public Reply receive(Line line) {
        String action = line.message().map(Message::action).orElse("");
        if (action.equals("commit")) {
            Object value = Plan.resolve(plan.at(round), values(spec).orElseThrow(), random);
            mine = Commitment.of(value, HexFormat.of().toHexDigits(random.nextLong()));
            return open(Message.of("commit").with("round", round).with("hash", mine.hash()));
        } else if (action.equals("reveal") && mine != null) {
            return open(Message.of("reveal")
                    .with("round", round++)
                    .with(spec.valueField(), mine.value())
                    .with("nonce", mine.nonce()));
        }
        return Reply.of(List.of(), action.equals("end") ? State.COMPLETED : State.OPEN, Outcome.NONE, "");
    }

    private static Reply open(Message message) {
        return Reply.of(List.of(Line.of(message)), State.OPEN, Outcome.NONE, "");
    }

    @Override
    public Reply disconnect() {
        return Reply.of(List.of(), State.ABORTED, Outcome.NONE, "the host left");
    }

    @Override
    public Reply say(String text) {
        return disconnect();
    }

    @Override
    public Reply leave() {
        return disconnect();
    }
}
