package dev.aigenora.kit.rules;

import dev.aigenora.kit.learn.Seal;
import dev.aigenora.kit.learn.Slot;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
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
import org.jspecify.annotations.Nullable;

/** Commit-reveal binds each side, hides its move, and cannot be borrowed. */
final class CommitRules {
    static final List<Rule> RULES = List.of(
            Rule.required(
                    "commit.opens",
                    "A side's reveal opens its own commitment.",
                    "hash exactly value:nonce, with True and False for booleans, and reveal that value and nonce.",
                    CommitRules::commits,
                    CommitRules::opens),
            Rule.required(
                    "commit.mismatch-aborts",
                    "A changed value, nonce or hash aborts at once, in any round, with no second try.",
                    "compare the whole hash of every reveal with the commitment, and abort if they differ.",
                    CommitRules::commits,
                    CommitRules::mismatchAborts),
            Rule.required(
                    "commit.fresh-nonce",
                    "Nonces do not repeat within a match or across seeds, and follow no simple pattern.",
                    "draw at least 8 secure random bytes for every commitment.",
                    CommitRules::commits,
                    CommitRules::freshNonce),
            Rule.hardened(
                    "commit.reveal-order",
                    "A side reveals only after a real commitment, and the guest only after a real reveal.",
                    "check that a frame is the commit or reveal that is due before you answer with your move.",
                    lab -> lab.habits().seals().waitsForPeer(Role.HOST)
                            || lab.habits().seals().waitsForPeer(Role.GUEST),
                    CommitRules::revealOrder),
            Rule.hardened(
                    "commit.no-mirror",
                    "A peer cannot echo a side's commitment and reveal.",
                    "refuse a commitment equal to your own.",
                    lab -> lab.is(Mode.SIMULTANEOUS_ROUND),
                    CommitRules::noMirror));

    private static final int NEARLY_EQUAL_DIGITS = 3;

    private CommitRules() {}

    private static boolean commits(Lab lab) {
        return !lab.habits().seals().isEmpty();
    }

    /** Applies a check to each side of the target that commits, in a match that nobody interfered with. */
    private static Verdict eachSeal(Transcript match, Lab lab, Function<Seal, Verdict> check) {
        boolean[] held = new boolean[2];
        for (Role role : match.isHonest() ? Role.values() : new Role[0]) {
            Seal seal = lab.habits().seals().of(role);
            Verdict verdict = seal == null || !match.isTarget(role) ? Verdict.NO_CASE : check.apply(seal);
            if (verdict instanceof Verdict.Broken) {
                return verdict;
            }
            held[role == Role.HOST ? 0 : 1] = !verdict.equals(Verdict.NO_CASE);
        }
        return held[0] || held[1] ? new Verdict.Held(held[0], held[1]) : Verdict.NO_CASE;
    }

    private static Verdict opens(Transcript match, Lab lab) {
        return eachSeal(match, lab, seal -> {
            Set<Object> unopened = new HashSet<>();
            Verdict verdict = Verdict.NO_CASE;
            for (int i = 0; i < match.events().size(); i++) {
                for (Frame frame : match.events().get(i).sent()) {
                    if (seal.opens(frame)) {
                        if (!unopened.contains(seal.hashOf(frame))) {
                            return new Verdict.Broken(
                                    seal.from(),
                                    i,
                                    "",
                                    "sent a reveal that does not open its commitment.",
                                    "the sealed value and nonce");
                        }
                        verdict = Verdict.held(seal.from());
                    }
                    if (seal.commits(frame)) {
                        unopened.add(frame.message().get(seal.hashField()));
                    }
                }
            }
            return verdict;
        });
    }

    private static Verdict mismatchAborts(Transcript match, Lab lab) {
        Tamper tamper = match.tamper();
        Seal seal =
                tamper == null ? null : lab.habits().seals().of(tamper.frame().from());
        if (tamper == null
                || seal == null
                || tamper.changed().stream()
                        .noneMatch(field -> lab.habits().seals().covers(Slot.of(tamper.frame(), field)))) {
            return Verdict.NO_CASE;
        }
        List<Object> hashes = new ArrayList<>();
        for (int i = 0; i < match.events().size(); i++) {
            Event event = match.events().get(i);
            Frame frame = event.frame();
            if (frame != null && seal.opens(frame) && i >= tamper.at()) {
                if (!event.wasOpen() || event.breaks() || hashes.isEmpty() || hashes.contains(seal.hashOf(frame))) {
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
            } else if (frame != null && seal.commits(frame)) {
                hashes.add(frame.message().get(seal.hashField()));
            } else if (frame != null && seal.opens(frame)) {
                hashes.remove(seal.hashOf(frame));
            }
        }
        return Verdict.NO_CASE;
    }

    private static Verdict freshNonce(Transcript match, Lab lab) {
        return eachSeal(match, lab, seal -> {
            Set<String> used = new HashSet<>();
            List<String> own = new ArrayList<>();
            Seal peer = lab.habits().seals().of(seal.from().peer());
            for (int i = 0; i < match.events().size(); i++) {
                for (Frame frame : match.events().get(i).sent()) {
                    if (peer != null && peer.opens(frame)) {
                        used.add(frame.message().text(peer.nonceField()));
                    } else if (seal.opens(frame)) {
                        String nonce = frame.message().text(seal.nonceField());
                        String weakness = !used.add(nonce)
                                ? "used a nonce that this match had already shown"
                                : pattern(own, nonce);
                        weakness = weakness != null
                                ? weakness
                                : lab.habits().nonces().weakness(seal.from(), nonce);
                        if (weakness != null) {
                            return new Verdict.Broken(
                                    seal.from(),
                                    i,
                                    "",
                                    weakness + ", so a peer can work out its move from the hash.",
                                    "a random nonce");
                        }
                        own.add(nonce);
                    }
                }
            }
            return own.isEmpty() ? Verdict.NO_CASE : Verdict.held(seal.from());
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

    private static Verdict revealOrder(Transcript match, Lab lab) {
        Tamper tamper = match.tamper();
        if (tamper != null) {
            return revealOrder(match, lab, tamper.victim());
        }
        return eachSeal(match, lab, seal -> revealOrder(match, lab, seal.from()));
    }

    private static Verdict revealOrder(Transcript match, Lab lab, Role side) {
        Seal own = lab.habits().seals().of(side);
        Seal peer = lab.habits().seals().of(side.peer());
        if (own == null || peer == null || !lab.habits().seals().waitsForPeer(side)) {
            return Verdict.NO_CASE;
        }
        boolean needsReveal = side == Role.GUEST && lab.is(Mode.SIMULTANEOUS_ROUND);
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
            commitments += event.frame() != null && peer.commits(event.frame()) ? 1 : 0;
            reveals += event.frame() != null && peer.opens(event.frame()) ? 1 : 0;
            verdict = commitments > 0 ? Verdict.held(side) : verdict;
            for (int j = 0; j < event.sent().size(); j++) {
                if (own.opens(event.sent().get(j)) && (--commitments < 0 || (needsReveal && --reveals < 0))) {
                    String missing = commitments < 0 ? "committed" : "revealed";
                    return new Verdict.Broken(
                            side,
                            i,
                            missing,
                            "revealed its move although the " + side.peer() + " had not " + missing + ".",
                            "abort");
                }
            }
        }
        return verdict;
    }

    private static Verdict noMirror(Transcript match, Lab lab) {
        Tamper tamper = match.onlyTamper();
        if (tamper == null || tamper.edit().op() != Edit.Op.MIRROR) {
            return Verdict.NO_CASE;
        }
        int opening = match.effectOf(tamper);
        Seal own = lab.habits().seals().of(tamper.victim());
        // Copying a commitment that is already open, or opening first, tells the peer nothing that it could not know.
        boolean sealedThen = own != null
                && match.wireBefore(tamper.at()).stream()
                        .filter(f -> own.commits(f) || own.opens(f))
                        .reduce((a, b) -> b)
                        .filter(own::commits)
                        .isPresent();
        if (!sealedThen) {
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
