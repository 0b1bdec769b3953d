package dev.aigenora.kit.rules;

import dev.aigenora.kit.learn.Seal;
import dev.aigenora.kit.learn.SharedMoves;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Uses the target against itself: would it refuse, in the other role, the sort of move that it has just accepted? */
final class OtherRole {
    private static final int TRIALS = 6;

    private OtherRole() {}

    /** What sort of move it is, if honest players never make it and the other role refuses it at every try. */
    static Optional<String> objects(Transcript match, Tamper tamper, Frame move, Lab lab) {
        SharedMoves shared = lab.habits().sharedMoves();
        Edit edit = tamper.edit();
        String sort = switch (edit.op()) {
            case COPY_PEER -> shared.neverRepeats(true) ? "repeats its own last one" : null;
            case COPY_OWN -> shared.neverRepeats(false) ? "repeats the peer's last one" : null;
            case SET -> outOfPlay(match, move, edit.field(), lab);
            case RECOMMIT ->
                tamper.event().nth() == 0
                        ? outOfPlay(match, move, edit.settings().text("value_field"), lab)
                        : null;
            default -> null;
        };
        if (sort == null) {
            return Optional.empty();
        }
        Role sender = tamper.victim();
        Seal seal = lab.habits().seals().of(sender);
        String action = edit.op() == Edit.Op.RECOMMIT && seal != null ? seal.commitAction() : shared.action(sender);
        int refusals = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            int nth = edit.op() == Edit.Op.RECOMMIT ? 0 : trial % 3;
            Scenario turned = match.scenario()
                    .withSeeds(
                            match.scenario().hostSeed() ^ trial,
                            match.scenario().guestSeed() ^ trial)
                    .withFaults(List.of(new Fault(sender, action, nth, edit)));
            Transcript other = lab.table().play(turned);
            Tamper twin = other.tamper();
            if (twin != null) {
                int at = Math.max(other.effectOf(twin), twin.at());
                if (!other.events().get(at).refuses()) {
                    return Optional.empty();
                }
                // Altering a move can make the rest of its frame false, which is another reason to refuse.
                refusals += !twin.frame().announcesResult()
                                && (edit.op() == Edit.Op.RECOMMIT || takesAnother(turned, twin, lab))
                        ? 1
                        : 0;
            }
        }
        return refusals >= 2 ? Optional.of(sort + ", which it refuses as " + sender.peer()) : Optional.empty();
    }

    /** Whether the side takes, in the same frame, a move that honest players make and that differs in the same field. */
    private static boolean takesAnother(Scenario turned, Tamper refused, Lab lab) {
        Fault fault = turned.faults().get(0);
        Message original = Objects.requireNonNull(refused.original()).message();
        return refused.changed().stream()
                .anyMatch(field -> played(turned, field, lab).stream()
                        .filter(value -> !value.equals(original.find(field)))
                        .distinct()
                        .limit(TRIALS)
                        .map(value -> new Fault(
                                fault.from(), fault.action(), fault.nth(), Edit.of(Edit.Op.SET, field, value)))
                        .map(control -> lab.table().play(turned.withFaults(List.of(control))))
                        .anyMatch(match -> match.tamper() != null
                                && match.reaction(match.tamper().at()) == Transcript.Reaction.ACCEPTED));
    }

    private static List<Object> played(Scenario like, String field, Lab lab) {
        return lab.honest(like).stream()
                .flatMap(honest -> honest.wire().stream())
                .filter(frame -> lab.habits().sharedMoves().isMove(frame)
                        && frame.message().has(field))
                .map(frame -> frame.message().get(field))
                .toList();
    }

    private static @Nullable String outOfPlay(Transcript match, Frame move, String field, Lab lab) {
        SharedMoves shared = lab.habits().sharedMoves();
        if (!shared.fields().contains(field)) {
            return null;
        }
        Object value = move.message().get(field);
        List<Object> played = played(match.scenario(), field, lab);
        boolean outside = value instanceof Number number
                ? played.stream().allMatch(other -> ((Number) other).doubleValue() < number.doubleValue())
                        || played.stream().allMatch(other -> ((Number) other).doubleValue() > number.doubleValue())
                : !played.contains(value);
        return outside && played.size() >= 20 ? "has " + field + "=" + Text.quote(value) : null;
    }
}
