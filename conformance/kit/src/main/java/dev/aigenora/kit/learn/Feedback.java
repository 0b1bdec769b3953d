package dev.aigenora.kit.learn;

import dev.aigenora.kit.match.Essence;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.spec.Field;
import dev.aigenora.spec.Mode;
import dev.aigenora.spec.Spec;
import dev.aigenora.wire.Message;
import dev.aigenora.wire.Role;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Answers about a secret that a side seals once and opens at the end, as in Mastermind or Battleship. The opening lets
 * the peer check each of them. A steady strategy's moves can follow from a secret too, so the field must also be named
 * as feedback.
 */
public final class Feedback {
    private static final Pattern COUNTS =
            Pattern.compile("(.*_)?(distance|hits|exact|partial|misplaced|correct|bulls|cows|blacks?|whites?)(_.*)?");
    private static final Pattern SIGNS =
            Pattern.compile("(.*_)?(hit|miss|sunk|correct|higher|lower|hot|warm|cold)(er)?");
    private static final int ENOUGH_ANSWERS = 40;
    private static final int CLOSING_FRAMES = 3;

    private final Spec spec;
    private final Set<Slot> found = new HashSet<>();

    Feedback(Spec spec, List<Transcript> agreed, Seals seals) {
        this.spec = spec;
        for (Role role : spec.mode() == Mode.SESSION_LOOP ? Role.values() : new Role[0]) {
            Seal seal = seals.of(role);
            if (seal != null && agreed.stream().allMatch(match -> keepsOneSecret(seal, match.wire()))) {
                find(seal, agreed);
            }
        }
    }

    private static boolean keepsOneSecret(Seal seal, List<Frame> wire) {
        return wire.stream().filter(seal::commits).count() <= 1
                && wire.subList(0, Math.max(0, wire.size() - CLOSING_FRAMES)).stream()
                        .noneMatch(seal::opens);
    }

    private void find(Seal seal, List<Transcript> agreed) {
        Map<List<Object>, Object> answers = new HashMap<>();
        Map<Slot, Integer> counts = new HashMap<>();
        Set<Slot> free = new HashSet<>();
        for (Transcript match : agreed) {
            List<Frame> wire = match.wire();
            Object secret = wire.stream()
                    .filter(seal::opens)
                    .map(frame -> frame.message().get(seal.valueField()))
                    .findFirst()
                    .orElse(null);
            Message terms = Essence.terms(spec, match);
            boolean sealed = false;
            for (int i = 1; secret != null && i < wire.size(); i++) {
                Frame frame = wire.get(i);
                sealed |= seal.commits(wire.get(i - 1));
                for (String name : frame.from() == seal.from() ? frame.message().names() : List.<String>of()) {
                    if (isNamed(spec.field(frame.from(), frame.action(), name))) {
                        Slot slot = Slot.of(frame, name);
                        Object value = frame.message().get(name);
                        Object earlier = answers.putIfAbsent(
                                List.of(slot, secret, terms, i, Essence.of(spec, wire.get(i - 1), true)), value);
                        counts.merge(slot, 1, Integer::sum);
                        if (!sealed || (earlier != null && !earlier.equals(value))) {
                            free.add(slot);
                        }
                    }
                }
            }
        }
        counts.forEach((slot, count) -> {
            if (count >= ENOUGH_ANSWERS && !free.contains(slot)) {
                found.add(slot);
            }
        });
    }

    private static boolean isNamed(@Nullable Field field) {
        return field != null
                && switch (field.kind()) {
                    case INTEGER -> COUNTS.matcher(field.name()).matches();
                    case BOOLEAN -> SIGNS.matcher(field.name()).matches();
                    case ENUM ->
                        !field.name().equals("action")
                                && field.values().stream()
                                                .filter(SIGNS.asMatchPredicate())
                                                .count()
                                        > 1;
                    default -> false;
                };
    }

    /** Whether a field answers a question about its sender's sealed secret. */
    public boolean answers(Slot slot) {
        return found.contains(slot);
    }
}
