package dev.aigenora.kit.rules;

import dev.aigenora.kit.learn.Seal;
import dev.aigenora.kit.match.Event;
import dev.aigenora.kit.match.Frame;
import dev.aigenora.kit.match.Tamper;
import dev.aigenora.kit.match.Transcript;
import dev.aigenora.kit.scenario.Edit;
import dev.aigenora.kit.scenario.Fault;
import dev.aigenora.kit.scenario.Scenario;
import dev.aigenora.kit.target.Plan;
import dev.aigenora.kit.target.Steering.Listing;
import dev.aigenora.wire.Fields;
import dev.aigenora.wire.Role;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Holds what a side accepts against the moves that its peer's hooks list as legal. A list may be narrower than the
 * rules, or rest on a secret, so a move outside it is a fault only where the target itself shows the limit to be a rule.
 */
public final class ListedMoves {
    private static final int TRIALS = 8;
    private static final int MOST_MATCHES = 400;
    private static final int OPENING_FRAMES = 30;

    /** One end of a range of moves: the direction is -1 below it, and 1 above. */
    private record Limit(Role sender, String action, String field, int direction) {
        Limit turned() {
            return new Limit(sender.peer(), action, field, direction);
        }
    }

    private ListedMoves() {}

    /** Advice, if a side played on after a move that was not on its sender's list. */
    public static Optional<String> advice(Transcript match) {
        Tamper tamper = match.onlyTamper();
        int at = tamper == null ? -1 : match.effectOf(tamper);
        Listing listing = at < 0 ? null : unlisted(match, at);
        if (listing == null || match.reaction(at) != Transcript.Reaction.ACCEPTED) {
            return Optional.empty();
        }
        Role victim = match.events().get(at).to();
        return Optional.of("The " + victim + " takes a value of " + listing.name() + " that the " + victim.peer()
                + " does not list among its legal moves. If the rules forbid it and the " + victim
                + " can tell, refuse it.");
    }

    /** Why an accepted move is surely illegal, if it lies just past a public limit that the target nearly enforces. */
    static Optional<String> objects(Frame move, Listing listing, Edit edit, Lab lab) {
        if (!(move.message().get(listing.name()) instanceof Long value)) {
            return Optional.empty();
        }
        for (int direction : new int[] {-1, 1}) {
            if (listing.past(direction).equals(Optional.of(value))) {
                Limit limit = new Limit(move.from(), move.action(), listing.name(), direction);
                return lab.once(limit, () -> evidence(limit, edit, lab))
                        .map(why -> "has " + limit.field() + " just " + (direction < 0 ? "below" : "above")
                                + " its sender's legal moves (" + listing.legal() + "), " + why
                                + " (if it is legal, list it)");
            }
        }
        return Optional.empty();
    }

    private static Optional<String> evidence(Limit limit, Edit edit, Lab lab) {
        if (!always(Transcript.Reaction.ACCEPTED, limit, 1, edit, lab)) {
            return Optional.empty();
        } else if (always(Transcript.Reaction.REFUSED, limit, 2, edit, lab)) {
            return Optional.of("although it refuses the next value out");
        }
        return always(Transcript.Reaction.REFUSED, limit.turned(), 1, edit, lab)
                ? Optional.of("which it refuses as " + limit.sender())
                : Optional.empty();
    }

    /** Whether the limit is public, and a move so far past it meets this reaction, at each of enough honest steps. */
    private static boolean always(Transcript.Reaction wanted, Limit limit, int distance, Edit edit, Lab lab) {
        int trials = 0;
        for (int seed = 0;
                seed < MOST_MATCHES && trials < TRIALS && !lab.table().isLate();
                seed++) {
            Plan any = Plan.always(Plan.ANY);
            Transcript honest = lab.table()
                    .play(Scenario.honest(Fields.EMPTY, seed)
                            .withPlans(any, any)
                            .withFrames(OPENING_FRAMES));
            for (int at = 0; at < honest.events().size() && trials < TRIALS; at++) {
                Event event = honest.events().get(at);
                Listing listing = event.to() != limit.sender() && event.delivers(limit.action())
                        ? honest.listing(at, limit.field())
                        : null;
                Long value = listing == null
                        ? null
                        : listing.past(distance * limit.direction()).orElse(null);
                if (listing == null
                        || value == null
                        || !Objects.requireNonNull(lab.spec().field(limit.sender(), limit.action(), limit.field()))
                                .accepts(value)) {
                    continue;
                }
                Transcript trial = lab.table()
                        .play(honest.scenario().withFaults(List.of(fault(limit, event.nth(), value, edit, lab))));
                Tamper tamper = trial.tamper();
                int moved = tamper == null ? -1 : trial.effectOf(tamper);
                if (moved < 0 || trial.reaction(moved) != wanted || !isPublic(honest, at, limit, listing)) {
                    return false;
                }
                trials++;
            }
        }
        return trials == TRIALS;
    }

    private static Fault fault(Limit limit, int nth, long value, Edit like, Lab lab) {
        Seal seal = like.op() == Edit.Op.RECOMMIT ? lab.habits().seals().of(limit.sender()) : null;
        return seal == null
                ? new Fault(limit.sender(), limit.action(), nth, Edit.of(Edit.Op.SET, limit.field(), value))
                : new Fault(
                        limit.sender(),
                        seal.commitAction(),
                        nth,
                        Edit.of(like.op(), seal.hashField(), like.settings().with("value", value)));
    }

    /** Whether the last move within the limit is a term, or it or the first beyond is an earlier move. */
    private static boolean isPublic(Transcript match, int at, Limit limit, Listing listing) {
        Long beyond = listing.past(limit.direction()).orElseThrow();
        Long last = beyond - limit.direction();
        Fields terms = match.terms();
        return terms.names().stream().map(terms::get).anyMatch(last::equals)
                || match.wireBefore(at).stream()
                        .map(frame -> frame.message().find(limit.field()))
                        .anyMatch(move -> last.equals(move) || beyond.equals(move));
    }

    /** The decision behind a frame whose legal moves lack what was delivered in its place. */
    static @Nullable Listing unlisted(Transcript match, int at) {
        Frame move = match.events().get(at).frame();
        if (move == null
                || !move.isValid()
                || move.isHandshake()
                || move.message().is("error")) {
            return null;
        }
        Frame due = match.events().get(at).original();
        boolean sameKind = due != null && due.action().equals(move.action());
        for (int i = 0; i < move.message().size(); i++) {
            Listing listing = match.listing(at, move.message().nameAt(i));
            if (listing != null
                    && (sameKind || listing.name().equals("action"))
                    && listing.legal().indexOf(move.message().valueAt(i)) < 0) {
                return listing;
            }
        }
        return null;
    }
}
