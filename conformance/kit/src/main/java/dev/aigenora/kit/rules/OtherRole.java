package dev.aigenora.kit.rules;

import dev.aigenora.kit.learn.Seal;
import dev.aigenora.kit.learn.SharedMoves;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.wire.Role;
import dev.aigenora.wire.Text;
import java.util.List;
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
                int at = edit.op() == Edit.Op.RECOMMIT ? CommitRules.forgedOpening(other, twin) : twin.at();
                // Altering an announced result makes it inconsistent, which is another reason to refuse.
                if (!other.events().get(at).refuses()) {
                    return Optional.empty();
                }
                refusals += twin.frame().announcesResult() ? 0 : 1;
            }
        }
        return refusals >= 2 ? Optional.of(sort + ", which it refuses as " + sender.peer()) : Optional.empty();
    }

    private static @Nullable String outOfPlay(Transcript match, Frame move, String field, Lab lab) {
        SharedMoves shared = lab.habits().sharedMoves();
        if (!shared.fields().contains(field)) {
            return null;
        }
        Object value = move.message().get(field);
        List<Object> played = lab.honest(match.scenario()).stream()
                .flatMap(honest -> honest.wire().stream())
                .filter(frame -> shared.isMove(frame) && frame.message().has(field))
                .map(frame -> frame.message().get(field))
                .toList();
        boolean outside = value instanceof Number number
                ? played.stream().allMatch(other -> ((Number) other).doubleValue() < number.doubleValue())
                        || played.stream().allMatch(other -> ((Number) other).doubleValue() > number.doubleValue())
                : !played.contains(value);
        return outside && played.size() >= 20 ? "has " + field + "=" + Text.quote(value) : null;
    }
}
