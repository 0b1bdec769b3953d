package dev.aigenora.hooks;

import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Refusal;
import dev.aigenora.wire.Role;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * What one side of a model holds besides the state: secrets, the peer's answers about its own, and shares of chance. A
 * turn that is only tried works on a copy.
 */
final class Pledges {
    /** The side's own secrets, by name. */
    final Map<String, Object> secrets = new HashMap<>(2);

    final Map<String, Commitment> seals = new HashMap<>(2);
    final Map<String, String> peerSeals = new HashMap<>(2);

    /** For each secret of the peer's, whether a value fits all that it has answered. */
    final Map<String, List<Predicate<Object>>> answers = new HashMap<>(2);

    String ownShare = "";
    private final Map<Role, String> pledged = new EnumMap<>(Role.class);
    private final Map<Role, String> shared = new EnumMap<>(Role.class);
    private String chance = "";
    private int draws;

    Pledges copy() {
        Pledges copy = new Pledges();
        copy.secrets.putAll(secrets);
        copy.seals.putAll(seals);
        copy.peerSeals.putAll(peerSeals);
        answers.forEach((name, checks) -> copy.answers.put(name, new ArrayList<>(checks)));
        copy.pledged.putAll(pledged);
        copy.shared.putAll(shared);
        copy.ownShare = ownShare;
        copy.chance = chance;
        copy.draws = draws;
        return copy;
    }

    void pledge(Role by, String hash) {
        due(!pledged.containsKey(by), "pledge: the " + by + " has not redeemed its last one");
        pledged.put(by, hash);
        Refusal.require(!hash.equals(pledged.get(by.peer())), "commit_mismatch", "the pledge is a copy of our own");
    }

    void share(Role by, String nonce) {
        due(
                pledged.containsKey(by.peer()) && !shared.containsKey(by),
                "share: the " + by.peer() + " has no pledge that waits for one");
        shared.put(by, nonce);
    }

    void redeem(Role by, String nonce) {
        due(shared.containsKey(by.peer()), "redeem: it takes a pledge, and then a share from the " + by.peer());
        chance = nonce + ":" + shared.remove(by.peer());
        draws = 0;
        Refusal.require(
                Commitment.sha256(nonce).equals(pledged.remove(by)),
                "commit_mismatch",
                "the nonce does not open the pledge");
    }

    /** The remainder of SHA-256 of {@code nonce:share:count}, whose bias no number of draws could show. */
    <V> V draw(Moves<V> values) {
        due(!chance.isEmpty(), "draw: no pledge has been redeemed in this turn");
        BigInteger digest = new BigInteger(Commitment.sha256(chance + ":" + draws++), 16);
        return values.get(digest.mod(BigInteger.valueOf(values.size())).longValue());
    }

    /** Once a turn is over, both sides know what further draws would give, so there are none. */
    void endTurn() {
        chance = "";
    }

    static void due(boolean condition, String mistake) {
        if (!condition) {
            throw new IllegalStateException(mistake);
        }
    }
}
