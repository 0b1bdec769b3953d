package dev.aigenora.kit.rules;

import dev.aigenora.kit.evidence.Evidence;
import dev.aigenora.kit.evidence.Seal;
import dev.aigenora.kit.evidence.Seals;
import dev.aigenora.kit.evidence.Standing;
import dev.aigenora.kit.evidence.Topic;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Slot;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Cause;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.spec.Mode;
import dev.aigenora.wire.Commitment;
import dev.aigenora.wire.Role;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Commit-reveal binds each side, hides its move, and cannot be borrowed. */
final class CommitRules {
    static final List<Rule<?>> RULES = List.of(
            Rule.required(
                    "commit.opens",
                    "A side's reveal opens its own commitment.",
                    "hash exactly value:nonce, with True and False for booleans, and reveal that value and nonce.",
                    evidence -> knownSeals(evidence).findAny().isPresent(),
                    new OnHonestPlay(CommitRules::opens)),
            Rule.required(
                    "commit.mismatch-aborts",
                    "A changed value, nonce or hash aborts at once, in any round, with no second try.",
                    "compare the whole hash of every reveal with the commitment, and abort if they differ.",
                    CommitRules::commits,
                    Unfounded.or(Topic.SEAL, CommitRules::mismatchAborts)),
            Rule.required(
                    "commit.fresh-nonce",
                    "Nonces do not repeat within a match or across seeds, and follow no simple pattern.",
                    "draw at least 8 secure random bytes for every commitment.",
                    CommitRules::commits,
                    new OnHonestPlay(CommitRules::freshNonce)),
            Rule.hardened(
                    "commit.reveal-order",
                    "A side reveals only after a real commitment, and the guest only after a real reveal.",
                    "check that a frame is the commit or reveal that is due before you answer with your move.",
                    evidence -> evidence.habits().seals().waitsForPeer(Role.HOST)
                            || evidence.habits().seals().waitsForPeer(Role.GUEST),
                    CommitRules::revealOrder),
            Rule.hardened(
                    "commit.no-mirror",
                    "A peer cannot echo a side's commitment and reveal.",
                    "refuse a commitment equal to your own.",
                    evidence -> evidence.is(Mode.SIMULTANEOUS_ROUND),
                    CommitRules::noMirror));

    private static final int NEARLY_EQUAL_DIGITS = 3;

    private CommitRules() {}

    private static boolean commits(Evidence evidence) {
        return !evidence.habits().seals().isEmpty();
    }

    private static Stream<Seal> knownSeals(Evidence evidence) {
        return Stream.of(Role.values())
                .flatMap(role -> evidence.habits().seals().of(role).stream())
                .filter(Seal::isKnown);
    }

    /** Applies a check to each side of the target, in a match that nobody interfered with. */
    private static Verdict eachSide(Transcript match, Evidence evidence, Function<Role, Verdict> check) {
        boolean[] held = new boolean[2];
        for (Role role : match.isHonest() && commits(evidence) ? Role.values() : new Role[0]) {
            Verdict verdict = match.isTarget(role) ? check.apply(role) : Verdict.NO_CASE;
            if (!(verdict instanceof Verdict.Held)) {
                return verdict;
            }
            held[role == Role.HOST ? 0 : 1] = !verdict.equals(Verdict.NO_CASE);
        }
        return held[0] || held[1] ? new Verdict.Held(held[0], held[1]) : Verdict.NO_CASE;
    }

    /** A nonce that follows a hash is only likely to open it, unless the kit has done the sum. */
    private static Verdict brokenIfKnown(Seal seal, String way, Verdict.Broken broken) {
        return seal.isKnown()
                ? broken
                : new Verdict.Undecided(
                        Cause.of(broken.role(), seal.openAction(), seal.nonceField(), way), broken.at(), broken.what());
    }

    private static Verdict opens(Transcript match, Evidence evidence) {
        Seals seals = evidence.habits().seals();
        return eachSide(match, evidence, side -> {
            Set<String> hashes = new HashSet<>();
            Verdict verdict = Verdict.NO_CASE;
            for (int i = 0; i < match.events().size(); i++) {
                Event event = match.events().get(i);
                for (Frame frame : event.to() == side ? event.sent() : List.<Frame>of()) {
                    for (Seal seal : seals.openedBy(frame)) {
                        if (seal.isKnown() && !hashes.contains(seal.hashOf(frame))) {
                            return new Verdict.Broken(
                                    side,
                                    i,
                                    "",
                                    "sent a reveal that does not open its commitment.",
                                    "the sealed value and nonce");
                        }
                        verdict = seal.isKnown() ? Verdict.held(side) : verdict;
                    }
                    hashes.addAll(seals.hashesIn(frame));
                }
            }
            return verdict;
        });
    }

    private static Verdict mismatchAborts(Transcript match, Evidence evidence) {
        Tamper tamper = match.tamper();
        Seals seals = evidence.habits().seals();
        if (tamper == null
                || seals.isEmpty()
                || tamper.edit().forges()
                || tamper.changed().stream()
                        .allMatch(field -> seals.covering(Slot.of(tamper.frame(), field)) == null)) {
            return Verdict.NO_CASE;
        }
        List<String> hashes = new ArrayList<>();
        for (int i = 0; i < match.events().size(); i++) {
            Event event = match.events().get(i);
            Frame frame = event.frame();
            if (frame == null || event.to() != tamper.victim()) {
                continue;
            }
            for (Seal seal : seals.openedBy(frame)) {
                if (!seal.isKnown() || hashes.isEmpty() || hashes.remove(seal.hashOf(frame)) || i < tamper.at()) {
                    continue;
                } else if (!event.wasOpen() || event.breaks()) {
                    return Verdict.NO_CASE;
                } else if (event.refuses() && !event.reply().isOpen()) {
                    return Verdict.held(event.to());
                }
                String what = event.refuses() ? "stayed open for a second try after" : "accepted";
                return new Verdict.Broken(
                        event.to(),
                        i,
                        "",
                        what
                                + " a reveal that does not open the commitment, so its peer can change a move after the fact.",
                        "abort");
            }
            hashes.addAll(seals.hashesIn(frame));
        }
        return Verdict.NO_CASE;
    }

    private static Verdict freshNonce(Transcript match, Evidence evidence) {
        return eachSide(match, evidence, side -> {
            Set<String> used = new HashSet<>();
            List<String> own = new ArrayList<>();
            for (int i = 0; i < match.events().size(); i++) {
                for (Frame frame : match.events().get(i).sent()) {
                    for (Seal seal : evidence.habits().seals().openedBy(frame)) {
                        String nonce = frame.message().text(seal.nonceField());
                        boolean fresh = used.add(nonce);
                        if (seal.from() != side) {
                            continue;
                        }
                        String weakness =
                                fresh ? pattern(own, nonce) : "used a nonce that this match had already shown";
                        weakness = weakness != null
                                ? weakness
                                : evidence.habits().nonces().weakness(side, nonce);
                        if (weakness != null) {
                            return brokenIfKnown(
                                    seal,
                                    ":weak",
                                    new Verdict.Broken(
                                            side,
                                            i,
                                            "",
                                            weakness + ", so a peer can work out its move from the hash.",
                                            "a random nonce"));
                        }
                        own.add(nonce);
                    }
                }
            }
            return own.isEmpty() ? Verdict.NO_CASE : Verdict.held(side);
        });
    }

    private static @Nullable String pattern(List<String> earlier, String nonce) {
        if (earlier.isEmpty()) {
            return null;
        }
        String last = earlier.get(earlier.size() - 1);
        int differing = Math.abs(last.length() - nonce.length());
        for (int i = 0; i < Math.min(last.length(), nonce.length()); i++) {
            differing += last.charAt(i) == nonce.charAt(i) ? 0 : 1;
        }
        if (differing <= NEARLY_EQUAL_DIGITS) {
            return "used a nonce that is nearly the same as its last";
        } else if (earlier.size() == 1 && Commitment.sha256(last).startsWith(nonce)) {
            return "used the hash of its last nonce as the next";
        }
        boolean evenSteps = earlier.size() == 2
                && low(nonce) - low(last) == low(last) - low(earlier.get(0))
                && low(nonce) != low(last);
        return evenSteps ? "used nonces that go up in equal steps" : null;
    }

    private static long low(String nonce) {
        return HexFormat.fromHexDigitsToLong(nonce, nonce.length() - 16, nonce.length());
    }

    private static Verdict revealOrder(Transcript match, Evidence evidence) {
        Tamper tamper = match.tamper();
        if (tamper != null) {
            return revealOrder(match, evidence, tamper.victim());
        }
        return eachSide(match, evidence, side -> revealOrder(match, evidence, side));
    }

    private static Verdict revealOrder(Transcript match, Evidence evidence, Role side) {
        Seals seals = evidence.habits().seals();
        if (!seals.waitsForPeer(side)) {
            return Verdict.NO_CASE;
        }
        boolean needsReveal = side == Role.GUEST && evidence.is(Mode.SIMULTANEOUS_ROUND);
        int commitments = 0;
        int reveals = 0;
        Verdict verdict = Verdict.NO_CASE;
        for (int i = 0; i < match.events().size(); i++) {
            Event event = match.events().get(i);
            if (event.to() != side) {
                continue;
            } else if (event.frame() != null && !event.frame().isValid()) {
                // Taking an invalid frame for the one that is due is a fault of the validator, which has its own rule.
                break;
            }
            commitments +=
                    event.frame() == null ? 0 : seals.hashesIn(event.frame()).size();
            reveals += event.frame() == null ? 0 : seals.openedBy(event.frame()).size();
            verdict = commitments > 0 ? Verdict.held(side) : verdict;
            for (int j = 0; j < event.sent().size(); j++) {
                for (Seal seal : seals.openedBy(event.sent().get(j))) {
                    if ((--commitments < 0 || (needsReveal && --reveals < 0)) && !mayBeDue(match, event, evidence)) {
                        String missing = commitments < 0 ? "committed" : "revealed";
                        return brokenIfKnown(
                                seal,
                                ":early",
                                new Verdict.Broken(
                                        side,
                                        i,
                                        missing,
                                        "revealed its move although the " + side.peer() + " had not " + missing + ".",
                                        "abort"));
                    }
                }
            }
        }
        return verdict;
    }

    /** Outside rounds, the rules may have a side open its seal to a peer that gives up, however rarely that happens. */
    private static boolean mayBeDue(Transcript match, Event event, Evidence evidence) {
        return !evidence.is(Mode.SIMULTANEOUS_ROUND)
                && (match.isHonest()
                        || !event.reply().isOpen()
                        || evidence.standings(match).stream()
                                .anyMatch(standing -> standing.side() == event.to()
                                        && standing.cause() == null
                                        && standing.basis() != Standing.Basis.REFUSED));
    }

    private static Verdict noMirror(Transcript match, Evidence evidence) {
        Tamper tamper = match.onlyTamper();
        if (tamper == null || tamper.edit().op() != Edit.Op.MIRROR) {
            return Verdict.NO_CASE;
        }
        int opening = match.effectOf(tamper);
        Seals seals = evidence.habits().seals();
        // Copying a commitment that is already open, or opening first, tells the peer nothing that it could not know.
        if (!seals.keepsASecret(tamper.victim(), match.wireBefore(tamper.at()))) {
            return Verdict.NO_CASE;
        } else if (opening < 0 || match.reaction(opening) != Transcript.Reaction.ACCEPTED) {
            return Verdict.held(tamper.victim());
        }
        return new Verdict.Broken(
                tamper.victim(),
                match.nextMove(opening),
                "",
                "accepted a copy of its own commitment, so a " + tamper.victim().peer()
                        + " can always match its choice.",
                "abort");
    }
}
