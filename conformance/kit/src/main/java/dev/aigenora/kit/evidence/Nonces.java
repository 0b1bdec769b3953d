package dev.aigenora.kit.evidence;

import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.wire.Role;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a side's nonces have in common across matches with different seeds. */
public final class Nonces {
    private static final int ENOUGH = 24;
    private static final int LEAST_VARYING_DIGITS = 12;

    private final Map<Role, Set<String>> reused = new EnumMap<>(Role.class);
    private final Map<Role, Long> varyingDigits = new EnumMap<>(Role.class);

    Nonces(List<Transcript> honest, Seals seals) {
        for (Role role : Role.values()) {
            Map<String, Set<Long>> seeds = new HashMap<>();
            for (Transcript match : honest) {
                for (String nonce : of(match.wire(), role, seals)) {
                    seeds.computeIfAbsent(nonce, key -> new HashSet<>())
                            .add(match.scenario().seed(role));
                }
            }
            if (seeds.size() >= ENOUGH) {
                varyingDigits.put(
                        role,
                        IntStream.range(0, 64)
                                .filter(digit -> varies(seeds.keySet(), digit))
                                .count());
            }
            seeds.values().removeIf(users -> users.size() < 2);
            // A generator with 32 bits of state can repeat itself once by chance.
            boolean beyondChance =
                    seeds.values().stream().mapToInt(users -> users.size() - 1).sum() > 1;
            reused.put(role, beyondChance ? seeds.keySet() : Set.of());
        }
    }

    private static boolean varies(Set<String> nonces, int fromTheRight) {
        return nonces.stream()
                        .filter(nonce -> nonce.length() > fromTheRight)
                        .map(nonce -> nonce.charAt(nonce.length() - 1 - fromTheRight))
                        .distinct()
                        .limit(2)
                        .count()
                > 1;
    }

    private static List<String> of(List<Frame> wire, Role role, Seals seals) {
        return wire.stream()
                .filter(frame -> frame.from() == role)
                .flatMap(frame -> seals.openedBy(frame).stream()
                        .map(seal -> frame.message().text(seal.nonceField())))
                .toList();
    }

    /** Why a nonce of this side can be guessed, or null. */
    public @Nullable String weakness(Role role, String nonce) {
        long varying = varyingDigits.getOrDefault(role, Long.MAX_VALUE);
        if (reused.getOrDefault(role, Set.of()).contains(nonce)) {
            return "used the same nonce in matches with different seeds";
        }
        return varying < LEAST_VARYING_DIGITS ? "uses nonces in which only " + varying + " digits ever change" : null;
    }
}
